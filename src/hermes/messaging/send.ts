import { execa } from "execa";
import { asText, parseObject, valueAt } from "../../system/json.ts";
import { traitsOfSchema } from "../config/build-traits.ts";
import { readProfileFiles } from "../config/profile-files.ts";
import { hermesEnvironment } from "../gateway/launcher.ts";
import { type Home, type Profile, requireProfile } from "../home.ts";
import { hermesCommand } from "./hermes-command.ts";

/** The first profile that is set up for the target's platform, as in `telegram:12345`. */
export function senderFor(home: Home, target: string): Profile {
  const [platform = ""] = target.toLowerCase().split(":");
  const isSetUp = (profile: Profile): boolean => {
    const { env, settings } = readProfileFiles(profile, traitsOfSchema(0));
    const hasVariable = Object.entries(env).some(
      ([name, value]) => value && name.startsWith(`${platform.toUpperCase()}_`),
    );
    return hasVariable || valueAt(settings, "platforms", platform, "enabled") === true;
  };
  return home.profiles.find(isSetUp) ?? requireProfile(home, "default");
}

/** Hermes attaches any file that follows `MEDIA:`, and platforms obey tags, links and mentions. */
const asPlainText = (text: string): string =>
  text.replace(/(?<=MEDIA):|[<@]|(?<=\])\(|(?<=\[)\[/gi, (mark) => String.fromCharCode(mark.charCodeAt(0) + 0xfee0));

/** Posts a text with `hermes send`, which calls no model. Returns Hermes' complaint, or null once it has been sent. */
export async function sendText(home: Home, launcher: string, target: string, text: string): Promise<string | null> {
  const profile = senderFor(home, target);
  const [, ...profileFlag] = hermesCommand(home, profile.name).split(" ");
  const { stdout, stderr, failed, shortMessage } = await execa(
    launcher,
    [...profileFlag, "send", `--to=${target}`, "--json", "--file", "-"],
    { env: hermesEnvironment(home, profile), input: asPlainText(text), reject: false, timeout: 120_000 },
  );
  if (!failed) return null;
  return asText(parseObject(stdout).error) ?? asText(stderr?.trim().split("\n").at(-1)) ?? String(shortMessage);
}
