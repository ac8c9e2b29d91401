import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

// A toolset that is empty by itself. Naming one replaces the profile's selection, MCP servers and plugins included.
const emptyToolset = "context_engine";

/** Whether an administrator pins settings through Hermes' managed scope, of which a process has only one. */
export function hasManagedScope(env: NodeJS.ProcessEnv): boolean {
  return existsSync(env.HERMES_MANAGED_DIR?.trim() || "/etc/hermes");
}

/** The variables that leave a Hermes child without tools. What they point to is written under `folder`. */
export function withoutTools(env: NodeJS.ProcessEnv, folder: string): NodeJS.ProcessEnv {
  // A Kanban worker gets its board's tools whatever the selection.
  const variables = { HERMES_TUI_TOOLSETS: emptyToolset, HERMES_KANBAN_TASK: "" };
  if (hasManagedScope(env)) return variables;
  // Only a managed scope outranks the profile's .env, and keeps `message_agent` out of a Bot's direct chat.
  const scope = join(folder, ".managed");
  mkdirSync(scope);
  writeFileSync(join(scope, ".env"), `HERMES_TUI_TOOLSETS=${emptyToolset}\n`);
  writeFileSync(join(scope, "config.yaml"), "agent:\n  bot_mode_protocol: false\n");
  return { ...variables, HERMES_MANAGED_DIR: scope };
}
