/**
 * Makes users' text safe to print on one line. Control characters, which begin terminal escape sequences,
 * and marks that reorder text are shown by their number instead of being obeyed.
 */
export function plainLine(text: string): string {
  return text
    .replace(/\s+/g, (space) => (/[\n\r\t\u2028\u2029]/.test(space) ? " " : space))
    .replace(
      /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu,
      (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`,
    );
}

/** Cuts by code points, so that no character is split. */
export function shorten(text: string, characters: number): string {
  const points = Array.from(text.slice(0, characters * 2 + 2));
  return points.length > characters ? `${points.slice(0, characters - 1).join("")}…` : text;
}

/** Half a secret would escape redaction, so the word that a cut fell in goes too. */
export function withoutBrokenWords(text: string, cut: "start" | "end"): string {
  const broken = /^[!-~\ufffd]{0,500}/;
  if (cut === "start") return text.replace(broken, "");
  const reversed = text.slice(-500).split("").reverse().join("");
  return text.slice(0, text.length - (broken.exec(reversed)?.[0].length ?? 0));
}
