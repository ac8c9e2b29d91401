import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "yaml";
import type { Overlay } from "../config/lone-route.ts";

// A toolset that is empty by itself. Naming one replaces the profile's selection, MCP servers and plugins included.
const emptyToolset = "context_engine";

/** Whether an administrator pins settings through Hermes' managed scope, of which a process has only one. */
export function hasManagedScope(env: NodeJS.ProcessEnv): boolean {
  return existsSync(env.HERMES_MANAGED_DIR?.trim() || "/etc/hermes");
}

/**
 * The variables that leave a Hermes child without tools, and give it `overlay` unless an administrator has a scope.
 * What they point to is written under `folder`.
 */
export function withoutTools(env: NodeJS.ProcessEnv, folder: string, overlay?: Overlay): NodeJS.ProcessEnv {
  // A Kanban worker gets its board's tools whatever the selection.
  const variables = { HERMES_TUI_TOOLSETS: emptyToolset, HERMES_KANBAN_TASK: "" };
  if (hasManagedScope(env)) return variables;
  // Only a managed scope outranks the profile's .env, and keeps `message_agent` out of a Bot's direct chat.
  const scope = join(folder, ".managed");
  mkdirSync(scope);
  const cleared = (overlay?.cleared ?? []).map((name) => `${name}=\n`).join("");
  writeFileSync(join(scope, ".env"), `HERMES_TUI_TOOLSETS=${emptyToolset}\n${cleared}`);
  // On a profile's first turn Hermes would use up its welcome, and note that in the user's config.yaml.
  const onboarding = { profile_build: "off" };
  const settings = { ...overlay?.settings, onboarding, agent: { bot_mode_protocol: false } };
  writeFileSync(join(scope, "config.yaml"), stringify(settings, { version: "1.1" }));
  return { ...variables, ...overlay?.secrets, HERMES_MANAGED_DIR: scope };
}
