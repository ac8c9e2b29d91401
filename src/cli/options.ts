import type { RepairAction } from "../diagnosis/report.ts";
import type { RouteRole } from "../hermes/config/route-roles.ts";
import type { Language } from "../text/language.ts";

/** The flags that every command takes. */
export interface GlobalOptions {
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
}

export interface CheckOptions extends GlobalOptions {
  details?: boolean;
  markdown?: boolean;
  watch?: boolean;
  playbook?: string;
}

export interface CheckpointOptions extends GlobalOptions {
  note?: string;
}

export interface VerifyOptions extends GlobalOptions {
  /** False for `--no-marker`. */
  marker?: boolean;
  watched?: boolean;
}

export interface RepairOptions extends CheckpointOptions, VerifyOptions {
  action?: RepairAction;
  playbook?: string;
  unattended?: boolean;
  /** False for `--no-summary`. */
  summary?: boolean;
}

export interface SwitchOptions extends VerifyOptions {
  model?: string;
  provider?: string;
  baseUrl?: string;
  role?: RouteRole;
}

export interface HistoryOptions extends GlobalOptions {
  deleteOlderThan?: number;
}

export interface RollbackOptions extends GlobalOptions {
  restoreFiles?: boolean;
}

export interface SearchOptions extends GlobalOptions {
  limit?: number;
}

export interface ScheduleOptions extends GlobalOptions {
  notify?: string;
}

export interface DashboardOptions extends GlobalOptions {
  allowRepair?: boolean;
  port?: number;
  /** False for `--no-open`. */
  open?: boolean;
}

export const exitStatus = { ok: 0, failed: 1, usage: 2, attention: 3, refused: 4, cancelled: 130 } as const;
