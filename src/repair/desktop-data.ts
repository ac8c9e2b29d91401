import { Problem } from "../system/problem.ts";
import { runText } from "../text/catalog.ts";
import type { Workshop } from "./context.ts";

export function desktopDataOf({ home }: Pick<Workshop, "home">): string {
  if (home.desktopData === null) throw new Problem("refused", "no_desktop_data", runText.noDesktopData());
  return home.desktopData;
}
