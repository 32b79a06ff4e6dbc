import { controlled, released, run } from "./kit.ts";

const byteStream = () => controlled({ type: "bytes" });
const readerOf = (stream) => stream.getReader({ mode: "byob" });
const readInto = (view, options?) => readerOf(byteStream().stream).read(view, options);

/** Calls `act` while a read into the view waits, and gives that read. */
function whileReading(view, act) {
  const { stream, controller } = byteStream();
  const read = readerOf(stream).read(view);
  read.catch(() => {});
  act(controller.byobRequest, controller);
  return read;
}

await run("byte streams given bad input", [
  () => new ReadableStream({ type: "bytes" }, { size() {} }),
  () => new ReadableStream({ type: "bytes", autoAllocateChunkSize: 0 }),
  () => byteStream().controller.enqueue("text"),
  () => byteStream().controller.enqueue(new Uint8Array(0)),
  () => byteStream().controller.enqueue(Buffer.from("pooled")),
  () => byteStream().controller.enqueue(new Uint8Array(new SharedArrayBuffer(1))),
  () => readInto(undefined),
  () => readInto(new Uint8Array(0)),
  () => readInto(new Uint8Array(1), { min: 0 }),
  () => readInto(new Uint16Array(1), { min: 2 }),
  () => released(readerOf(byteStream().stream)).read(new Uint8Array(1)),
  () => whileReading(new Uint8Array(4), (request) => request.respond(0)),
  () => whileReading(new Uint8Array(4), (request) => request.respond(5)),
  () => whileReading(new Uint8Array(4), (request) => request.respondWithNewView(new Uint8Array(3))),
  () => whileReading(new Uint8Array(4), (request) => [request.respond(1), request.respond(1)]),
  () => whileReading(new Uint16Array(2), (request, owner) => [request.respond(1), owner.close()]),
]);

function countingBytes(total, autoAllocateChunkSize?) {
  let next = 0;
  function pull(controller) {
    const request = controller.byobRequest;
    if (next === total) {
      controller.close();
      request?.respond(0);
    } else if (request) {
      request.view[0] = ++next;
      request.respond(1);
    } else {
      controller.enqueue(Uint8Array.of(++next));
    }
  }
  return new ReadableStream({ type: "bytes", autoAllocateChunkSize, pull });
}

await run("byte streams", [
  () => whileReading(new Uint8Array(4), (request) => [console.log(request), request.respond(2)]),
  () => whileReading(new DataView(new ArrayBuffer(4), 1), (_, it) => it.enqueue(Uint8Array.of(9))),
  () => whileReading(Buffer.alloc(4), (_, controller) => controller.enqueue(Uint8Array.of(1, 2))),
  () => Array.fromAsync(countingBytes(2)),
  () => Array.fromAsync(countingBytes(2, 8)),
  async () => {
    const reader = readerOf(countingBytes(6));
    const given = new Uint16Array(4);
    const first = await reader.read(given, { min: 2 });
    return [given.length, first, await reader.read(new Uint8Array(8), { min: 8 })];
  },
  async () => {
    const [left, right] = countingBytes(3).tee();
    return [await readerOf(left).read(new Uint8Array(4), { min: 4 }), await Array.fromAsync(right)];
  },
  async () => {
    const { stream, controller } = byteStream();
    const first = readerOf(stream);
    first.read(new Uint8Array(2)).catch(() => {});
    first.releaseLock();
    const read = readerOf(stream).read(new Uint8Array(3));
    controller.byobRequest.view[0] = 7;
    controller.byobRequest.respond(1);
    return read;
  },
]);
