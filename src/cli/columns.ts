import widthOf from "fast-string-width";

export { widthOf };

export function padTo(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - widthOf(text)));
}

// A line may break after a space, or between Chinese characters, but not before closing punctuation, and not
// between backticks.
const unbreakable =
  /[「（“]*(?:\p{Script=Han}|(?:`[^`]*`|[^\s\p{Script=Han}，。、；：！？」）「（])+|\S)[，。、；：！？」）”]*\s*/gu;

/** A word that is too long, such as a path or a command, keeps a line to itself so that it can still be copied. */
export function wrap(text: string, width: number): string[] {
  const lines = [""];
  for (const piece of text.match(unbreakable) ?? []) {
    const line = lines.at(-1) as string;
    if (line && widthOf(line + piece.trimEnd()) > width) lines.push(piece);
    else lines[lines.length - 1] = line + piece;
  }
  return lines.map((line) => line.trimEnd());
}
