import { join } from "node:path";
import fs from "fs-extra";
import { buildGrowth, growths } from "./growth.ts";
import { members, Scene } from "./scene.ts";
import { buildShape, shapes } from "./shapes.ts";

// A program of its own, since a parent that has grown large is slow to start the processes that it times.
// NAME is a shape, `large`, or a growth input and its amount, such as `profiles-200`.
const [dir = "", name = "", seed = "", hermes = "", files = "{}"] = process.argv.slice(2);
const [axis = "", amount] = name.split("-");
const growth = amount ? growths[axis] : undefined;
const scene = new Scene(dir, `${seed} ${name}`, growth?.countsBots ? Number(amount) : members.length);
for (const bot of [scene.owner, ...scene.bots])
  for (const [file, text] of Object.entries<string>(JSON.parse(files))) bot.writeFile(file, text);
if (growth) await buildGrowth(scene, growth, Number(amount));
else if (name === "large") await buildShape(scene, shapes.busy, 12, hermes);
else await buildShape(scene, shapes[name as keyof typeof shapes], 1, hermes);
scene.room.writeMirror(scene.root);
await fs.writeJson(join(dir, "sessions.json"), Object.fromEntries(scene.bots.map((bot) => [bot.name, bot.sessionId])));
