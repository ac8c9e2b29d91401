import { expect, test } from "vitest";
import { desktopHome } from "./desktop-home.ts";

test("a room is still listed when all that is left of it is a retired session", async () => {
  const home = desktopHome();
  const retire =
    "UPDATE sessions SET title = 'Retired 2027-01-02 x', end_reason = 'compression', ended_at = ? WHERE id = ?";
  home.sql(retire, Date.now() / 1000, home.turn(60));
  expect(await home.seat()).toMatchObject({ profile: "writer", sessions: [] });
});
