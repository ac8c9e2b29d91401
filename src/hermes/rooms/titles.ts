/** The title of a Bot's own chat in Desktop. */
export const directChatTitle = "Bot Chat";

/** A title that hermes-fix gives to a session it sets aside begins with one of these, and then the date. */
export const retiredWords = ["Retired", "Undone"] as const;

/** Every engine titles a member's session this way. */
export const titlePrefix = "Group: ";
const threadSeparator = " · ";

export interface TitleParts {
  /** The room's id, or its name where it has none. */
  label: string;
  thread: string | null;
}

export function roomTitle(label: string, thread: string | null = null): string {
  return `${titlePrefix}${label}${thread ? threadSeparator + thread : ""}`;
}

/** Desktop's room ids are `r<base 36 time>-<random>`, or an `r` and a UUID. */
export function isRoomId(label: string): boolean {
  return /^r[0-9a-z]{8}-[0-9a-z-]{5,}$/.test(label);
}

/** A name may itself contain ` · ` or end in ` #2`, so a reading that names a known room wins over the likeliest. */
export function parseTitle(title: string, isRoom: (label: string) => boolean): TitleParts {
  const whole = title.slice(titlePrefix.length);
  // Compression in Hermes 0.19 numbers the child's title.
  const unnumbered = whole.replace(/ #\d+$/, "");
  const [, label = unnumbered, thread = null] = /^(.+) · (\S+)$/.exec(unnumbered) ?? [];
  const exact = isRoomId(label) ? undefined : [whole, unnumbered].find((text) => text !== label && isRoom(text));
  return exact ? { label: exact, thread: null } : { label, thread };
}
