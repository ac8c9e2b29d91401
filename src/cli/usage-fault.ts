import type { CommanderError } from "commander";
import { usageText } from "../text/catalog.ts";
import type { Message } from "../text/message.ts";

function faultOf(code: string, english: string): Message | string {
  const [name = "", other = ""] = Array.from(english.matchAll(/'([^']*)'/g), ([, quoted = ""]) => quoted);
  const choices = /Allowed choices are (.*)\.$/.exec(english)?.[1];
  switch (code) {
    case "commander.error":
      return usageText.unknownCommand({ name });
    case "commander.unknownOption":
      return usageText.unknownOption({ name });
    case "commander.missingArgument":
    case "commander.optionMissingArgument":
      return usageText.missingArgument({ name });
    case "commander.conflictingOption":
      return usageText.conflictingOption({ name, other });
    case "commander.excessArguments":
      return usageText.excessArguments({ name });
    case "commander.invalidArgument":
      return choices
        ? usageText.notAChoice({ name, given: other, choices })
        : usageText.notAWholeNumber({ name, given: other });
    default:
      return english;
  }
}

/** Commander speaks only English, and gives the names at fault only inside its sentence. */
export function usageFault({ code, message }: CommanderError): Message | string {
  const [english = "", guess] = message.replace(/^error: /, "").split(/\n\(Did you mean (?:one of )?(.*)\?\)/);
  const fault = faultOf(code, english);
  return guess ? usageText.didYouMean({ fault, guess }) : fault;
}
