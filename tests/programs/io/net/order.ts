import { AsyncLocalStorage } from "node:async_hooks";
import net from "node:net";
import { event, HOST, serve } from "./kit.ts";

export async function order() {
  const { server, port } = await serve((socket) => socket.unref().write("x"));
  const storage = new AsyncLocalStorage();
  const client = storage.run("context", () => net.connect(port, HOST));
  const log = [];
  client.on("close", () => log.push("close"));
  client.on("data", () => {
    log.push(storage.getStore());
    client.destroy();
    setTimeout(() => log.push("timer"), 0);
    setImmediate(() => log.push("immediate"));
    queueMicrotask(() => log.push("microtask"));
    process.nextTick(() => log.push("tick"));
  });
  await event(client, "close");
  console.log(log);

  process.once("SIGUSR2", (name) => {
    console.log(name);
    // Nothing else keeps the process alive.
    server.unref();
  });
  process.on("beforeExit", () => console.log("before exit", server.listening));
  process.kill(process.pid, "SIGUSR2");
}
