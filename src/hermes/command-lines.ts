// Each pattern must match the program itself, so that an editor with a Hermes file open is not taken for Hermes.

const program = String.raw`hermes(?:-acp|-agent)?(?:\.exe)?`;
const entryModule = String.raw`(?:tui_gateway\.entry|hermes_cli\.main|gateway\.run|acp_adapter(?:\.entry)?)`;
const beforeFlags = "(?:(?! -).)*";
const python = String.raw`^"?${beforeFlags}?\bpython[\w.]*"?(?: -X \S+| -\w+)*`;

const hermesCommands = [
  String.raw`${python} (?:-m ${entryModule}|(?!-)${beforeFlags}[\\/]${program}"?)(?: |$)`,
  // Managed and bundled installs pass their whole start-up script on the command line.
  String.raw`${python} -c .*\b(?:import hermes_bootstrap|${entryModule})\b`,
  String.raw`^(?:"[^"]*[\\/]|\S*[\\/])?${program}"?(?: |$)`,
  String.raw`^\S*/Hermes\w*\.app/Contents/MacOS/`,
].map((pattern) => new RegExp(pattern, "is"));

/** A managed install's `hermes.cmd` carries its script in base64. */
export function withScriptDecoded(command: string): string {
  return command.replace(/b64decode\('([\w+/=]+)'\)/, (_, script) => Buffer.from(script, "base64").toString());
}

export function isHermesCommand(command: string): boolean {
  const decoded = withScriptDecoded(command);
  return hermesCommands.some((pattern) => pattern.test(decoded));
}
