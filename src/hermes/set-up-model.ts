import { execa } from "execa";
import { hermesEnvironment } from "./gateway/launcher.ts";
import type { Home, Profile } from "./home.ts";
import { profileArguments } from "./messaging/hermes-command.ts";

/** Hands the terminal to `hermes model` for this profile, so that what is typed reaches Hermes alone. True if it ended well. */
export async function setUpModel(
  launcher: string,
  home: Home,
  profile: Profile,
  signal: AbortSignal,
): Promise<boolean> {
  const { failed } = await execa(launcher, [...profileArguments(home, profile.name), "model"], {
    env: hermesEnvironment(home, profile),
    stdio: "inherit",
    reject: false,
    cancelSignal: signal,
  });
  signal.throwIfAborted();
  return !failed;
}
