import { wordings } from "./language.ts";
import { Message, type Value } from "./message.ts";
import type { English, Topic } from "./wording.ts";

type Placeholders<Text> = Text extends `${string}{${infer Name}}${infer Rest}` ? Name | Placeholders<Rest> : never;
type Names<Entry> = Entry extends string ? Placeholders<Entry> : "count" | Placeholders<Entry[keyof Entry]>;
type Values<Entry> = [Names<Entry>] extends [never] ? [] : [values: Record<Names<Entry>, Value>];

/** A function for each sentence of a topic. A call that leaves out a `{value}` fails the type check. */
type Messages<Name extends Topic> = {
  [Key in keyof English[Name]]: (...values: Values<English[Name][Key]>) => Message;
};

function messagesOf<Name extends Topic>(topic: Name): Messages<Name> {
  const makers = Object.keys(wordings.en[topic]).map((key) => [
    key,
    (values?: Record<string, Value>): Message => new Message(topic, key, values),
  ]);
  return Object.fromEntries(makers);
}

export const acceptanceText = messagesOf("acceptanceText");
export const actionText = messagesOf("actionText");
export const causeText = messagesOf("causeText");
export const commandProblemText = messagesOf("commandProblemText");
export const cureText = messagesOf("cureText");
export const dashboardText = messagesOf("dashboardText");
export const desktopRoomText = messagesOf("desktopRoomText");
export const desktopText = messagesOf("desktopText");
export const detailText = messagesOf("detailText");
export const fileProblemText = messagesOf("fileProblemText");
export const findingText = messagesOf("findingText");
export const gatewayConnectionText = messagesOf("gatewayConnectionText");
export const gatewayRepairText = messagesOf("gatewayRepairText");
export const gatewayRoomText = messagesOf("gatewayRoomText");
export const handoverText = messagesOf("handoverText");
export const headlineText = messagesOf("headlineText");
export const helpText = messagesOf("helpText");
export const hermesCallText = messagesOf("hermesCallText");
export const historyText = messagesOf("historyText");
export const homeProblemText = messagesOf("homeProblemText");
export const markdownText = messagesOf("markdownText");
export const menuText = messagesOf("menuText");
export const messagingText = messagesOf("messagingText");
export const nextStepText = messagesOf("nextStepText");
export const outcomeText = messagesOf("outcomeText");
export const pageLabels = messagesOf("pageLabels");
export const pageText = messagesOf("pageText");
export const planText = messagesOf("planText");
export const playbookText = messagesOf("playbookText");
export const probeText = messagesOf("probeText");
export const reportText = messagesOf("reportText");
export const rerouteText = messagesOf("rerouteText");
export const rollbackText = messagesOf("rollbackText");
export const runProblemText = messagesOf("runProblemText");
export const scheduleText = messagesOf("scheduleText");
export const searchText = messagesOf("searchText");
export const settingsText = messagesOf("settingsText");
export const skippedInputText = messagesOf("skippedInputText");
export const stepText = messagesOf("stepText");
export const storeProblemText = messagesOf("storeProblemText");
export const transcriptText = messagesOf("transcriptText");
export const unifiedGatewayText = messagesOf("unifiedGatewayText");
export const usageText = messagesOf("usageText");
export const verdictText = messagesOf("verdictText");
export const wizardText = messagesOf("wizardText");
export const yamlFaultText = messagesOf("yamlFaultText");
