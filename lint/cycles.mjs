export default {
  forbidden: [{ name: "cycle", severity: "error", from: {}, to: { circular: true } }],
  // Babel drops the imports of types, which cannot upset the order in which modules load.
  options: { babelConfig: { fileName: "lint/babel.json" }, doNotFollow: { path: "node_modules" } },
};
