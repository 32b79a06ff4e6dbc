import { once } from "node:events";
import net from "node:net";
import tls from "node:tls";
import { leafKey, localhost, root } from "./fixtures.ts";

export const IDENTITY = { key: leafKey, cert: localhost };

/** The messages of OpenSSL's own errors have a thread's id and a place in its source. */
export function describe(error) {
  if (error.library) return `${error.code}: ${error.reason}`;
  return error.code === "EPROTO" ? `${error.syscall} EPROTO` : `${error.code}: ${error.message}`;
}

export function show(action) {
  try {
    console.log(action());
  } catch (error) {
    console.log(error.name, describe(error));
  }
}

export function closed(emitter) {
  return new Promise((resolve) => emitter.once("close", resolve));
}

/** Runs the work with the server's port, and waits for all its connections to close. */
export async function serving(server, work) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  await work(server.address().port);
  await closed(server.close());
}

export function dial(port, options = {}) {
  return tls.connect({ port, host: "127.0.0.1", ca: root, ...options });
}

export function dialPlainly(port) {
  return net.connect(port, "127.0.0.1");
}

export async function textOf(stream) {
  let text = "";
  stream.on("data", (chunk) => (text += chunk));
  await once(stream, "end");
  return text;
}

function factsOf(socket) {
  const { authorized, authorizationError, servername, alpnProtocol } = socket;
  return `${socket.getProtocol()} ${authorized} ${authorizationError} ${servername} ${alpnProtocol}`;
}

/** The client writes at once, so the server's report shows whether that was held back. */
export async function meet(title, serverOptions, clientOptions, prepare = (_server) => {}) {
  const server = tls.createServer({ ...IDENTITY, ...serverOptions });
  prepare(server);
  const served = new Promise((resolve) => {
    server.on("tlsClientError", (error) => resolve(describe(error)));
    server.on("secureConnection", (socket) => {
      let report = factsOf(socket);
      socket.on("data", (chunk) => {
        report += ` got ${chunk}`;
        socket.end(chunk);
      });
      socket.on("error", () => {});
      socket.on("close", () => resolve(report));
    });
  });
  await serving(server, async (port) => {
    const events = [];
    const client = dial(port, clientOptions);
    client.write("secret");
    client.on("secureConnect", () => events.push(factsOf(client)));
    client.on("data", (chunk) => events.push(`got ${chunk}`));
    client.on("error", (error) => events.push(describe(error)));
    await closed(client);
    console.log(`${title}\n  client: ${events.join(", ")}\n  server: ${await served}`);
  });
}
