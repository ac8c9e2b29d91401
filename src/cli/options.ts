import type { RepairAction } from "../diagnosis/report.ts";
import type { Language } from "../text/language.ts";

/** The command line, parsed. Each command reads the flags that it declares. */
export interface Options {
  home?: string;
  desktopData?: string;
  backupDir?: string;
  hermes?: string;
  room?: string;
  chat?: string;
  member?: string[];
  lang?: Language;
  json?: boolean;
  yes?: boolean;
  dryRun?: boolean;
  wait?: boolean;

  markdown?: boolean;
  watch?: boolean;
  details?: boolean;

  action?: RepairAction;
  note?: string;
  /** False for `--no-marker`. */
  marker?: boolean;
  watched?: boolean;
  playbook?: string;
  unattended?: boolean;

  restoreFiles?: boolean;
  deleteOlderThan?: number;

  port?: number;
  /** False for `--no-open`. */
  open?: boolean;
}

export const exitStatus = { ok: 0, failed: 1, usage: 2, attention: 3, refused: 4, cancelled: 130 } as const;
