const id = { path: ["model", "default"], value: "owl-2" };
const fallback = { path: ["fallback_providers", 0], value: { provider: "custom", model: "wren:8b" } };
const summariser = { path: ["auxiliary", "compression", "model"], value: "owl-2" };
const entryLines = "  - provider: custom\n    model: wren:8b\n";

/** By name: a config.yaml, an edit, and the very text that must result. */
export const configEdits = {
  comments: [
    "# 我的設定\nmodel:\n    default:   old  # why\n\n# end",
    id,
    "# 我的設定\nmodel:\n    default:   owl-2  # why\n\n# end",
  ],
  "single quotes": ["model:\n  default: 'old'\n", id, "model:\n  default: 'owl-2'\n"],
  "double quotes, BOM and CRLF": ['\uFEFFmodel:\r\n  default: "old"\r\n', id, '\uFEFFmodel:\r\n  default: "owl-2"\r\n'],
  "a blank value": [
    "model:\n  default: # pick\n  provider: x\n",
    id,
    "model:\n  default: owl-2 # pick\n  provider: x\n",
  ],
  "a folded value": [
    "model:\n  default: >-\n    old\n  provider: x\n",
    id,
    "model:\n  default: owl-2\n  provider: x\n",
  ],
  "flow style": ["model: { default: old, provider: x }\n", id, "model: { default: owl-2, provider: x }\n"],
  "a new key in flow style": ["model: { provider: x }\n", id, "model: { provider: x, default: owl-2 }\n"],
  "a new key, with CRLF and no last line end": [
    "model:\r\n   provider: x # ok",
    id,
    "model:\r\n   provider: x # ok\r\n   default: owl-2",
  ],
  "an id that looks like a number": [
    "model:\n  default: old\n",
    { ...id, value: "4.10" },
    'model:\n  default: "4.10"\n',
  ],
  "an id that looks like a boolean": ["model:\n  default: old\n", { ...id, value: "no" }, 'model:\n  default: "no"\n'],
  "an id that looks like YAML": ["model:\n  default: old\n", { ...id, value: "a: #b" }, 'model:\n  default: "a: #b"\n'],
  "the short form of the section": [
    "model: old\n",
    { path: ["model", "context_length"], value: 200000 },
    "model: {default: old, context_length: 200000}\n",
  ],
  "a file of comments": ["# nothing yet", id, "# nothing yet\nmodel:\n  default: owl-2\n"],
  "new sections": ["a: 1\n\n# end\n", summariser, "a: 1\nauxiliary:\n  compression:\n    model: owl-2\n\n# end\n"],
  "a blank section": ["auxiliary:\nb: 1\n", summariser, "auxiliary: {compression: {model: owl-2}}\nb: 1\n"],
  "a first fallback": ["a: 1\n", fallback, `a: 1\nfallback_providers:\n${entryLines}`],
  "an empty list": [
    "fallback_providers: [] # none\n",
    fallback,
    'fallback_providers: [{provider: custom, model: "wren:8b"}] # none\n',
  ],
  "a second fallback": [
    "fallback_providers:\n  - model: a\n    provider: b\nc: 1\n",
    { ...fallback, path: ["fallback_providers", 1] },
    `fallback_providers:\n  - model: a\n    provider: b\n${entryLines}c: 1\n`,
  ],
  "an alias": ["a: &m old\nmodel:\n  default: *m\n", id, "a: &m old\nmodel:\n  default: owl-2\n"],
  "an anchor that nothing uses": ["model:\n  default: &m old\n", id, "model:\n  default: &m owl-2\n"],
  "a merged value": [
    "a: &m {default: old}\nmodel:\n  <<: *m\n",
    id,
    "a: &m {default: old}\nmodel:\n  <<: *m\n  default: owl-2\n",
  ],
  "an aliased section": [
    "a: &m {default: old, x: 1}\nmodel: *m\n",
    id,
    "a: &m {default: old, x: 1}\nmodel: {<<: *m, default: owl-2}\n",
  ],
};
