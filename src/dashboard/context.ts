import type { Selection } from "../diagnosis/survey.ts";
import type { Home } from "../hermes/home.ts";
import type { Language } from "../text/language.ts";

/** What the dashboard takes from the command line that started it. */
export interface DashboardContext {
  language: Language;
  selection: Selection;
  findHome(): Home;
  runsFolder(home: Home): string;
  /** The `hermes` command, which the plan needs to know of. It is never run. */
  launcher(home: Home): string | null;
  /** A hermes-fix command line that reaches the same home. */
  command(...words: string[]): string;
}
