import { readStore } from "../../hermes/store/connection.ts";
import { notesIn } from "../../hermes/store/earlier-sessions.ts";
import { handoverText } from "../../text/catalog.ts";
import { type Check, profileOf, type RunContext } from "../context.ts";
import type { Target } from "../plan.ts";
import { wasRotated } from "./store-checks.ts";

/** What a rotated Bot still knows, and what was left out. */
export function handoverChecks(context: RunContext, target: Target): Check[] {
  const { run } = context;
  const { handover, profile } = target;
  if (!handover || !wasRotated(run, target)) return [];
  const notes = readStore(profileOf(context, target).storePath, (store) => notesIn(store, run.sessionOf(target)));
  // The marker carries a note that could not be seeded, and its own check says whether that has arrived.
  if (notes.length === 0) return [];
  const { messages, whole, shortened, editedLines } = handover;
  const summary =
    run.stepStatus("summarise", target) === "done" ? handoverText.withSummary() : handoverText.withoutSummary();
  const values = { profile, summary, count: messages, whole, shortened, omitted: messages - whole - shortened };
  const known = whole === messages ? handoverText.knowsAll(values) : handoverText.knowsPart(values);
  return [{ check: "handover", target, state: "passed", text: editedLines ? handoverText.knowsEdited(values) : known }];
}
