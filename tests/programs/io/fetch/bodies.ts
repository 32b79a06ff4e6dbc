// Streaming, aborting, and the reuse of connections.

import { AsyncLocalStorage } from "node:async_hooks";
import { once } from "node:events";
import { buffer } from "node:stream/consumers";
import { setImmediate, setTimeout } from "node:timers/promises";
import { keptAlive, report, serve, streaming } from "./kit.ts";

const MEGABYTE = Buffer.alloc(1 << 20, "a");
/** More than the system's buffers hold. */
const FLOOD = 24;

/** A response that has begun and never ends, and the moment at which the server sees it dropped. */
async function hanging(init) {
  let dropped;
  const origin = await serve((_request, response) => {
    dropped = once(response, "close");
    response.write("begun");
  });
  return { response: await fetch(origin, init), dropped };
}

/** Sequential requests, each after the last has freed its connection. */
async function connectionsUsed(headers) {
  const sockets = new Set();
  const origin = await serve((request, response) => {
    sockets.add(request.socket);
    response.writeHead(200, headers).end("a");
  });
  for (let i = 0; i < 3; i++) {
    await (await fetch(origin)).text();
    await setImmediate();
    await setImmediate();
  }
  return sockets.size;
}

async function slowReader() {
  let written = 0;
  const origin = await serve(async (_request, response) => {
    for (; written < FLOOD; written++) if (!response.write(MEGABYTE)) await once(response, "drain");
    response.end();
  });
  const response = await fetch(origin);
  await setTimeout(100);
  const isHeldBack = written < FLOOD;
  let size = 0;
  for await (const chunk of response.body) size += chunk.length;
  return [isHeldBack, size];
}

async function echoInTurns() {
  const origin = await serve((request, response) => request.pipe(response));
  const { readable, writable } = new TransformStream();
  const writer = writable.getWriter();
  writer.write(Buffer.from("one"));
  const reader = (await fetch(origin, { ...streaming(), body: readable })).body.getReader();
  const first = await reader.read();
  writer.write(Buffer.from("two"));
  const second = await reader.read();
  writer.close();
  const chunks = [first.value, second.value];
  return [chunks.map((chunk) => `${chunk.constructor.name} ${chunk}`), await reader.read()];
}

async function uploadForm() {
  const origin = await serve(async (request, response) => {
    response.setHeader("content-type", request.headers["content-type"]);
    response.end(await buffer(request));
  });
  const body = new FormData();
  body.append("text", "é");
  body.append("file", new Blob([MEGABYTE]), "big");
  const response = await fetch(origin, { method: "POST", body });
  const form = await response.clone().formData();
  return [form.get("text"), form.get("file").size, (await response.blob()).size];
}

export async function testBodies() {
  await report({
    slowReader,
    echoInTurns,
    uploadForm,
    reused: () => connectionsUsed({}),
    toldToClose: () => connectionsUsed({ connection: "close" }),
    aboutToExpire: () => connectionsUsed({ "keep-alive": "timeout=1" }),
    async together() {
      const origin = await serve((request, response) => response.end(request.url));
      const paths = Array.from({ length: 20 }, (_, index) => `/${index}`);
      return (await Promise.all(paths.map(async (p) => (await fetch(origin + p)).text()))).join("");
    },
    async keepsContext() {
      const origin = await serve((_request, response) => response.end());
      const storage = new AsyncLocalStorage();
      const seenAfter = () => fetch(origin).then(() => storage.getStore());
      return [await storage.run(1, seenAfter), await storage.run(2, seenAfter)];
    },
    async cancelled() {
      const { response, dropped } = await hanging();
      await response.body.cancel();
      return keptAlive(dropped);
    },
    async abortedInBody() {
      const controller = new AbortController();
      const { response } = await hanging({ signal: controller.signal });
      const text = response.text();
      controller.abort();
      return text;
    },
    async abortedWhileIdle() {
      const controller = new AbortController();
      const { response } = await hanging({ signal: controller.signal });
      const closed = response.body.getReader().closed;
      controller.abort("why");
      return closed;
    },
    async abortedBeforeAnswer() {
      const controller = new AbortController();
      const origin = await serve(() => controller.abort(new RangeError("mine")));
      return fetch(origin, { signal: controller.signal });
    },
    timedOut: async () => fetch(await serve(() => {}), { signal: AbortSignal.timeout(20) }),
    async droppedInBody() {
      let socket;
      const origin = await serve((request, response) => {
        socket = request.socket;
        response.write("begun");
      });
      const response = await fetch(origin);
      socket.resetAndDestroy();
      return response.text();
    },
  });
}
