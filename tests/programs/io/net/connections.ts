import { mkdtempSync, existsSync, rmSync } from "node:fs";
import net from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { event, HOST, record, serve, stop } from "./kit.ts";

async function echo() {
  const { server, port } = await serve((socket) => socket.pipe(socket));
  const client = net.connect(port, HOST);
  const log = record(client);
  console.log(client.readyState, client.pending, client.write("héllo "), client.bytesWritten);
  client.cork();
  client.write("6162", "hex");
  client.write(Buffer.from(" 😀 "));
  client.write("é", "latin1");
  client.end();
  await event(client, "connect");
  console.log(
    client.remoteAddress,
    client.remoteFamily,
    client.remotePort === port,
    client.localAddress,
  );
  const chunks = [];
  client.on("data", (chunk) => chunks.push(chunk));
  await event(client, "close");
  console.log(
    Buffer.concat(chunks),
    log,
    client.bytesRead,
    client.bytesWritten,
    client.remoteAddress,
  );
  await stop(server);
}

async function halfOpen() {
  const { server, port } = await serve({ allowHalfOpen: true }, (socket) => {
    let size = 0;
    socket
      .on("data", (chunk) => (size += chunk.length))
      .on("end", () => socket.end(`${size} ${socket.readyState}`));
  });
  console.log(await text(net.connect(port, HOST).end("x".repeat(300000))));
  await stop(server);
}

async function backPressure() {
  const { server, port } = await serve();
  const client = net.connect(port, HOST);
  const [[peer]] = await Promise.all([event(server, "connection"), event(client, "connect")]);
  const block = Buffer.alloc(1 << 25, "abc");
  console.log(client.write(block), client.writableNeedDrain);
  await new Promise((resolve) => setTimeout(resolve, 50));
  console.log("held back", peer.readableLength < 1 << 18, client.writableLength > 0);
  client.on("drain", () => client.end());
  const chunks = await peer.toArray();
  console.log(Buffer.concat(chunks).equals(block));
  await stop(server);
}

async function reset() {
  const { server, port } = await serve((socket) =>
    socket.once("data", () => socket.resetAndDestroy()),
  );
  const client = net.connect(port, HOST);
  const log = record(client);
  client.write("x");
  await event(client.resume(), "close");
  console.log(log);
  await stop(server);
}

async function writeAfterEnd() {
  const { server, port } = await serve((socket) => socket.end());
  const client = net.connect(port, HOST).resume();
  await event(client, "close");
  const [error] = await new Promise((resolve) => client.write("x", (...args) => resolve(args)));
  console.log(error.code, error.message);
  await stop(server);
}

async function timeoutsAndLimits() {
  const { server, port } = await serve((socket) => socket.resume());
  server.maxConnections = 1;
  const client = net.connect(port, HOST);
  await event(server, "connection");
  const extra = net.connect(port, HOST).resume();
  console.log(Object.keys((await event(server, "drop"))[0]));
  await event(extra, "close");
  await event(client.setTimeout(20), "timeout");
  console.log(
    client.timeout,
    client.destroyed,
    await new Promise((resolve) => server.getConnections((_, count) => resolve(count))),
  );
  client.destroy();
  await stop(server);

  const abandoned = net.connect({ port, host: HOST, signal: AbortSignal.abort() });
  console.log((await event(abandoned, "error"))[0].name);
}

async function atPath() {
  const folder = mkdtempSync(join(tmpdir(), "net-"));
  const path = join(folder, "socket");
  const server = net.createServer((socket) => socket.end(`${socket.remoteAddress}`)).listen(path);
  console.log(server.address() === path, await text(net.connect(path)));
  await stop(server);
  console.log(existsSync(path));
  rmSync(folder, { recursive: true });
}

async function ownBuffer() {
  const { server, port } = await serve((socket) => socket.end("0123456789"));
  const buffer = Buffer.alloc(4);
  const pieces = [];
  function callback(length) {
    setImmediate(() => {
      pieces.push(buffer.toString("latin1", 0, length));
      client.resume();
    });
    return false;
  }
  const client = net.connect({ port, host: HOST, onread: { buffer, callback } });
  await event(client, "close");
  console.log(pieces);
  await stop(server);
}

export async function connections() {
  await ownBuffer();
  await echo();
  await halfOpen();
  await backPressure();
  await reset();
  await writeAfterEnd();
  await timeoutsAndLimits();
  await atPath();
}
