import { once } from "node:events";
import { connect, createServer } from "node:net";
import fs from "fs-extra";
import { onTestFinished } from "vitest";

/**
 * Points a real backend's published record at a relay, which cuts the connection in place of passing on the first
 * reply that holds `text`. `lost` says whether it has.
 */
export async function loseOneReply(recordPath, text) {
  const record = await fs.readJson(recordPath);
  const relay = { lost: false };
  const server = createServer((client) => {
    const backend = connect(record.port, "127.0.0.1");
    const cut = () => [client, backend].map((socket) => socket.destroy());
    for (const socket of [client, backend]) socket.on("error", cut).on("close", cut);
    // Compressed replies could not be recognised.
    const uncompressed = (data) => data.toString("latin1").replace(/^sec-websocket-extensions:.*\r\n/im, "");
    client.on("data", (data) => backend.write(uncompressed(data), "latin1"));
    backend.on("data", (data) => {
      if (relay.lost || !data.includes(text)) return client.write(data);
      relay.lost = true;
      cut();
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  await fs.writeJson(recordPath, { ...record, port: server.address().port });
  return relay;
}
