import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { appDataFolder, expandPath } from "../system/folders.ts";
import type { Platform } from "../system/platform.ts";
import { Problem } from "../system/problem.ts";
import { registeredFolder } from "../system/system-tools.ts";
import { homeProblemText } from "../text/catalog.ts";
import { sqliteStoragePath, storageFolder } from "./desktop/level-folder.ts";
import { homeCandidates } from "./folders.ts";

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
const isHome = (dir: string): boolean => isProfile(dir) || existsSync(join(dir, "profiles"));
const namesIn = (dir: string): string[] => (existsSync(dir) ? readdirSync(dir).sort() : []);

/** The real path of the root to which a home, or one profile's folder, belongs. */
export function rootOf(dir: string): string {
  const parent = dirname(resolve(dir));
  const root = basename(parent) === "profiles" ? dirname(parent) : resolve(dir);
  return existsSync(root) ? realpathSync(root) : root;
}

/** The folder that Hermes would use on this platform when nobody names one. */
export function usualHome(platform: Platform): string {
  const candidates = homeCandidates(platform);
  return candidates.find(isHome) ?? (candidates[0] as string);
}

const registeredHomes = new WeakMap<Platform, string | null>();

/** Desktop also reads HERMES_HOME from the registry, which a terminal opened earlier has not inherited. */
function usualOrRegisteredHome(platform: Platform): string {
  const { system, env } = platform;
  if (system !== "windows" || env.HERMES_HOME?.trim() || env.HERMES_DESKTOP_USER_DATA_DIR) return usualHome(platform);
  if (!registeredHomes.has(platform)) registeredHomes.set(platform, registeredFolder(platform, "HERMES_HOME"));
  return registeredHomes.get(platform) ?? usualHome(platform);
}

function profilesIn(root: string): Profile[] {
  const folder = join(root, "profiles");
  // A folder that we may not enter is listed too, so that the report can say so.
  const mayBeProfile = (dir: string): boolean =>
    isProfile(dir) || (existsSync(dir) && statSync(dir).isDirectory() && !existsSync(`${dir}/.`));
  const named = namesIn(folder)
    .filter((name) => /^[a-z0-9][a-z0-9_-]{0,63}$/.test(name) && name !== "default")
    .filter((name) => mayBeProfile(join(folder, name)) && !existsSync(join(folder, ".deleted", name)));
  return ["default", ...named].map((name) => {
    const dir = name === "default" ? root : join(folder, name);
    return { name, dir, storePath: join(dir, "state.db") };
  });
}

/** Of Desktop's editions (`Hermes`, `HermesCanary`…), the one whose storage was opened last. */
function usualDesktopData(platform: Platform): string | null {
  const { HERMES_DESKTOP_USER_DATA_DIR: given, HERMES_DATA_DIR_SUFFIX: suffix = "" } = platform.env;
  const appData = appDataFolder(platform);
  const editions = namesIn(appData).filter((name) => name.startsWith("Hermes") && name.endsWith(suffix));
  const lastOpened = (dir: string): number =>
    Math.max(
      ...[storageFolder(dir), sqliteStoragePath(dir)].map((path) => (existsSync(path) ? statSync(path).mtimeMs : 0)),
    );
  const folders = given ? [given] : editions.map((name) => join(appData, name));
  return folders.filter(lastOpened).sort((a, b) => lastOpened(b) - lastOpened(a))[0] ?? null;
}

function desktopDataFor(root: string, given: string | undefined, platform: Platform): string | null {
  // This machine's Desktop says nothing about a copied or sample home, and must never be edited for one.
  if (given === undefined) return root === rootOf(usualOrRegisteredHome(platform)) ? usualDesktopData(platform) : null;
  const path = resolve(expandPath(given, platform));
  if (!existsSync(path)) throw new Problem("usage", "no_desktop_data", homeProblemText.noDesktopData({ path }));
  return path;
}

export function findHome(options: HomeOptions, platform: Platform): Home {
  const path = options.home === undefined ? usualOrRegisteredHome(platform) : expandPath(options.home, platform);
  if (!path || !isHome(path)) throw new Problem("usage", "no_home", homeProblemText.noHome({ path }));
  const root = rootOf(path);
  return {
    root,
    profiles: profilesIn(root),
    desktopData: desktopDataFor(root, options.desktopData, platform),
    platform,
  };
}

export function profileNamed(home: Home, name: string): Profile | undefined {
  return home.profiles.find((profile) => profile.name === name);
}

export function requireProfile(home: Home, name: string): Profile {
  const profile = profileNamed(home, name);
  if (profile) return profile;
  const known = home.profiles.map((each) => each.name).join(", ");
  throw new Problem("usage", "unknown_member", homeProblemText.unknownMember({ name, known }));
}

/** Where a profile's store is, relative to the home, in the form that plans and journals use on every system. */
export function storeFileOf(profile: string): string {
  return profile === "default" ? "state.db" : `profiles/${profile}/state.db`;
}
