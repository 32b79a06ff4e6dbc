import { createHash } from "node:crypto";
import { once } from "node:events";
import net from "node:net";
import { duplexPair } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
import tls from "node:tls";
import { root } from "./fixtures.ts";
import { closed, dial, dialPlainly, IDENTITY, serving, textOf } from "./harness.ts";

const CHUNK = Buffer.alloc(1 << 20, "0123456");

async function orderOfEvents() {
  const server = tls.createServer(IDENTITY, (socket) => socket.end("hello"));
  await serving(server, async (port) => {
    const events = [];
    const client = dial(port);
    for (const name of ["connect", "ready", "secure", "secureConnect", "data", "end", "finish"]) {
      client.on(name, () => events.push(name));
    }
    client.once("data", () => console.log(client.remotePort === port, client.remoteAddress));
    console.log(client.connecting, client.secureConnecting, client instanceof net.Socket);
    console.log(await closed(client), events.join());
  });
}

async function halfClose(maxVersion) {
  const server = tls.createServer({ ...IDENTITY, allowHalfOpen: true }, async (socket) => {
    const question = await textOf(socket);
    await nextTurn();
    socket.end(`${question} and its answer`);
  });
  await serving(server, async (port) => {
    console.log(maxVersion, await textOf(dial(port, { maxVersion }).end("a question")));
  });
}

/** A writer must be held back while nobody reads, and then lose nothing. */
async function backPressure() {
  const server = tls.createServer(IDENTITY);
  await serving(server, async (port) => {
    const client = dial(port);
    const [reader] = await once(server, "secureConnection");
    for (let i = 0; i < 16; i++) client.write(CHUNK);
    client.resume().end();
    for (let i = 0; i < 20; i++) await nextTurn();
    console.log("held back", client.writableLength > 0, reader.readableLength < CHUNK.length);
    const hash = createHash("sha1");
    for await (const chunk of reader) hash.update(chunk);
    console.log(hash.digest("hex"));
  });
}

async function startTls() {
  const server = net.createServer(async (plain) => {
    console.log(`${await once(plain, "data")}`);
    plain.write("go ahead");
    const secure = new tls.TLSSocket(plain, { isServer: true, ...IDENTITY });
    secure.on("secure", () => secure.pipe(secure));
  });
  await serving(server, async (port) => {
    const plain = dialPlainly(port).setEncoding("utf8");
    plain.on("data", (text) => console.log("in the clear:", text));
    plain.write("STARTTLS");
    await once(plain, "data");
    const secure = tls.connect({ socket: plain, ca: root });
    console.log(await textOf(secure.end("echo")), secure.authorized);
    await closed(secure);
    console.log(plain.destroyed);
  });
}

async function overOtherStreams() {
  const server = tls.createServer(IDENTITY, (socket) => socket.end("through"));
  await serving(server, async (port) => {
    console.log(await textOf(tls.connect({ socket: dialPlainly(port), ca: root })));
  });
  const tunnel = tls.createServer(IDENTITY, (socket) => server.emit("connection", socket));
  await serving(tunnel, async (port) => {
    const outer = dial(port);
    await once(outer, "secureConnect");
    console.log(await textOf(tls.connect({ socket: outer, ca: root })));
  });
  const [near, far] = duplexPair();
  server.emit("connection", far);
  console.log(await textOf(tls.connect({ socket: near, ca: root })));
}

export async function streams() {
  await orderOfEvents();
  await halfClose("TLSv1.3");
  await halfClose("TLSv1.2");
  await backPressure();
  await startTls();
  await overOtherStreams();
}
