import { once } from "node:events";
import http from "node:http";
import net from "node:net";

export const HOST = "127.0.0.1";

export function event(emitter, name) {
  return new Promise((resolve) => emitter.once(name, (...args) => resolve(args)));
}

export async function start(server) {
  await once(server.listen(0, HOST), "listening");
  return { server, port: server.address().port };
}

export function serve(options, listener) {
  return start(http.createServer(options, listener));
}

export function stop(server) {
  return new Promise((resolve) => server.close(resolve));
}

export function tidy(text) {
  return JSON.stringify(
    text.replace(/Date: \w+, \d\d \w+ \d{4} [\d:]+ GMT/g, "Date").replace(/127.0.0.1:\d+/g, "HOST"),
  );
}

/** Sends the pieces in packets of their own, and gives all that comes back. */
export async function exchange(port, pieces, ends = true) {
  const socket = net.connect({ port, host: HOST, noDelay: true }).setEncoding("latin1");
  let answer = "";
  socket.on("data", (text) => (answer += text)).on("error", () => {});
  const closed = event(socket, "close");
  for (const piece of [pieces].flat()) {
    await new Promise((resolve) => socket.write(piece, "latin1", resolve));
    if (Array.isArray(pieces)) await new Promise(setImmediate);
  }
  if (ends) socket.end();
  await closed;
  return tidy(answer);
}

export function failure(work) {
  try {
    work();
    return "no error";
  } catch (error) {
    return `${error.name} ${error.code} ${error.message}`;
  }
}

export function record(log, name, emitter, events) {
  for (const each of events.split(" "))
    emitter.on(each, (value) =>
      log.push(`${name} ${each}${value instanceof Error ? ` ${value.code} ${value.message}` : ""}`),
    );
}
