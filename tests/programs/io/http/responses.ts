import http from "node:http";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { exchange, failure, serve, stop } from "./kit.ts";

const handlers = new Map(
  Object.entries({
    plain: (_, response) => response.end("héllo"),
    empty: (_, response) => response.end(),
    bytes: (_, response) => response.setHeader("X-Name", "é").end(Buffer.from([1, 255])),
    hex: (_, response) => response.end("6162", "hex"),
    chunks(_, response) {
      response.setHeader("Trailer", "Sum");
      response.write("é");
      response.write("");
      response.write(Buffer.from("bc"));
      response.addTrailers({ Sum: [1, 2] });
      response.end("d");
    },
    head: (_, response) =>
      response.writeHead(201, "Made", { A: [1, 2], Cookie: ["a", "b"] }).end("x"),
    flat: (_, response) => response.setHeader("a", "0").writeHead(299, ["A", "1", "a", "2"]).end(),
    pairs: (_, response) =>
      response
        .writeHead(200, [
          ["Content-Length", 1],
          ["Connection", "close"],
        ])
        .end("x"),
    nothing: (_, response) => response.writeHead(204).end("dropped"),
    bare(_, response) {
      for (const name of ["Date", "Connection", "Content-Length", "Transfer-Encoding"])
        response.removeHeader(name);
      response.end("x");
    },
    hints(_, response) {
      response.writeEarlyHints({ link: ["</a>; rel=preload", "</b>"], x: "y" });
      response.writeProcessing();
      response.flushHeaders();
      response.end();
    },
    fields(_, response) {
      response
        .setHeaders(
          new Map([
            ["B", "1"],
            ["set-cookie", "a"],
          ]),
        )
        .appendHeader("b", ["2"])
        .appendHeader("C", 3);
      console.log(
        response.getHeaders(),
        response.getRawHeaderNames(),
        response.hasHeader("c"),
        response.headersSent,
      );
      response.end();
      console.log(response.headersSent, response.writableEnded, response.statusMessage);
    },
    injection(_, response) {
      console.log(failure(() => response.setHeader("A", "a\r\nB: b")));
      console.log(failure(() => response.setHeader("A\r\n", "a")));
      console.log(failure(() => response.setHeader("A", "€")));
      console.log(failure(() => response.setHeader("A", undefined)));
      console.log(failure(() => response.writeHead(200, { A: ["a", "\0"] })));
      console.log(failure(() => response.writeHead(200, "OK\r\nB: b")));
      console.log(failure(() => response.writeHead(1000)));
      console.log(failure(() => response.addTrailers({ A: "\n" })));
      console.log(failure(() => response.write(1)));
      response.writeHead(200, "OK").end();
      console.log(failure(() => response.setHeader("A", "a")));
      console.log(failure(() => response.writeHead(200)));
      response.on("error", (error) => console.log(error.code)).write("late");
    },
    strict(_, response) {
      response.strictContentLength = true;
      response.writeHead(200, { "Content-Length": 2 });
      console.log(failure(() => response.write("abc")));
      response.end("ab");
    },
    piped: (_, response) =>
      pipeline(Readable.from(["a", "b"]), response).then(() => console.log("piped")),
    async echo(request, response) {
      const body = await text(request);
      const { method, url, httpVersion, headers, headersDistinct, rawHeaders, trailers, complete } =
        request;
      response.end(
        JSON.stringify([
          method,
          url,
          httpVersion,
          headers,
          headersDistinct,
          rawHeaders,
          trailers,
          complete,
          body,
        ]),
      );
    },
    slow: (_, response) => setTimeout(() => response.end("slow"), 10),
  }),
);

const get = (path, more = "") => `GET /${path} HTTP/1.1\r\nHost: h\r\n${more}\r\n`;
const CLOSE = "Connection: close\r\n";

export async function responses() {
  const { server, port } = await serve((request, response) =>
    handlers.get(request.url.slice(1))(request, response),
  );
  const show = async (pieces) => console.log(await exchange(port, pieces, false));
  for (const name of handlers.keys())
    await show(get(name) + (name === "pairs" || name === "bare" ? "" : get("empty", CLOSE)));
  await show(
    "HEAD /plain HTTP/1.1\r\nHost: h\r\n\r\nHEAD /head HTTP/1.1\r\nHost: h\r\n" + CLOSE + "\r\n",
  );
  await show("GET /head HTTP/1.0\r\n\r\n");
  await show("GET /plain HTTP/1.0\r\nConnection: Keep-Alive\r\n\r\n");
  await show("GET /plain HTTP/1.1\r\n\r\n");
  await show(get("slow") + get("chunks") + get("bytes") + get("plain", CLOSE));
  await show(get("plain", "Expect: 100-continue\r\n" + CLOSE));
  await show(get("plain", "Expect: more\r\n" + CLOSE));
  await show(get("plain", "Connection: upgrade, close\r\nUpgrade: x\r\n"));
  const repeated =
    "Cookie: a\r\ncookie: b\r\nAge: 1\r\nAge: 2\r\nX:  y \t\r\nx:\r\nSet-Cookie: s\r\nconstructor: c\r\n__proto__: p\r\n";
  await show(get("echo", repeated + CLOSE));
  const chunked = `\r\nPOST /echo HTTP/1.1\r\nHost: h\r\nTransfer-Encoding: gzip, Chunked\r\n${CLOSE}\r\n2;a=b\r\nab\r\nA\r\n0123456789\r\n0\r\nT: 1\r\n\r\n`;
  await show(chunked);
  await show(chunked.split(""));
  server.maxRequestsPerSocket = 2;
  console.log(await exchange(port, get("empty").repeat(3)));
  await stop(server);
  console.log(
    http.maxHeaderSize,
    failure(() => http.createServer({ headersTimeout: 2, requestTimeout: 1 })),
  );
}
