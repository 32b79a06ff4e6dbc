import { describe, locked, recordingSink, released, run, settled } from "./kit.ts";

const fresh = () => new WritableStream();

await run("writable streams", [
  () => new WritableStream(null),
  () => new WritableStream({ type: "bytes" }),
  () => new WritableStream({ write: 1 }),
  () => [fresh().getWriter()],
  () => locked(fresh()).abort(),
  () => locked(fresh()).getWriter(),
  () => released(fresh().getWriter()).write(),
  () => released(fresh().getWriter()).ready,
  () => released(fresh().getWriter()).desiredSize,
  () => {
    const writer = fresh().getWriter();
    writer.close();
    return Promise.allSettled([writer.close(), writer.write()]).then((all) =>
      all.map((outcome) => outcome.reason.message),
    );
  },
  async () => {
    const write = (chunk, { signal }) =>
      new Promise((resolve) => signal.addEventListener("abort", () => resolve(signal.reason)));
    const writer = new WritableStream({ write }).getWriter();
    const writes = [writer.write(1), writer.write(2)];
    await settled();
    return Promise.allSettled([writer.desiredSize, writer.abort("stop"), ...writes, writer.closed]);
  },
]);

async function piped(source, options?) {
  const log = [];
  await source
    .pipeTo(recordingSink(log), options)
    .catch((error) => log.push(`failed: ${describe(error)}`));
  return [log, source.locked];
}

const failing = () => new ReadableStream({ pull: (controller) => controller.error("broken") });
const telling = () => new ReadableStream({ cancel: (why) => console.log("cancelled:", `${why}`) });

await run("piping", [
  () => new ReadableStream().pipeTo({}),
  () => new ReadableStream().pipeTo(locked(fresh())),
  () => new ReadableStream().pipeTo(fresh(), { signal: 1 }),
  () => new ReadableStream().pipeThrough({}),
  () => locked(new ReadableStream()).pipeThrough(new TransformStream()),
  () => piped(ReadableStream.from("ab")),
  () => piped(ReadableStream.from("ab"), { preventClose: true }),
  () => piped(failing()),
  () => piped(failing(), { preventAbort: true }),
  () => piped(telling(), { signal: AbortSignal.abort("early") }),
  () =>
    piped(telling(), { signal: AbortSignal.timeout(1), preventCancel: true }).finally(keepAlive()),
  () => telling().pipeTo(new WritableStream({ start: (controller) => controller.error("full") })),
  async () => {
    const closed = fresh();
    await closed.close();
    return telling().pipeTo(closed);
  },
  async () => {
    let pulls = 0;
    const endless = new ReadableStream({ pull: (controller) => controller.enqueue(++pulls) });
    const stuck = new WritableStream({ write: () => new Promise(() => {}) }, { highWaterMark: 4 });
    endless.pipeThrough(new TransformStream()).pipeTo(stuck);
    await settled();
    return pulls;
  },
]);

function keepAlive() {
  const timer = setInterval(() => {}, 1000);
  return () => clearInterval(timer);
}

const through = (chunks, transform) => piped(ReadableStream.from(chunks).pipeThrough(transform));

await run("transforms", [
  () => new TransformStream({ readableType: "bytes" }),
  () => new TransformStream({}, {}, 1),
  () => new TransformStream(),
  () => new TransformStream({ start: (controller) => controller.terminate() }).writable.close(),
  () => {
    const start = (controller) => controller.enqueue("<");
    const transform = async (chunk, controller) => controller.enqueue(chunk + chunk);
    const flush = (controller) => controller.enqueue(">");
    return through("ab", new TransformStream({ start, transform, flush }));
  },
  () => through("ab", new TransformStream({ transform: () => Promise.reject("refused") })),
  () => through("ab", new TransformStream({ transform: (_, it) => it.terminate() })),
  async () => {
    const transform = new TransformStream({ cancel: (why) => console.log("transformer:", why) });
    await telling().pipeThrough(transform).cancel("enough");
    await settled();
  },
  () => through(["a\ud83d", "\ude00", "", 1, "\ud83d"], new TextEncoderStream()),
  () =>
    through(
      [[0xef, 0xbb, 0xbf, 0xe2], [0x82], [0xac, 0xe2]].map((bytes) => Uint8Array.from(bytes)),
      new TextDecoderStream(),
    ),
  () => through([Uint8Array.of(0xff)], new TextDecoderStream("utf-8", { fatal: true })),
  () => through(["text"], new TextDecoderStream()),
  () => new TextDecoderStream("unknown"),
  () => new TextDecoderStream("utf-16le", { ignoreBOM: true }),
]);
