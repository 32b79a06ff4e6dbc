// The bytes of requests, and what is made of the bytes of responses.

import { once } from "node:events";
import { createServer } from "node:net";
import { listen, report, streaming, summary } from "./kit.ts";

const OK = "HTTP/1.1 200 OK\r\n";
const CHUNKED = `${OK}transfer-encoding: chunked\r\n\r\n`;

function isWhole(request) {
  const bodyStart = request.indexOf("\r\n\r\n") + 4;
  if (request.includes("transfer-encoding: chunked")) return request.endsWith("0\r\n\r\n");
  const length = Number(/content-length: (\d+)/.exec(request)?.[1] ?? 0);
  return bodyStart >= 4 && request.length >= bodyStart + length;
}

function serveBytes(onRequest) {
  const server = createServer((socket) => {
    let request = "";
    socket.on("data", (bytes) => {
      request += bytes.toString("latin1");
      if (isWhole(request)) onRequest(request, socket);
    });
  });
  return listen(server);
}

export async function testRequests() {
  let seen;
  const origin = await serveBytes((request, socket) => {
    seen = request;
    socket.end(`${OK}connection: close\r\n\r\n`);
  });
  const sent = (init) => async () => {
    await (await fetch(`${origin}/é b?#f`, init)).text();
    return seen;
  };
  const failing = new ReadableStream({ pull: () => Promise.reject(new Error("source")) });
  await report({
    get: sent(),
    head: sent({ method: "HEAD" }),
    emptyPost: sent({ method: "POST" }),
    emptyDelete: sent({ method: "DELETE" }),
    text: sent({ method: "put", body: "é", headers: { "X-A": "é", Accept: "x", Host: "other" } }),
    bytes: sent({ method: "POST", body: new Uint8Array([65, 66]) }),
    stream: sent(streaming("a", "", "0123456789abcdefg")),
    emptyStream: sent(streaming()),
    measuredStream: sent({ ...streaming("a", "b"), headers: { "content-length": "2" } }),
    shortStream: sent({ ...streaming("a"), headers: { "content-length": "2" } }),
    longText: sent({ method: "POST", body: "abc", headers: { "content-length": "4" } }),
    failingStream: sent({ ...streaming(), body: failing }),
    lengthWithoutBody: sent({ headers: { "content-length": "3" } }),
    range: sent({ headers: { range: "bytes=1-" } }),
    close: sent({ headers: { connection: "Close" } }),
    noStore: sent({ cache: "no-store" }),
    noCache: sent({ cache: "no-cache", mode: "same-origin" }),
    conditional: sent({ headers: { "if-none-match": "a" } }),
    ownReferrer: sent({ referrer: `${origin}/from?q#f` }),
    foreignReferrer: sent({ referrer: "http://u:p@example.test/secret" }),
    hiddenReferrer: sent({ referrer: `${origin}/from`, referrerPolicy: "no-referrer" }),
    lineInHeader: sent({ headers: { a: "b\r\nc: d" } }),
    controlInHeader: sent({ headers: { A: "b\x01" } }),
    badLength: sent({ headers: { "content-length": "x" } }),
    badConnection: sent({ headers: { connection: "a b" } }),
    ownFraming: sent({ headers: { "Transfer-Encoding": "chunked" } }),
    upgrade: sent({ headers: { upgrade: "h2c" } }),
    expect: sent({ headers: { expect: "100-continue" } }),
    async usesUpRequest() {
      const request = new Request(origin, { method: "POST", body: "a" });
      await fetch(request);
      return fetch(request);
    },
  });
}

async function refused() {
  const server = createServer();
  const origin = await listen(server);
  await once(server.close(), "close");
  return fetch(origin);
}

export async function testResponses() {
  let reply;
  const origin = await serveBytes((_request, socket) => socket.end(reply, "latin1"));
  const given = (text) => () => {
    reply = text;
    // Otherwise a later case could find this connection in the pool before its end has come.
    return fetch(`${origin}/#f`, { headers: { connection: "close" } }).then(summary);
  };
  await report({
    measured: given(`${OK}Content-Length: 2\r\nA: \xe9\r\na: 2\r\n\r\nab`),
    chunked: given(`${CHUNKED}1;x\r\n\xc3\r\n1\r\n\xa9\r\n0\r\ntrailer: 1\r\n\r\n`),
    untilClose: given("HTTP/1.0 404 \xc3\xa9\r\n\r\nall of it"),
    cookies: given(`${OK}Set-Cookie: a, b\r\nSet-Cookie: c\r\n\r\n`),
    noContent: given("HTTP/1.1 204 None\r\n\r\n"),
    hints: given(`HTTP/1.1 103 Early\r\nlink: a\r\n\r\n${OK}\r\nb`),
    redirectToNowhere: given("HTTP/1.1 302 Found\r\n\r\na"),
    unasked100: given(`HTTP/1.1 100 Continue\r\n\r\n${OK}\r\n`),
    unasked101: given("HTTP/1.1 101 Switch\r\nconnection: upgrade\r\nupgrade: a\r\n\r\n"),
    proxy: given("HTTP/1.1 407 Proxy\r\n\r\n"),
    silence: given(""),
    cutInHead: given(`${OK}a`),
    cutInBody: given(`${OK}content-length: 5\r\n\r\nab`),
    cutInLastBody: given(`${OK}connection: close\r\ncontent-length: 5\r\n\r\nab`),
    cutInChunks: given(`${CHUNKED}1\r\na\r\n`),
    notHttp: given("junk\r\n\r\n"),
    badName: given(`${OK}a b: c\r\n\r\n`),
    twoLengths: given(`${OK}content-length: 1\r\ncontent-length: 1\r\n\r\na`),
    badChunk: given(`${CHUNKED}zz\r\n`),
    hugeHead: given(`${OK}a: ${"x".repeat(17000)}\r\n\r\n`),
    refused,
  });
}
