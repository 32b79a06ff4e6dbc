import http from "node:http";
import net from "node:net";
import { event, exchange, HOST, record, serve, stop } from "./kit.ts";

const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Logs the events of both sides of one request. */
async function events(name, handle, act) {
  const served = [];
  const asked = [];
  const { server, port } = await serve((request, response) => {
    record(served, "request", request, "aborted error end close");
    record(served, "response", response, "prefinish finish error close");
    handle(request, response, outgoing);
  });
  const outgoing = http.request({ host: HOST, port, method: "POST" });
  record(asked, "request", outgoing, "socket prefinish finish response abort timeout error close");
  outgoing.on("response", (response) =>
    record(asked, "response", response.resume(), "aborted error end close"),
  );
  act(outgoing);
  await event(outgoing, "close");
  await stop(server);
  await pause(5);
  console.log(name, JSON.stringify(served), JSON.stringify(asked));
}

async function endings() {
  const end = (request) => request.end("body");
  await events(
    "read",
    (request, response) => request.on("end", () => response.end("x")).resume(),
    end,
  );
  await events("unread", (_, response) => response.end("x"), end);
  await events(
    "client leaves",
    (_, __, client) => client.destroy(),
    (request) => request.write("part"),
  );
  await events(
    "client aborts",
    (_, response) => response.write("x"),
    (request) => end(request).on("response", () => request.abort()),
  );
  await events("server leaves", (_, response) => response.destroy(), end);
  await events("server stops", (_, response) => response.write("x", () => response.destroy()), end);
  await events("never sent", end, (request) => request.destroy(new Error("early")));
  await events("timeout", (_, __, client) => client.setTimeout(10, () => client.destroy()), end);
}

async function slowClients() {
  const limits = {
    headersTimeout: 50,
    requestTimeout: 500,
    connectionsCheckingInterval: 10,
    keepAliveTimeout: 20,
    keepAliveTimeoutBuffer: 0,
  };
  const { server, port } = await serve(limits, (request, response) =>
    request.on("end", () => response.end()).resume(),
  );
  const answers = [
    "",
    "GET / HTTP/1.1\r\nHo",
    "POST / HTTP/1.1\r\nHost: h\r\nContent-Length: 2\r\n\r\nx",
    "GET / HTTP/1.1\r\nHost: h\r\n\r\n",
  ];
  console.log(await Promise.all(answers.map((text) => exchange(port, text, false))));
  await stop(server);
}

async function backPressure() {
  const block = Buffer.alloc(1 << 16);
  const TOTAL = 1 << 26;
  let sent = 0;
  const { server, port } = await serve(async (_, response) => {
    for (; sent < TOTAL; sent += block.length)
      if (!response.write(block)) await event(response, "drain");
    response.end();
  });
  const [response] = await event(http.get({ host: HOST, port, agent: false }), "response");
  await pause(50);
  console.log("the server waits", sent < TOTAL / 2);
  let received = 0;
  for await (const chunk of response) received += chunk.length;
  console.log(received === TOTAL);
  await stop(server);
}

async function deafClient() {
  const COUNT = 20000;
  let answered = 0;
  const body = Buffer.alloc(1 << 14);
  const { server, port } = await serve((_, response) => {
    answered++;
    response.end(body);
  });
  const socket = net.connect(port, HOST).on("error", () => {});
  socket.write("GET / HTTP/1.1\r\nHost: h\r\n\r\n".repeat(COUNT));
  await event(server, "request");
  await pause(100);
  console.log("the server stops reading", answered < COUNT);
  server.closeAllConnections();
  socket.destroy();
  await stop(server);
}

export async function lifetimes() {
  await endings();
  await slowClients();
  await backPressure();
  await deafClient();
}
