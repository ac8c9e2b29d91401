import { expect, onTestFinished, test, vi } from "vitest";
import { cachedView } from "../../src/dashboard/cached-view.ts";

test("the view is built again only after a change, or once it has aged", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  let stamp = "a";
  const build = vi.fn(async () => ({ headline: stamp }));
  const view = cachedView({ fingerprint: () => stamp, build });

  const [first] = await Promise.all([view(), view()]);
  vi.advanceTimersByTime(30_000);
  await view();
  expect(build).toHaveBeenCalledTimes(1);

  vi.advanceTimersByTime(31_000);
  expect((await view()).etag).toBe(first.etag);
  expect(build).toHaveBeenCalledTimes(2);

  stamp = "b";
  expect((await view()).etag).not.toBe(first.etag);
});
