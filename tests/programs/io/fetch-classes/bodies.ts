import { Readable } from "node:stream";
import { ADDRESS, bytes, report, streamOf } from "./kit.ts";

async function summary(body) {
  const response = new Response(body);
  return [response.headers.get("content-type"), await response.text()];
}

async function blobType(type) {
  return (await new Response("a", { headers: { "content-type": type } }).blob()).type;
}

function post(body) {
  return new Request(ADDRESS, { method: "POST", body, duplex: "half" });
}

async function used(message) {
  await message.text();
  return message;
}

async function* pieces() {
  yield "a";
  yield "";
  yield Buffer.from("b");
  yield [67];
}

export async function testBodies() {
  await report({
    text: () => summary("é\ud800"),
    none: () => summary(undefined),
    object: () => summary({}),
    number: () => summary(0),
    buffer: () => summary(bytes("ab").buffer),
    view: () => summary(new DataView(bytes("abcd").buffer, 1, 2)),
    pooled: async () => (await new Response(Buffer.from("ab")).arrayBuffer()).byteLength,
    parameters: () => summary(new URLSearchParams({ a: "1 é" })),
    blob: () => summary(new Blob(["a", "b"], { type: "a/b" })),
    untypedBlob: () => summary(new Blob(["a"])),
    stream: () => summary(streamOf(new Uint8Array([0xc3]), new Uint8Array([0xa9]))),
    iterable: () => summary(pieces()),
    nodeStream: () => summary(Readable.from(["a", "b"])),
    mark: async () => [await new Response("\ufeff[1]").json(), await summary(bytes("\ufeffa"))],
    readers: async () => [await new Response("é").bytes(), await new Response().arrayBuffer()],
    blobTypes: () =>
      Promise.all(
        [
          'Text/HTML; Charset="a \\"b"; x; y=1; y=2',
          "a/b;charset=c, a/b, */*",
          "a",
          "a/b, c/d",
        ].map(blobType),
      ),
    async keepsNoAlias() {
      const source = bytes("a");
      const response = new Response(source);
      const clone = response.clone();
      source[0] = 98;
      (await response.bytes())[0] = 99;
      return clone.text();
    },
    async asStream() {
      const response = new Response("ab");
      const reader = response.body.getReader({ mode: "byob" });
      const before = response.bodyUsed;
      const first = await reader.read(new Uint8Array(8));
      return [before, response.bodyUsed, first, (await reader.read(new Uint8Array(8))).done];
    },
    async streamThenText() {
      const response = new Response("a");
      return [response.body === response.body, await response.text(), response.body.locked];
    },
    emptyStream: () => new Response("").body.getReader().read(),
    async afterReading() {
      const response = await used(new Response("a"));
      return [response.bodyUsed, response.body, (await used(new Response())).bodyUsed];
    },
    async clones() {
      const responses = ["a", streamOf(bytes("b")), pieces()].map((body) => new Response(body));
      const all = responses.flatMap((response) => [response, response.clone().clone()]);
      return (await Promise.all(all.map((response) => response.text()))).join();
    },
    async moves() {
      const requests = [post("a"), post(streamOf(bytes("b"))), post(pieces())];
      const moved = requests.map((request) => new Request(request));
      const texts = await Promise.all(moved.map((request) => request.text()));
      return [requests.map((request) => request.bodyUsed), texts];
    },
    async cancelReachesIterable() {
      const source = Readable.from(["a", "b"]);
      const reader = new Response(source).body.getReader();
      await reader.read();
      await reader.cancel();
      await new Promise(setImmediate);
      return source.destroyed;
    },
    readTwice: async () => used(await used(new Response("a"))),
    readLocked() {
      const response = new Response("a");
      response.body.getReader();
      return response.text();
    },
    cloneUsedResponse: async () => (await used(new Response("a"))).clone(),
    cloneUsedRequest: async () => (await used(post("a"))).clone(),
    moveUsed: async () => new Request(await used(post("a"))),
    moveToGet: () => new Request(post("a"), { method: "GET" }),
    lockedSource() {
      const stream = streamOf();
      stream.getReader();
      return new Response(stream);
    },
    textChunk: () => summary(streamOf("a")),
    undefinedChunk: () => summary(streamOf(undefined)),
    failingSource: () => summary(new ReadableStream({ pull: () => Promise.reject(Error("no")) })),
    badJson: () => new Response("").json(),
  });
}
