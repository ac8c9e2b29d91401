import { sha256 } from "../system/sha256.ts";
import type { Reply } from "./server.ts";
import type { View } from "./view.ts";

/** Some verdicts change with time alone, such as a turn that has been running for too long. */
const maxAgeMs = 60_000;

export interface ViewSource {
  /** Cheap, and different whenever a file behind the view is. */
  fingerprint(): string;
  build(): Promise<View>;
}

/** Builds the view again only when its files have changed, or it has aged. Requests that overlap share one build. */
export function cachedView({ fingerprint, build }: ViewSource): () => Promise<Reply> {
  let cached: { stamp: string; at: number; reply: Promise<Reply> } | undefined;
  return () => {
    // Taken before the build, so that a change made during it is noticed by the next request.
    const stamp = fingerprint();
    if (cached?.stamp !== stamp || Math.abs(Date.now() - cached.at) > maxAgeMs) {
      const reply = build().then((view) => {
        const body = JSON.stringify(view);
        return { type: "application/json", body, etag: `"${sha256(body)}"` };
      });
      cached = { stamp, at: Date.now(), reply };
    }
    return cached.reply;
  };
}
