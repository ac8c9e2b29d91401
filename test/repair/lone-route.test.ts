import { describe, expect, test } from "vitest";
import { traitsOfSchema } from "../../src/hermes/config/build-traits.ts";
import { loneRoutes, proposedRoute } from "../../src/hermes/config/lone-route.ts";

const filesOf = (settings, env = {}) => ({ settings, env, auth: {}, rootAuthPath: null, traits: traitsOfSchema(0) });
const lab = { provider: "custom", default: "owl", base_url: "https://lab.example/v1", api_key: "k-lab" };
const elsewhere = "https://other.example/v1";

describe("a route that is not in config.yaml yet", () => {
  const propose = (before, after) => proposedRoute(filesOf({ model: before }), { model: after }, "primary");
  const deepseek = { provider: "deepseek", default: "wren" };

  test.each([
    ["an inline key", lab, { ...lab, base_url: elsewhere }],
    ["a key, without TLS", lab, { ...lab, base_url: "http://lab.example/v1" }],
    [
      "a variable",
      { ...lab, api_key: null, key_env: "LAB" },
      { ...lab, api_key: null, key_env: "LAB", base_url: elsewhere },
    ],
    ["a provider's own key", deepseek, { ...deepseek, base_url: elsewhere }],
    ["a key, to a built-in provider", lab, { ...deepseek, api_key: "k-lab" }],
  ])("is refused if it would take %s along", (_, before, after) => {
    expect(() => propose(before, after)).toThrow(expect.objectContaining({ code: "key_for_other_host" }));
  });

  test("keeps the key for another model or path on its host, and out of the overlay's file", () => {
    const { overlay, route } = propose(lab, { ...lab, default: "lark", base_url: "https://lab.example/api/v1" });
    expect(route.model).toBe("lark");
    expect(Object.values(overlay.secrets)).toEqual(["k-lab"]);
    expect(JSON.stringify(overlay.settings)).not.toContain("k-lab");
  });

  test("keeps the key for a corrected port", () => {
    const { overlay } = propose(lab, { ...lab, base_url: "https://lab.example:8443/v1" });
    expect(Object.values(overlay.secrets)).toEqual(["k-lab"]);
  });

  test("has nothing of the old route once the provider is another", () => {
    expect(propose(lab, deepseek).overlay.settings.model).toMatchObject({ ...deepseek, base_url: null, api_key: null });
  });
});

describe("the routes of a profile", () => {
  test.each([
    [{ provider: "auto", model: "" }, undefined],
    [{ model: "small" }, { provider: "custom", default: "small", base_url: lab.base_url }],
    [
      { model: "small", base_url: elsewhere },
      { provider: "custom", base_url: elsewhere, api_key: null },
    ],
  ])("with the summariser %j", (compression, expected) => {
    const [, summariser] = loneRoutes(filesOf({ model: lab, auxiliary: { compression } }));
    expect(summariser?.overlay.settings.model).toEqual(expected && expect.objectContaining(expected));
  });

  test("a fallback is not tried where .env would send its key to another host", () => {
    const settings = {
      model: lab,
      fallback_model: { provider: "custom", model: "wren", base_url: elsewhere, api_key: "k-own" },
    };
    expect(loneRoutes(filesOf(settings, { CUSTOM_BASE_URL: lab.base_url }))[1].overlay).toBeNull();
    expect(loneRoutes(filesOf(settings, { CUSTOM_BASE_URL: elsewhere }))[1].overlay).not.toBeNull();
  });

  test("a keyless fallback gets the key that Hermes would send it, but a proposed one is refused it", () => {
    const keyless = { provider: "custom", model: "wren", base_url: elsewhere };
    const keyOf = (entry, env) =>
      loneRoutes(filesOf({ model: lab, fallback_model: entry }, env))[1].overlay.settings.model.api_key;
    const env = { OPENAI_API_KEY: "k-open" };
    expect(keyOf(keyless, {})).toBeNull();
    expect(keyOf(keyless, env)).toContain("{OPENAI_API_KEY}");
    expect(keyOf({ ...keyless, base_url: lab.base_url }, env)).toContain("{OPENAI_API_KEY}");
    expect(() =>
      proposedRoute(filesOf({ model: lab }, env), { model: lab, fallback_model: keyless }, "fallback"),
    ).toThrow(expect.objectContaining({ code: "key_for_other_host" }));
  });

  test("a fallback is not tried on another key than its own", () => {
    const settings = { model: lab, fallback_model: { provider: "deepseek", model: "wren", api_key: "k-own" } };
    expect(loneRoutes(filesOf(settings))[1].overlay.secrets.DEEPSEEK_API_KEY).toBe("k-own");
    expect(loneRoutes(filesOf(settings, { DEEPSEEK_API_KEY: "k-other" }))[1].overlay).toBeNull();
  });
});
