import { once } from "node:events";
import net from "node:net";

export const HOST = "127.0.0.1";

export async function serve(options, listener) {
  const server = net.createServer(options, listener).listen(0, HOST);
  await once(server, "listening");
  return { server, port: server.address().port };
}

export function event(emitter, name) {
  return new Promise((resolve) => emitter.once(name, (...args) => resolve(args)));
}

export function stop(server) {
  return new Promise((resolve) => server.close(resolve));
}

export function record(socket) {
  const log = [];
  for (const name of ["connect", "ready", "end", "finish", "timeout"])
    socket.on(name, () => log.push(name));
  socket.on("error", (error) => log.push(`error ${error.code} ${error.syscall}`));
  socket.on("close", (hadError) => log.push(`close ${hadError}`));
  return log;
}

export function attempt(work) {
  try {
    console.log(work());
  } catch (error) {
    console.log(error.name, error.code, error.message);
  }
}
