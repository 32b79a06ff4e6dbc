import { controlled, locked, released, run, settled } from "./kit.ts";

const fresh = () => new ReadableStream();

await run("making readable streams", [
  () => new ReadableStream(null),
  () => new ReadableStream([], null),
  () => new ReadableStream({}, 1),
  () => new ReadableStream({ type: "text" }),
  () => new ReadableStream({ pull: 1 }),
  () => new ReadableStream({}, { size: 1 }),
  () => new ReadableStream({}, { highWaterMark: -1 }),
  () => new ReadableStream({}, { highWaterMark: "many" }),
  () => new ReadableStreamDefaultReader({}),
  () => new ReadableStreamDefaultController(),
  () => ReadableStream.prototype.cancel.call({}),
  () => ReadableStream.prototype.tee.call({}),
  () => structuredClone(fresh()),
  () => [Object.keys(ReadableStream.prototype).join(), `${fresh()}`, fresh().getReader()],
  () => new CountQueuingStrategy({}),
  () => new CountQueuingStrategy({ highWaterMark: "2" }),
  () => new ByteLengthQueuingStrategy({ highWaterMark: 1 }).size(new Uint16Array(3)),
]);

await run("locks", [
  () => locked(fresh()).cancel(),
  () => locked(fresh()).getReader(),
  () => locked(fresh()).tee(),
  () => locked(fresh()).values(),
  () => fresh().getReader({ mode: "other" }),
  () => fresh().getReader({ mode: "byob" }),
  () => released(fresh().getReader()).read(),
  () => released(fresh().getReader()).cancel(),
  () => released(fresh().getReader()).closed,
  () => {
    const reader = fresh().getReader();
    const read = reader.read();
    reader.releaseLock();
    return read;
  },
]);

await run("queues", [
  () => controlled({}, { size: () => -1 }).controller.enqueue("a"),
  () => {
    const { controller } = controlled({}, { size: (chunk) => chunk.length, highWaterMark: 5 });
    controller.enqueue("abc");
    console.log(controller.desiredSize);
    controller.close();
    controller.enqueue("late");
  },
  async () => {
    let pulls = 0;
    const source = { pull: (controller) => controller.enqueue(++pulls) };
    const reader = new ReadableStream(source, { highWaterMark: 3 }).getReader();
    await settled();
    const ahead = pulls;
    const first = await reader.read();
    await settled();
    return [ahead, first, pulls];
  },
]);

function* counting() {
  try {
    yield* [1, Promise.resolve(2), 3];
  } finally {
    console.log("generator ended");
  }
}

await run("iteration", [
  () => ReadableStream.from({}),
  () => ReadableStream.from({ [Symbol.iterator]: () => 1 }),
  () => Array.fromAsync(ReadableStream.from({ [Symbol.asyncIterator]: () => ({ next: () => 1 }) })),
  () => Array.fromAsync(ReadableStream.from(counting())),
  async () => {
    const stream = ReadableStream.from(counting());
    for await (const first of stream.values({ preventCancel: true })) if (first) break;
    for await (const second of stream) return [second, stream.locked];
  },
  () => {
    const iterator = ReadableStream.from("abc").values();
    return Promise.all([iterator.next(), iterator.next(), iterator.return(7), iterator.next()]);
  },
]);

await run("tee", [
  () =>
    Promise.all(
      ReadableStream.from("abc")
        .tee()
        .map((branch) => Array.fromAsync(branch)),
    ),
  () => {
    const [left, right] = new ReadableStream({ cancel: (why) => console.log(why) }).tee();
    return Promise.all([right.cancel("right"), left.cancel("left")]);
  },
  () => {
    const { stream, controller } = controlled();
    const branches = stream.tee();
    controller.error("broken");
    return Promise.allSettled(branches.map((branch) => branch.getReader().read()));
  },
]);
