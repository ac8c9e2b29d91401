import { shorten } from "../text/plain.ts";
import type { Workshop } from "./context.ts";

/** Words of Hermes, a Bot or the user, made fit to show. Secrets go first, since half of one is not recognised. */
export async function quote({ redact }: Pick<Workshop, "redact">, text: string): Promise<string> {
  return shorten(await redact(text), 300);
}
