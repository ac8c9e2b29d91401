import { SampleDesktopRoom } from "../../src/demo/sample-desktop-room.ts";
import { logTurn } from "../../src/demo/sample-logs.ts";
import { SampleProfile, sampleConversation } from "../../src/demo/sample-profile.ts";
import { sandbox } from "./sandbox.ts";

/** A sample home with one Desktop room: a healthy `editor`, and a `writer` whose last turn overflowed. */
export function sampleRoom({
  name = "編輯室",
  history = sampleConversation(140, 4000),
  turn = { outcome: "overflow", tokens: 145_000 },
  ...options
} = {}) {
  const box = sandbox();
  new SampleProfile(box.root, "default", options);
  const [writer, editor] = ["writer", "editor"].map((profile) => new SampleProfile(box.root, profile, options));
  const room = new SampleDesktopRoom({ name, members: [writer, editor] });
  const oldId = room.addSession(writer);
  writer.addMessages(oldId, history, Date.now() - 3_600_000);
  room.addTurn(writer, oldId, turn.outcome ? { reply: null } : {});
  logTurn(writer, oldId, turn);
  const editorId = room.addSession(editor);
  room.addTurn(editor, editorId);
  logTurn(editor, editorId);
  room.writeMirror(box.root);
  const rotateArguments = ["repair", "--action", "rotate", "--member", "writer", "--no-marker", "--yes"];
  const rotate = (...more) => box.json([...rotateArguments, ...more]);
  return { ...box, room, writer, editor, oldId, editorId, title: `Group: ${room.id}`, rotateArguments, rotate };
}
