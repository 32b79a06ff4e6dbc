import { once } from "node:events";
import net from "node:net";
import tls from "node:tls";
import { closed, describe, dial, dialPlainly, IDENTITY, serving, textOf } from "./harness.ts";

async function badServer(title, answer, use = (_client) => {}) {
  const server = net.createServer((socket) => socket.once("data", () => answer(socket)));
  await serving(server, async (port) => {
    const client = dial(port);
    use(client);
    const [error] = await once(client, "error");
    console.log(title, describe(error), await closed(client));
  });
}

/** One server takes them all, and must still serve afterwards. */
async function badClients() {
  const server = tls.createServer(IDENTITY, (socket) => socket.end("still up"));
  await serving(server, async (port) => {
    for (const text of ["GET / HTTP/1.1\r\n\r\n", "hello there", "", "\x16\x03\x01\x00\x7f\x01"]) {
      const client = dialPlainly(port).on("error", () => {});
      client.resume().end(text, "latin1");
      console.log(JSON.stringify(text), describe((await once(server, "tlsClientError"))[0]));
    }
    console.log(await textOf(dial(port)));
  });
}

async function silentClient() {
  const server = tls.createServer({ ...IDENTITY, handshakeTimeout: 10 });
  await serving(server, async (port) => {
    const client = dialPlainly(port).resume();
    console.log(describe((await once(server, "tlsClientError"))[0]));
    client.end();
  });
}

export async function badPeers() {
  const speakHttp = (socket) => socket.end("HTTP/1.1 400 Bad Request\r\n\r\n");
  await badServer("not TLS", speakHttp);
  await badServer("not TLS, with a write", speakHttp, (client) => client.write("secret"));
  await badServer("hangs up", (socket) => socket.end());
  await badServer("resets", (socket) => socket.resetAndDestroy());
  await badClients();
  await silentClient();
}
