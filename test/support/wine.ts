import { homedir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import fs from "fs-extra";
import { onTestFinished } from "vitest";

/** A `node.exe` for x64. The tests under Wine run only where this names one. */
export const windowsNode = process.env.WINDOWS_NODE;

/** Wine's drive Z: is the whole file system. */
export const windowsPath = (path) => `Z:${path.replaceAll("/", "\\")}`;

/** Makes a Windows 10 in `prefix`. All that runs in it ends with `shutDown`. */
export async function bootWine(prefix) {
  const wineEnv = {
    PATH: process.env.PATH,
    HOME: homedir(),
    LANG: "C.UTF-8",
    WINEPREFIX: prefix,
    WINEDEBUG: "-all",
    // No offer to download .NET or a browser engine, and no entries in the user's own menus.
    WINEDLLOVERRIDES: "mscoree=;mshtml=;winemenubuilder.exe=",
  };
  const host = execa({ env: wineEnv, extendEnv: false, stdio: "ignore" });
  await fs.ensureDir(prefix);
  // Or Windows would start and stop again around each command.
  await host`wineserver --persistent`;
  await host`wine winecfg -v win10`;
  let started = 0;

  /** Types a line into cmd. Its streams are files, since Node under Wine cannot use a Unix pipe. */
  function start(line, env = {}) {
    const [script, out, err] = ["cmd", "out", "err"].map((kind) => join(prefix, `${started}.${kind}`));
    started += 1;
    // As a variable, since Wine reads a batch file in an old code page whatever `chcp` says.
    fs.writeFileSync(script, "@%TYPED_LINE%\r\n");
    const ended = execa(
      "sh",
      ["-c", 'exec wine cmd /c "$1" </dev/null >"$2" 2>"$3"', "sh", windowsPath(script), out, err],
      {
        env: { ...wineEnv, ...env, TYPED_LINE: line },
        extendEnv: false,
        reject: false,
        stdio: "ignore",
      },
    );
    onTestFinished(() => void ended.kill());
    const read = (file) => (fs.existsSync(file) ? fs.readFileSync(file, "utf8") : "");
    const result = ended.then(({ exitCode }) => ({ exitCode, stdout: read(out), stderr: read(err) }));
    return Object.assign(result, { printed: () => read(out) });
  }
  const shutDown = async () => {
    await host`wineserver --kill`;
    await host`wineserver --wait`;
  };
  return { start, shutDown };
}
