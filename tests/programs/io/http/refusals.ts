import http from "node:http";
import net from "node:net";
import { pipeline } from "node:stream/promises";
import { event, HOST, serve, stop, tidy } from "./kit.ts";

/** A handler that stops reading its request can still answer it. */
async function leavingEarly() {
  const { server, port } = await serve({}, async (request, response) => {
    for await (const chunk of request) if (chunk.length > 2) break;
    console.log("left", request.destroyed, request.socket);
    response.writeHead(413, { connection: "close" }).end();
  });
  const socket = net.connect(port, HOST).setEncoding("latin1");
  socket.write("POST / HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\nabcd");
  console.log(tidy((await event(socket, "data"))[0]));
  socket.destroy();
  await stop(server);
}

async function failingUpload() {
  const { server, port } = await serve({}, () => {});
  const request = http.request({ host: HOST, port, method: "POST" }).on("error", () => {});
  const closed = event(request, "close");
  async function* body() {
    yield "a";
    await event(server, "request");
    throw new Error("no more");
  }
  await pipeline(body(), request).catch((error) => console.log(error.message, request.aborted));
  await closed;
  await stop(server);
}

export async function refusals() {
  await leavingEarly();
  await failingUpload();
}
