import { Composer, type CST, type Document, isNode, isScalar, Lexer, LineCounter, Parser, visit } from "yaml";
import { fileProblemText, yamlFaultText } from "../../text/catalog.ts";
import { errorMessage, Problem } from "../problem.ts";
import { readTextFile } from "./text-file.ts";

const limits = { bytes: 1024 * 1024, depth: 64, tokens: 100_000 };

export interface YamlFile {
  /** Null for an empty file. Of repeated keys, the last wins, as in PyYAML. */
  value: unknown;
  /** The text that each node's `range` counts in: the file's, without its BOM and with each lone CR as LF. */
  source: string;
  document: Document.Parsed;
  /** The 1-based line of an offset from a node's `range`. */
  lineAt(offset: number): number;
}

export interface RepeatedKey {
  key: string;
  line: number;
  offset: number;
}

const tooComplex = (path: string): Problem =>
  new Problem(
    "usage",
    "file_too_complex",
    fileProblemText.tooComplex({ path, depth: limits.depth, items: limits.tokens }),
  );

/** The library's own wording can quote the file, and the file can hold keys; a code cannot. */
export function badYaml(path: string, line: number, code: string): Problem {
  const detail = (yamlFaultText[code as keyof typeof yamlFaultText] ?? yamlFaultText.other)();
  return new Problem("usage", "bad_yaml", fileProblemText.badYaml({ path, line, detail }));
}

const indentedParts = ["parseQuotedScalar", "parseFlowCollection"] as const;
type LexerState = { indentNext: number } & Record<(typeof indentedParts)[number], () => Generator<string, unknown>>;

/**
 * Python's parsers let quotes and brackets run on over lines of any indentation. The library has no option for that,
 * so its lexer is told, while inside them, that none is needed. The source stays as it is, and so do all positions.
 */
export function lexemesOf(source: string): Generator<string, void> {
  const lexer = new Lexer();
  const state = lexer as unknown as LexerState;
  for (const part of indentedParts) {
    const lex = state[part].bind(lexer);
    state[part] = function* (): Generator<string, unknown> {
      const { indentNext } = state;
      state.indentNext = 0;
      const next = yield* lex();
      state.indentNext = indentNext;
      return next;
    };
  }
  return lexer.lex(source);
}

/** Feeds the parser by hand, so that a file past a limit is refused before its tree is built. */
function* boundedTokens(path: string, source: string, lines: LineCounter): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  let count = 0;
  lines.addNewLine(0);
  for (const lexeme of lexemesOf(source)) {
    if (++count > limits.tokens || parser.stack.length > limits.depth) throw tooComplex(path);
    yield* parser.next(lexeme);
  }
  yield* parser.end();
}

/** An alias inside its own anchor gives a value with no end. */
function isEndless(document: Document): boolean {
  let endless = false;
  visit(document, {
    Alias(_, alias, ancestors): void {
      endless ||= ancestors.some((node) => isNode(node) && "anchor" in node && node.anchor === alias.source);
    },
  });
  return endless;
}

/** What pasting, or a Chinese keyboard, leaves in a line. The parser's own name for the fault would not lead to it. */
const slips = [
  [/^```/, "BACKTICKS_AROUND_THE_TEXT"],
  [/^[\s\w-]*：/, "FULL_WIDTH_COLON"],
  [/^[ \w:-]*[\u00a0\u3000]/, "WIDE_OR_UNBREAKABLE_SPACE"],
] as const;

/** A quote that was left open is noticed only where the file or the next quotation begins to make no sense. */
function startOfFault(document: Document, offset: number): number {
  let start = offset;
  visit(document, {
    Scalar(_, { type, range }): void {
      if (type?.startsWith("QUOTE") && range && range[0] < offset && offset <= range[1]) start = range[0];
    },
  });
  return start;
}

/** Reads YAML 1.1, the dialect that Hermes reads. Each fault is a Problem that names the file and the line. */
export function readYamlFile(
  path: string,
  asParserSees = (text: string): string => text,
  content = readTextFile(path, limits.bytes),
): YamlFile {
  // YAML allows a lone CR as a line end, and the library does not.
  const source = asParserSees(content.replace(/\r(?!\n)/g, "\n"));
  const lines = new LineCounter();
  const lineAt = (offset: number): number => lines.linePos(offset).line;
  const faultAt = (offset: number, code: string): Problem => badYaml(path, lineAt(offset), code);
  const composer = new Composer({ version: "1.1", uniqueKeys: false, logLevel: "silent" });
  const [document, second] = [...composer.compose(boundedTokens(path, source, lines), true, source.length)] as [
    Document.Parsed,
    Document.Parsed?,
  ];
  // Python's parsers need no space between a closing quote or bracket and a comment.
  const error = document.errors.find(({ message }) => !message.startsWith("Comments must be separated"));
  if (error) {
    const offset = startOfFault(document, error.pos[0]);
    const line = source.slice(lines.lineStarts[lineAt(offset) - 1], lines.lineStarts[lineAt(offset)]);
    throw faultAt(offset, slips.find(([shape]) => shape.test(line))?.[1] ?? error.code);
  }
  if (second) throw faultAt(second.range[0], "MULTIPLE_DOCUMENTS");
  if (source.includes("&") && isEndless(document)) throw tooComplex(path);
  try {
    return { value: document.toJS(), source, document, lineAt };
  } catch (fault) {
    // Only aliases can fail here: one with no anchor, or so many that they would exhaust memory.
    if (/excessive alias/i.test(errorMessage(fault))) throw tooComplex(path);
    throw faultAt(Math.max(0, source.search(/(?<=\s)\*/)), "BAD_ALIAS");
  }
}

/** Each key that its mapping already holds, outer mappings first. */
export function repeatedKeysIn({ document, lineAt }: YamlFile): RepeatedKey[] {
  const repeated: RepeatedKey[] = [];
  visit(document, {
    Map(_, map): void {
      const seen = new Set<string>();
      for (const { key } of map.items) {
        if (!isScalar(key) || typeof key.value !== "string") continue;
        const offset = key.range?.[0] ?? 0;
        if (seen.has(key.value)) repeated.push({ key: key.value, line: lineAt(offset), offset });
        seen.add(key.value);
      }
    },
  });
  return repeated;
}
