import { existsSync, readdirSync, realpathSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { homeText } from "../text/catalog/home.ts";
import { Problem } from "../text/problem.ts";
import type { Platform } from "./platform/platform.ts";

export interface Profile {
  name: string;
  dir: string;
  storePath: string;
}

export interface Home {
  /** The real path of the root, which is also the `default` profile's folder. */
  root: string;
  profiles: Profile[];
  /** Desktop's user-data folder, or null where there is none. */
  desktopData: string | null;
  platform: Platform;
}

export interface HomeOptions {
  home?: string | undefined;
  desktopData?: string | undefined;
}

const profileFiles = ["config.yaml", ".env", "SOUL.md", "profile.yaml", "auth.json", "state.db"];
const isProfile = (dir: string): boolean => profileFiles.some((file) => existsSync(join(dir, file)));

export function findHome(options: HomeOptions, platform: Platform): Home {
  const given = options.home ?? platform.env.HERMES_HOME ?? join(platform.userHome, ".hermes");
  if (!isProfile(given) && !existsSync(join(given, "profiles"))) {
    throw new Problem("usage", "no_home", homeText.noHome({ path: given }));
  }
  const root = realpathSync(basename(dirname(given)) === "profiles" ? dirname(dirname(given)) : given);
  const named = existsSync(join(root, "profiles")) ? readdirSync(join(root, "profiles")).sort() : [];
  const profiles = [["default", root], ...named.map((name) => [name, join(root, "profiles", name)])] as const;
  return {
    root,
    profiles: profiles
      .filter(([, dir]) => dir === root || isProfile(dir))
      .map(([name, dir]) => ({ name, dir, storePath: join(dir, "state.db") })),
    desktopData: options.desktopData ?? null,
    platform,
  };
}

export function profileNamed(home: Home, name: string): Profile | undefined {
  return home.profiles.find((profile) => profile.name === name);
}
