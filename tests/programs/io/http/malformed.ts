import http from "node:http";
import net from "node:net";
import { event, exchange, HOST, serve, start, stop } from "./kit.ts";

const post = (fields, body = "") => `POST / HTTP/1.1\r\nHost: h\r\n${fields}\r\n\r\n${body}`;
const chunked = (body) => post("Transfer-Encoding: chunked", body);

const REQUESTS = [
  "\x16\x03\x01",
  "get / HTTP/1.1\r\n\r\n",
  "GETS / HTTP/1.1\r\n\r\n",
  "GET a HTTP/1.1\r\n\r\n",
  "GET ?a HTTP/1.1\r\n\r\n",
  "GET /a b HTTP/1.1\r\n\r\n",
  "GET /\x01 HTTP/1.1\r\n\r\n",
  "GET /\xe9 HTTP/1.1\r\nHost: h\r\n\r\n",
  "GET  http://a/b?c#d  HTTP/1.1\r\nHost: h\r\n\r\n",
  "OPTIONS * HTTP/1.1\r\nHost: h\r\n\r\n",
  "GET /\r\n\r\n",
  "GET / HTTP/1.2\r\n\r\n",
  "GET / HTTP/2.0\r\n\r\n",
  "GET / HTTP/x\r\n\r\n",
  "GET / HTTP/1.11\r\n\r\n",
  "GET / HTTP/1.1\nHost: h\n\n",
  "GET / HTTP/1.1\r\nHost: h\n\r\n",
  "GET / HTTP/1.1\r\nHost: h\r\n\n",
  "GET / HTTP/1.1\r\nHost: h\r\n",
  post("A : b"),
  post(": b"),
  post("A"),
  post("A: b\r\n c"),
  post("A: \x00"),
  post("A: a\rb"),
  post("A: \xff"),
  post("A: " + "x".repeat(16370)),
  post("A: " + "x".repeat(16380)),
  `GET /${"x".repeat(20000)}`,
  post("Content-Length: -1"),
  post("Content-Length:"),
  post("Content-Length: 1, 1", "x"),
  post("Content-Length: 1\r\nContent-Length: 1", "x"),
  post("Content-Length: 99999999999999999999999"),
  post("Content-Length: 5", "ab"),
  post("Content-Length: 1\r\nTransfer-Encoding: chunked"),
  post("Transfer-Encoding: chunked\r\nContent-Length: 1"),
  post("Transfer-Encoding: gzip"),
  post("Transfer-Encoding: chunked, gzip"),
  post("Transfer-Encoding: chunked\r\nTransfer-Encoding: chunked"),
  post("Transfer-Encoding: chunked\xa0", "0\r\n\r\n"),
  post("Connection: close", "GET / HTTP/1.1\r\n\r\n"),
  chunked("g\r\n"),
  chunked("\r\n"),
  chunked("1 \r\na\r\n0\r\n\r\n"),
  chunked("1\na\r\n0\r\n\r\n"),
  chunked("1\r\nab\r\n0\r\n\r\n"),
  chunked("1\r\na\n0\r\n\r\n"),
  chunked("fffffffffffffffff\r\n"),
  chunked("1;a=\x01\r\na\r\n0\r\n\r\n"),
  chunked(`1;${"x".repeat(20000)}\r\n`),
  ...['a="x', "a b", "", 'a=b"c', "(=)", 'a="x\\";y";b', 'a="x"y', "a=;b=1", " a"].map(
    (extension) => chunked(`1;${extension}\r\nx\r\n0\r\n\r\n`),
  ),
  chunked("0\r\nContent-Length: 1\r\n\r\n"),
];

const ok = (fields, body = "") => `HTTP/1.1 200 OK\r\n${fields}\r\n\r\n${body}`;

const RESPONSES = [
  "",
  "SSH-2.0",
  "HTTP/1.1 20 OK\r\n\r\n",
  "HTTP/1.1 2000 OK\r\n\r\n",
  "HTTP/1.1 200\r\n\r\nuntil the end",
  "HTTP/1.1 200 OK\nA: b\n\n",
  "HTTP/1.1 200 OK\r\nA",
  "HTTP/1.1 102 Wait\r\n\r\nHTTP/1.0 304 Same\r\nContent-Length: 5\r\n\r\n",
  ok("A: " + "x".repeat(20000)),
  ok("Content-Length: 5", "ab"),
  ok("Transfer-Encoding: chunked", "2\r\nab\r\n"),
  ok("Transfer-Encoding: chunked", "2\r\nab\r\nx\r\n"),
  ok("Transfer-Encoding: gzip", "raw"),
];

async function toServer() {
  const listener = (request, response) =>
    request.on("end", () => response.end(request.url.slice(0, 20))).resume();
  const plain = await serve(listener);
  const listening = await serve(listener);
  let seen;
  listening.server.on("clientError", (error, socket) => {
    seen ??= `${error.code} ${error.message}`;
    socket.destroy();
  });
  for (const request of REQUESTS) {
    seen = undefined;
    await exchange(listening.port, request);
    const answer = await exchange(plain.port, request);
    console.log(JSON.stringify(request.slice(-40)), answer.slice(10, 13), seen);
  }
  await stop(plain.server);
  await stop(listening.server);
}

async function toClient() {
  for (const answer of RESPONSES) {
    const { server, port } = await start(
      net.createServer((socket) =>
        socket.on("error", () => {}).once("data", () => socket.end(answer)),
      ),
    );
    const log = [];
    const request = http.get({ host: HOST, port, agent: false }, (response) => {
      log.push(response.statusCode, response.statusMessage);
      response
        .on("data", (chunk) => log.push(`${chunk}`))
        .on("error", (error) => log.push(error.message));
    });
    request.on("information", ({ statusCode }) => log.push(statusCode));
    request.on("error", (error) => log.push(error.code, error.message));
    await event(request, "close");
    await stop(server);
    console.log(JSON.stringify([answer.slice(0, 50), log]));
  }
}

/** The body of a request whose handler threw must not be read as more of its head. */
async function afterThrow() {
  const { server, port } = await serve((request) => {
    throw new Error(request.rawHeaders.join());
  });
  const report = (error) => console.log("uncaught", error.message);
  process.on("uncaughtException", report);
  const socket = net.connect(port, HOST);
  socket.write(post("Content-Length: 8"));
  await event(process, "uncaughtException");
  socket.write("A: b\r\n\r\n");
  console.log(`${await event(socket, "data")}`.slice(0, 12));
  process.off("uncaughtException", report);
  server.on("upgrade", (request, upgraded, head) => upgraded.end(`${request.complete} ${head}`));
  console.log(
    await exchange(
      port,
      post("Connection: upgrade\r\nUpgrade: x\r\nContent-Length: 99999", "abc"),
      false,
    ),
  );
  await stop(server);
}

export async function malformed() {
  await afterThrow();
  await toServer();
  await toClient();
}
