import { CST, isCollection, isMap, isScalar, type Scalar, visit } from "yaml";
import { badYaml, lexemesOf, readYamlFile, repeatedKeysIn, type YamlFile } from "../../system/files/yaml-file.ts";
import type { BuildTraits } from "./build-traits.ts";

type Parser = BuildTraits["parser"];
type Fault = { offset: number; code: string };

const unprintable = /(?![\t\n\r\x85])[\p{Cc}\uFFFE\uFFFF]/u;

/** Outside quotes, comments and brackets, libyaml takes a tab only where no key could begin, and ruamel never does. */
function misplacedTab(source: string, parser: Parser): number {
  if (!source.includes("\t")) return -1;
  let [offset, lineStart, depth, keyColumn, blockColumn] = [0, 0, 0, 0, -1];
  let previous: string | null = null;
  let marked: "plain" | "block" | null = null;
  let [keyCouldBegin, inBlockScalar] = [true, false];
  for (const lexeme of lexemesOf(source)) {
    const type: string | null = marked ?? CST.tokenType(lexeme);
    marked = type === "scalar" ? (inBlockScalar ? "block" : "plain") : null;
    if (type === "scalar" || type === "doc-mode" || type === "flow-error-end") continue;
    const [tab, column] = [lexeme.indexOf("\t"), offset - lineStart];
    if (tab >= 0 && type === "plain" && parser === "ruamel") return offset + tab;
    if (tab >= 0 && type === "space" && depth === 0) {
      // The blank lines after an unquoted value are read with it, and only their indentation must be free of tabs.
      const trailsValue = previous === "plain" && column + tab > blockColumn;
      if (parser === "ruamel" || (keyCouldBegin && !trailsValue)) return offset + tab;
    }
    if (type === "flow-map-start" || type === "flow-seq-start") depth++;
    if (type === "flow-map-end" || type === "flow-seq-end") depth--;
    if (type === "seq-item-ind") blockColumn = column;
    else if (type === "map-value-ind" && depth === 0) blockColumn = keyColumn;
    if (type !== "space") keyCouldBegin = type === "newline" || type === "seq-item-ind" || type === "block";
    if (type !== "space" && type !== "newline") [previous, keyColumn] = [type, column];
    inBlockScalar = type === "block-scalar-header" || (inBlockScalar && type !== "block");
    if (lexeme.includes("\n")) lineStart = offset + lexeme.lastIndexOf("\n") + 1;
    offset += lexeme.length;
  }
  return -1;
}

/** Python's parsers end a comment at these marks, and libyaml an unquoted value too. What follows is then astray. */
function hiddenLineBreak(source: string, parser: Parser): number {
  if (!/[\x85\u2028\u2029]/.test(source)) return -1;
  const beforeText = parser === "ruamel" ? /[\x85\u2028\u2029] *[^\s#]/ : /[\x85\u2028\u2029](?![\w-]+: )[^\s#]/;
  let offset = 0;
  for (const lexeme of lexemesOf(source)) {
    const type = CST.tokenType(lexeme);
    if (type === "scalar" || type === "doc-mode" || type === "flow-error-end") continue;
    const at = type === "comment" || (type === null && parser === "libyaml") ? lexeme.search(beforeText) : -1;
    if (at >= 0) return offset + at;
    offset += lexeme.length;
  }
  return -1;
}

/** Python has no value for a bare `=` or `<<`, or for a day that is not in the calendar. */
function hasNoValue({ type, tag, source = "" }: Scalar): boolean {
  if (type !== "PLAIN" || tag) return false;
  const isDay = /^\d{4}-\d\d-\d\d$/.test(source);
  return source === "=" || source === "<<" || (isDay && !new Date(source).toJSON()?.startsWith(source));
}

/** What is good YAML, and still makes Hermes discard the file. */
function faultsIn(file: YamlFile, parser: Parser): Fault[] {
  const { source, document } = file;
  const faults: Fault[] = [
    { offset: source.search(unprintable), code: "CONTROL_CHARACTER" },
    { offset: misplacedTab(source, parser), code: "TAB_IN_PLACE_OF_SPACES" },
    { offset: hiddenLineBreak(source, parser), code: "INVISIBLE_LINE_BREAK" },
    ...document.warnings
      .filter(({ code }) => code === "TAG_RESOLVE_FAILED")
      .map(({ pos }) => ({ offset: pos[0], code: "UNKNOWN_TAG" })),
    ...(parser === "ruamel" ? repeatedKeysIn(file).map(({ offset }) => ({ offset, code: "REPEATED_KEY" })) : []),
  ];
  const anchors = new Set<string>();
  visit(document, {
    Value(place, node): void {
      const found = (code: string): number => faults.push({ offset: node.range?.[0] ?? 0, code });
      if (place === "key" && (parser === "ruamel" ? isMap(node) : isCollection(node))) found("UNQUOTED_BRACKETS");
      if (place !== "key" && isScalar(node) && hasNoValue(node)) found("VALUE_NEEDS_QUOTES");
      if (node.anchor && anchors.has(node.anchor) && parser === "libyaml") found("REPEATED_ANCHOR");
      if (node.anchor) anchors.add(node.anchor);
    },
  });
  return faults.filter(({ offset }) => offset >= 0);
}

/**
 * Reads config.yaml, or the `content` that it is to have, as that build's parser does.
 * A file that Hermes would discard is a Problem that names the line.
 */
export function readConfigFile(path: string, parser: Parser, content?: string): YamlFile {
  // Joining two files leaves a byte order mark at the start of a line, where libyaml counts it as indentation.
  const file = readYamlFile(
    path,
    (text) => (parser === "libyaml" ? text.replace(/(?<=\n)\uFEFF/g, " ") : text),
    content,
  );
  const [first] = faultsIn(file, parser).sort((a, b) => a.offset - b.offset);
  if (first) throw badYaml(path, file.lineAt(first.offset), first.code);
  return file;
}
