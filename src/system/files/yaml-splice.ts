import type { YAMLMap, YAMLSeq } from "yaml";
import { isAlias, isCollection, isMap, isPair, isScalar, type Pair, type ParsedNode, stringify } from "yaml";
import { type DataPath, dataAt, withDataAt } from "../data-path.ts";
import { isObject } from "../json.ts";
import type { YamlFile } from "./yaml-file.ts";

// Printing a parsed document again would re-indent, re-quote and re-wrap all of it. These name the few characters to replace.

/** Offsets count in the file's `source`. Lines of `text` end in LF. */
export interface Splice {
  start: number;
  end: number;
  text: string;
}

type Collection = YAMLMap.Parsed | YAMLSeq.Parsed;
type Item = Pair<ParsedNode, ParsedNode | null> | ParsedNode;

const nodeOf = (item: Item): ParsedNode | null => (isPair(item) ? item.value : item);
const startOf = (item: Item): number => (isPair(item) ? item.key : item).range[0];
const isBlank = (node: ParsedNode | null): boolean => !node || node.range[0] === node.range[1];
const isBlock = (node: unknown): node is Collection => isCollection(node) && !node.flow;
const lineStart = (source: string, offset: number): number => source.slice(0, offset).lastIndexOf("\n") + 1;
const lineEnd = (source: string, offset: number): number => offset + source.slice(offset).search(/\r?\n|$/);

/** Where the item's value may begin: after its colon, if it has a key. */
function valueStart(source: string, item: Item): number {
  return isPair(item) ? source.indexOf(":", item.key.range[1]) + 1 : item.range[0];
}

/** Before any comment or blank line that follows the item. */
function endOf(source: string, item: Item): number {
  const node = nodeOf(item);
  if (!node || isBlank(node)) return valueStart(source, item);
  if (isBlock(node)) return endOf(source, node.items.at(-1) as Item);
  return source.slice(0, node.range[1]).trimEnd().length;
}

/** The entries along `path`, for as far as the file spells them out. */
function entriesAlong({ document }: YamlFile, path: DataPath): { parent: Collection; item: Item }[] {
  const entries = [];
  let parent = document.contents;
  for (const key of path) {
    if (!isCollection(parent)) break;
    const item: Item | undefined = isMap(parent)
      ? parent.items.findLast((pair) => isScalar(pair.key) && pair.key.value === key)
      : parent.items[Number(key)];
    if (!item) break;
    entries.push({ parent, item });
    parent = nodeOf(item);
  }
  return entries;
}

const asBlock = (value: unknown): string =>
  stringify(value, { version: "1.1", lineWidth: 0, aliasDuplicateObjects: false }).trimEnd();

/** On one line, and in the quotes of the value that it replaces. */
function asInline(value: unknown, inFlow: boolean, replaced?: unknown): string {
  if (Array.isArray(value)) return `[${value.map((each) => asInline(each, true)).join(", ")}]`;
  if (isObject(value)) return `{${inlinePairs(value)}}`;
  if (typeof value !== "string") return asBlock(value);
  const style = isScalar(replaced) ? replaced.type : undefined;
  if (style === "QUOTE_SINGLE") return `'${value.replaceAll("'", "''")}'`;
  // Inside brackets, Python's parsers differ on what a colon means.
  const harmless = inFlow ? /^\w[\w./@+-]*$/ : /^\w[\w./@:+-]*$/;
  return style !== "QUOTE_DOUBLE" && harmless.test(value) && asBlock(value) === value ? value : JSON.stringify(value);
}

function inlinePairs(mapping: object): string {
  const pairs = Object.entries(mapping).map(([key, value]) => `${asInline(key, true)}: ${asInline(value, true)}`);
  return pairs.join(", ");
}

function addition(source: string, parent: Collection, key: string | number, value: unknown): Splice {
  const last: Item | undefined = parent.items.at(-1);
  if (parent.flow || !last) {
    const start = last ? endOf(source, last) : parent.range[0] + 1;
    const text = isMap(parent) ? inlinePairs({ [key]: value }) : asInline(value, true);
    return { start, end: start, text: last ? `, ${text}` : text };
  }
  const first = isMap(parent) ? startOf(last) : parent.range[0];
  const indent = " ".repeat(first - lineStart(source, first));
  const start = lineEnd(source, endOf(source, last));
  const text = `\n${asBlock(isMap(parent) ? { [key]: value } : [value])}`.replaceAll("\n", `\n${indent}`);
  return { start, end: start, text };
}

function replacement(source: string, item: Item, text: string): Splice {
  const node = nodeOf(item);
  const end = endOf(source, item);
  if (isPair(item) && (isBlank(node) || isBlock(node)))
    return { start: valueStart(source, item), end, text: ` ${text}` };
  return { start: node?.range[0] ?? end, end, text };
}

/** Sets a value, and adds whichever keys on the way to it are missing. */
export function spliceToSet(file: YamlFile, path: DataPath, value: unknown): Splice {
  const { source, document } = file;
  const entries = entriesAlong(file, path);
  const deepest = entries.at(-1);
  const node = deepest ? nodeOf(deepest.item) : document.contents;
  const wanted = dataAt(withDataAt(file.value, path, value), path.slice(0, entries.length));
  const next = path[entries.length];
  if (next !== undefined && isCollection(node)) return addition(source, node, next, dataAt(wanted, [next]));
  if (!deepest) {
    const text = `${/[^\n]$/.test(source) ? "\n" : ""}${asBlock(wanted)}\n`;
    return { start: source.length, end: source.length, text };
  }
  // The other keys go on following the anchor.
  if (typeof next === "string" && isAlias(node))
    return replacement(
      source,
      deepest.item,
      `{<<: *${node.source}, ${inlinePairs({ [next]: dataAt(wanted, [next]) })}}`,
    );
  return replacement(source, deepest.item, asInline(wanted, deepest.parent.flow === true, node));
}

function entryAt(file: YamlFile, path: DataPath): { parent: Collection; item: Item } | undefined {
  return entriesAlong(file, path)[path.length - 1];
}

/** How many keys of `path` lead through collections that the file spells out, and that have entries. */
export function spelledDepth(file: YamlFile, path: DataPath): number {
  const filled = entriesAlong(file, path).map(({ item }) => nodeOf(item));
  return filled.filter((node) => isCollection(node) && node.items.length > 0).length;
}

function removal(source: string, parent: Collection, item: Item): Splice {
  const items: Item[] = parent.items;
  const [previous, next] = [-1, 1].map((offset) => items[items.indexOf(item) + offset]);
  const end = endOf(source, item);
  if (parent.flow && previous) return { start: endOf(source, previous), end, text: "" };
  if (next && !previous && (parent.flow || isMap(parent)))
    return { start: startOf(item), end: startOf(next), text: "" };
  if (parent.flow) return { start: startOf(item), end, text: "" };
  const above = source.slice(0, lineStart(source, startOf(item))).replace(/\r?\n$/, "");
  return { start: above.length, end: lineEnd(source, end), text: "" };
}

/** Gives a value the very characters that it has in `model`, or removes it if it has none there. */
export function spliceToCopy(file: YamlFile, model: YamlFile, path: DataPath): Splice | null {
  const [own, wanted] = [file, model].map((each) => entryAt(each, path));
  if (!own) return null;
  if (!wanted) return removal(file.source, own.parent, own.item);
  const text = model.source.slice(valueStart(model.source, wanted.item), endOf(model.source, wanted.item));
  return {
    start: valueStart(file.source, own.item),
    end: endOf(file.source, own.item),
    text: text.replaceAll("\r\n", "\n"),
  };
}
