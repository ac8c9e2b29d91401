import { type ModelOffer, offerModels } from "../app/switch.ts";
import type { Survey } from "../diagnosis/survey.ts";
import type { RouteRole } from "../hermes/config/route-roles.ts";
import type { Profile } from "../hermes/home.ts";
import { done, type RepairContext, skipped } from "../repair/context.ts";
import { settingsText } from "../text/catalog.ts";
import type { Invocation } from "./invocation.ts";
import { askOrGoBack, askRequired, type Choice } from "./prompts.ts";
import type { Terminal } from "./terminal.ts";

function labelOf(terminal: Terminal, { model, window, price, isTooSmall, isInUse }: ModelOffer): string {
  const facts = [
    isInUse && settingsText.inUse(),
    window && settingsText.window({ window }),
    price && settingsText.price({ input: String(price.input), output: String(price.output) }),
    isTooSmall && settingsText.tooSmall(),
  ];
  return [model, ...facts.flatMap((fact) => (fact ? terminal.say(fact) : []))].join(" · ");
}

/** Asks which model should serve `role`. A dry run starts no Hermes, and so has no list to offer. */
export async function chooseModel(
  { terminal, options }: Invocation,
  context: RepairContext,
  survey: Survey,
  { profile, role, provider }: { profile: Profile; role: RouteRole; provider?: string | undefined },
): Promise<string> {
  context.guide.started(settingsText.listing());
  const offers = options.dryRun ? [] : await offerModels(context, survey, profile, role, provider);
  context.guide.ended(
    offers.length > 0 ? done(settingsText.listed({ count: offers.length })) : skipped(settingsText.noneListed()),
  );
  const choiceOf = (offer: ModelOffer): Choice<string> => ({ value: offer.model, label: labelOf(terminal, offer) });
  // The first is preselected, and so is never the model that the user came to replace.
  const choices = [
    ...offers.filter(({ isInUse }) => !isInUse).map(choiceOf),
    { value: "", label: settingsText.another() },
    ...offers.filter(({ isInUse }) => isInUse).map(choiceOf),
  ];
  const picked = offers.length > 0 ? await askOrGoBack(terminal, settingsText.askModel(), choices) : "";
  return picked || askRequired(terminal, settingsText.askId());
}
