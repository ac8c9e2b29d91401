import { valueAt } from "../../system/json.ts";
import type { ProfileFiles } from "../config/profile-files.ts";

/** By Hermes' id. A plugin may add others, which then go by their id. */
const platformNames: Record<string, string> = {
  telegram: "Telegram",
  discord: "Discord",
  slack: "Slack",
  wecom: "WeCom",
  wecom_callback: "WeCom (callback)",
  weixin: "Weixin",
  feishu: "Feishu",
  dingtalk: "DingTalk",
  qqbot: "QQ",
  yuanbao: "Yuanbao",
  line: "LINE",
  whatsapp: "WhatsApp",
  whatsapp_cloud: "WhatsApp Cloud",
  signal: "Signal",
  matrix: "Matrix",
  mattermost: "Mattermost",
  teams: "Teams",
  google_chat: "Google Chat",
  bluebubbles: "BlueBubbles",
  photon: "Photon",
  simplex: "SimpleX",
  email: "Email",
  sms: "SMS",
  irc: "IRC",
  ntfy: "ntfy",
};

/** The gateway serves these too, but programs call them, and nobody chats there. */
const forPrograms = ["local", "api_server", "webhook", "msgraph_webhook", "homeassistant", "a2a"];

export const knownPlatforms = Object.keys(platformNames);
export const isKnownPlatform = (id: string): boolean => Object.hasOwn(platformNames, id);
export const isForPeople = (id: string): boolean => !forPrograms.includes(id);
export const platformName = (id: string): string => (isKnownPlatform(id) && platformNames[id]) || id;

const prefixOf = (platform: string): string => `${platform.replace("qqbot", "qq").toUpperCase()}_`;

/** A token in .env is all that it takes to switch these platforms on. */
export function hasCredential(platform: string, { env }: ProfileFiles): boolean {
  const credentials = {
    telegram: "BOT_TOKEN",
    discord: "BOT_TOKEN",
    slack: "APP_TOKEN",
    wecom: "SECRET",
    weixin: "TOKEN",
  };
  return Object.entries(credentials).some(([id, name]) => id === platform && env[prefixOf(id) + name]);
}

/** `absent` is not `off`: a container may be handed its token from outside. */
export function setupOf(platform: string, { settings, env }: ProfileFiles): "on" | "off" | "absent" {
  const sections = [["platforms"], ["gateway", "platforms"]].map((path) => valueAt(settings, ...path, platform));
  const prefix = prefixOf(platform);
  if (sections.some((section) => valueAt(section, "enabled") === false)) return "off";
  if (env[`${prefix}ENABLED`]?.toLowerCase() === "false") return "off";
  const hasVariables = Object.entries(env).some(([name, value]) => name.startsWith(prefix) && value);
  return hasVariables || sections.some(Boolean) ? "on" : "absent";
}
