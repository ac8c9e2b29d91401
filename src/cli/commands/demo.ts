import { tmpdir } from "node:os";
import { join } from "node:path";
import fs from "fs-extra";
import { createDemoHome } from "../../demo/demo-home.ts";
import { storageProblem } from "../../system/files/storage-problem.ts";
import { packageRoot } from "../../system/package-root.ts";
import { wizardText } from "../../text/catalog.ts";
import { Invocation } from "../invocation.ts";
import { openWizard } from "../menu/menu.ts";
import { openFrame } from "../prompts.ts";

function demoFolder(invocation: Invocation, isKept: boolean): string {
  const { backupDir } = invocation.options;
  const isCheckout = fs.existsSync(join(packageRoot(), "src"));
  const usual = isCheckout ? join(packageRoot(), "backups") : tmpdir();
  const parent = isKept ? (backupDir === undefined ? usual : invocation.path(backupDir)) : tmpdir();
  try {
    fs.ensureDirSync(parent);
    return fs.mkdtempSync(join(parent, "demo-"));
  } catch (error) {
    throw storageProblem(error, parent) ?? error;
  }
}

/** The real wizard on a sample home. It never touches the user's own home, Desktop or Hermes. */
export async function run(outer: Invocation): Promise<number> {
  const { home: _home, desktopData: _desktopData, hermes: _hermes, ...options } = outer.options;
  // With nobody to say yes, it shows the plan and leaves nothing behind.
  const dryRun = options.dryRun === true || !(outer.interactive || options.yes);
  const { terminal } = outer;
  const folder = demoFolder(outer, !dryRun);
  const invocation = new Invocation(
    { ...options, dryRun, home: join(folder, "home"), backupDir: folder },
    terminal.language,
    { terminal, isDemo: true },
  );
  try {
    createDemoHome(join(folder, "home"));
    invocation.spellCommands();
    if (invocation.interactive) openFrame(terminal);
    if (!options.json) terminal.print([{ text: wizardText.demoIntro() }]);
    const status = await openWizard(invocation);
    // Not after a fault, whose message is yet to be printed and must not send the user to their own home.
    outer.spellCommands();
    return status;
  } finally {
    if (dryRun) await fs.remove(folder);
  }
}
