import { accessSync, constants, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import writeFileAtomic from "write-file-atomic";
import { type DataPath, dataAt, leafPaths, withDataAt } from "../../system/data-path.ts";
import { storageProblem } from "../../system/files/storage-problem.ts";
import type { YamlFile } from "../../system/files/yaml-file.ts";
import { type Splice, spelledDepth, spliceToCopy, spliceToSet } from "../../system/files/yaml-splice.ts";
import { asObject, type JsonObject } from "../../system/json.ts";
import { Problem } from "../../system/problem.ts";
import { settingsText } from "../../text/catalog.ts";
import type { Profile } from "../home.ts";
import { type BuildTraits, traitsOf } from "./build-traits.ts";
import { readConfigFile } from "./config-file.ts";
import { withModelIdsAsWritten } from "./profile-files.ts";

/** A new value for one setting. It may hold a secret. */
export interface SettingEdit {
  path: DataPath;
  value: unknown;
}

const bom = "\uFEFF";

/** Hermes reads a blank setting as a missing one, and may drop it when it saves the file. */
const sameValue = (a: unknown, b: unknown): boolean => isDeepStrictEqual(a ?? "", b ?? "");

/** One version of a config.yaml, to the byte. Each edit is parsed again, and must have changed nothing else. */
export class ConfigText {
  readonly path: string;
  /** With its BOM and its own line ends. */
  readonly text: string;
  readonly file: YamlFile;
  readonly #parser: BuildTraits["parser"];

  constructor(path: string, text: string, parser: BuildTraits["parser"]) {
    this.path = path;
    this.text = text;
    this.#parser = parser;
    this.file = readConfigFile(path, parser, text.replace(/^\uFEFF/, ""));
  }

  static of(profile: Profile): ConfigText {
    const path = join(profile.dir, "config.yaml");
    const { parser } = traitsOf(profile);
    // It names a file that is missing, too large or not UTF-8.
    readConfigFile(path, parser);
    return new ConfigText(path, readFileSync(path, "utf8"), parser);
  }

  /** As `ProfileFiles` has them. */
  get settings(): JsonObject {
    // On a copy, as it changes the document.
    return asObject(
      withModelIdsAsWritten({ ...this.file, document: this.file.document.clone() as YamlFile["document"] }),
    );
  }

  at(path: DataPath): unknown {
    return dataAt(this.file.value, path);
  }

  agreesWith(other: ConfigText, path: DataPath): boolean {
    return sameValue(this.at(path), other.at(path));
  }

  /** The settings of `earlier` that have another value here, or none. */
  departuresFrom(earlier: ConfigText): DataPath[] {
    return leafPaths(earlier.file.value).filter((path) => !this.agreesWith(earlier, path));
  }

  with({ path, value }: SettingEdit): ConfigText {
    if (sameValue(this.at(path), value)) return this;
    const id = this.at(["model"]);
    // `model: ID` is short for a section, and the id must outlast the section's other keys being set.
    if (path[0] === "model" && path.length > 1 && id && typeof id === "string")
      return this.with({ path: ["model"], value: withDataAt({ default: id }, path.slice(1), value) });
    const edited = this.#spliced(spliceToSet(this.file, path, value), path, value);
    if (edited) return edited;
    throw new Problem("refused", "setting_shared", settingsText.notAlone({ path: this.path, setting: path.join(".") }));
  }

  /** Takes back the edits at `paths` that made `after` out of `before`, and keeps all that was edited since. */
  without(paths: DataPath[], before: ConfigText, after: ConfigText): ConfigText {
    if (this.text === after.text) return new ConfigText(this.path, before.text, this.#parser);
    return paths.reduceRight<ConfigText>((config, path) => config.#withoutOne(path, before, after), this);
  }

  /** Atomic. A symlink is followed, and the mode and the owner stay. */
  save(path: string = this.path): void {
    try {
      writeFileAtomic.sync(path, this.text, existsSync(path) ? {} : { mode: 0o600 });
    } catch (error) {
      throw storageProblem(error, path) ?? error;
    }
  }

  /** Replacing the file would get round its being read-only. */
  assertWritable(): void {
    try {
      accessSync(this.path, constants.W_OK);
    } catch {
      throw new Problem("refused", "config_read_only", settingsText.readOnly({ path: this.path }));
    }
  }

  #withoutOne(path: DataPath, before: ConfigText, after: ConfigText): ConfigText {
    if (this.agreesWith(before, path)) return this;
    const values = { path: this.path, setting: path.join(".") };
    if (!this.agreesWith(after, path))
      throw new Problem("refused", "setting_changed", settingsText.changedSince(values));
    // Sections that were added for the value go with it, unless something else has been put in them.
    const added = path.map((_, index) => path.slice(0, index + 1)).slice(spelledDepth(before.file, path));
    const whole = added.find((each) => this.agreesWith(after, each)) ?? path;
    const value = before.at(whole);
    return (
      this.#spliced(spliceToCopy(this.file, before.file, whole), whole, value) ??
      this.with({ path: whole, value: value ?? null })
    );
  }

  /** Null unless the result differs from this in that one value alone. */
  #spliced(splice: Splice | null, path: DataPath, value: unknown): ConfigText | null {
    if (!splice) return null;
    const shift = this.text.startsWith(bom) ? bom.length : 0;
    const inserted = splice.text.replaceAll("\n", /\r\n|\r|\n/.exec(this.text)?.[0] ?? "\n");
    const text = this.text.slice(0, splice.start + shift) + inserted + this.text.slice(splice.end + shift);
    try {
      const edited = new ConfigText(this.path, text, this.#parser);
      return isDeepStrictEqual(edited.file.value, withDataAt(this.file.value, path, value)) ? edited : null;
    } catch (error) {
      if (error instanceof Problem) return null;
      throw error;
    }
  }
}
