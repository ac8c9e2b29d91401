import { sha256 } from "../system/sha256.ts";
import { jsonReply, type Reply } from "./server.ts";
import type { View } from "./view.ts";

/** Some verdicts change with time alone, such as a turn that has been running for too long. */
const maxAgeMs = 60_000;

export interface ViewSource {
  /** Cheap, and different whenever a file behind the view is. */
  fingerprint(): string;
  build(): Promise<View>;
  /** While true, the last view is served and no file is read. */
  isHeld?(): boolean;
}

/** Builds the view again only when its files have changed, or it has aged. Requests that overlap share one build. */
export function cachedView({ fingerprint, build, isHeld }: ViewSource): () => Promise<Reply> {
  let cached: { stamp: string; at: number; reply: Promise<Reply> } | undefined;
  return () => {
    if (cached && isHeld?.()) return cached.reply;
    // Taken before the build, so that a change made during it is noticed by the next request.
    const stamp = fingerprint();
    if (cached?.stamp !== stamp || Math.abs(Date.now() - cached.at) > maxAgeMs) {
      const reply = build()
        .then(jsonReply)
        .then((json) => ({ ...json, etag: `"${sha256(json.body)}"` }));
      cached = { stamp, at: Date.now(), reply };
    }
    return cached.reply;
  };
}
