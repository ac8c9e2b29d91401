import type { Selection } from "../diagnosis/survey.ts";
import type { Home } from "../hermes/home.ts";
import type { Language } from "../text/language.ts";

/** What the dashboard takes from the command line that started it. */
export interface DashboardContext {
  language: Language;
  selection: Selection;
  findHome(): Home;
  runsFolder(home: Home): string;
  /** The `hermes` command that the user named, if any. */
  hermes: string | undefined;
  allowsRepair: boolean;
  /** A hermes-fix command line that reaches the same home. */
  command(...words: string[]): string;
}
