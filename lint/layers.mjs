/** The folders of src. Each may import only those below it. */
const layers = ["cli", "dashboard", "demo", "app", "playbook", "repair", "diagnosis", "hermes", "system", "text"];
const anyOf = (folders) => `^src/(${folders.join("|")})/`;

const layerRules = layers.slice(1).map((layer, index) => ({
  name: `${layer}-imports-upward`,
  from: { path: anyOf([layer]) },
  to: { path: anyOf(layers.slice(0, index + 1)) },
}));

const rules = [
  ...layerRules,
  { name: "outside-every-layer", from: {}, to: { path: "^src/", pathNot: anyOf(layers) } },
  { name: "imports-outside-src", from: {}, to: { path: "^(test|bench|scripts)/" } },
  { name: "unresolved", from: {}, to: { path: "^\\.", couldNotResolve: true } },
];

export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: "error" })),
  // dependency-cruiser cannot parse with TypeScript 7. swc also shows it the imports of types.
  options: { parser: "swc", doNotFollow: { path: "node_modules" } },
};
