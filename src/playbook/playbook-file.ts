import { join } from "node:path";
import { isNode } from "yaml";
import * as z from "zod/mini";
import { readYamlFile, repeatedKeysIn, type YamlFile } from "../system/files/yaml-file.ts";
import { asObject } from "../system/json.ts";
import { packageRoot } from "../system/package-root.ts";
import { Problem } from "../system/problem.ts";
import { playbookText } from "../text/catalog.ts";
import type { Message } from "../text/message.ts";

export type Level = 1 | 2 | 3;
export type Ranges<Name extends string> = Record<Name, { min: number; max: number; integer?: boolean }>;
type KeyPath = PropertyKey[];

/** One of the code's registered names, however its letters are cased. */
export function nameSchema<const Name extends string>(names: readonly [Name, ...Name[]]): z.ZodMiniType<Name> {
  return z.pipe(z.string().check(z.trim(), z.toLowerCase()), z.enum(names));
}

export function thresholdsSchema<Name extends string>(
  ranges: Ranges<Name>,
): z.ZodMiniType<Partial<Record<Name, number>> | null | undefined> {
  const shape = Object.entries<Ranges<Name>[Name]>(ranges).map(([name, { min, max, integer }]) => [
    name,
    z.optional((integer ? z.int() : z.number()).check(z.gte(min), z.lte(max))),
  ]);
  return z.nullish(z.strictObject(Object.fromEntries(shape))) as z.ZodMiniType<
    Partial<Record<Name, number>> | null | undefined
  >;
}

function reasonFor(issue: z.core.$ZodIssue): Message {
  const key = String(issue.path.findLast((part) => typeof part === "string") ?? "playbook");
  switch (issue.code) {
    case "unrecognized_keys":
      return playbookText.unknownKey({ key: String(issue.keys[0]) });
    case "invalid_value":
      return playbookText.notOneOf({ key, allowed: issue.values.join(", ") });
    case "too_small":
      return playbookText.tooSmall({ key, limit: Number(issue.minimum) });
    case "too_big":
      return playbookText.tooBig({ key, limit: Number(issue.maximum) });
    default:
      return playbookText.wrongType({ key, expected: "expected" in issue ? String(issue.expected) : "?" });
  }
}

/** A playbook's YAML, able to say on which line a fault lies. */
export class PlaybookFile {
  readonly level: Level;
  readonly #path: string;
  readonly #yaml: YamlFile;

  constructor(path: string) {
    this.#path = path;
    this.#yaml = readYamlFile(path);
    const [repeated] = repeatedKeysIn(this.#yaml).sort((a, b) => a.line - b.line);
    if (repeated) throw this.#faultAt(repeated.line, playbookText.repeated({ name: repeated.key }));
    this.parse(z.object({ level: z.optional(z.number()) }));
    this.level = this.parse(z.object({ level: z.literal([1, 2, 3]) })).level;
  }

  static shipped(level: Level): PlaybookFile {
    return new PlaybookFile(join(packageRoot(), "playbooks", `level-${level}.yaml`));
  }

  parse<Value>(schema: z.ZodMiniType<Value>): Value {
    const parsed = schema.safeParse(asObject(this.#yaml.value));
    if (parsed.success) return parsed.data;
    // A misspelt key also makes the right one missing; the misspelling is the cause.
    const { issues } = parsed.error;
    const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? (issues[0] as z.core.$ZodIssue);
    throw this.fault(
      [...issue.path, ...(issue.code === "unrecognized_keys" ? issue.keys.slice(0, 1) : [])],
      reasonFor(issue),
    );
  }

  /** Points at the node under `keys`, or at the nearest one above it that exists. */
  fault(keys: KeyPath, reason: Message): Problem {
    const node = this.#yaml.document.getIn(keys, true);
    if (!isNode(node) && keys.length > 0) return this.fault(keys.slice(0, -1), reason);
    return this.#faultAt(this.#yaml.lineAt((isNode(node) && node.range?.[0]) || 0), reason);
  }

  #faultAt(line: number, reason: Message): Problem {
    return new Problem("usage", "bad_playbook", playbookText.rejected({ path: this.#path, line, reason }));
  }
}
