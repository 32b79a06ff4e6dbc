import {
  addAbortSignal,
  compose,
  Duplex,
  isDisturbed,
  isErrored,
  isReadable,
  PassThrough,
  Readable,
  Writable,
} from "node:stream";
import { blob, json, text } from "node:stream/consumers";
import { finished, pipeline } from "node:stream/promises";
import * as web from "node:stream/web";
import { controlled, describe, recordingSink, run, settled } from "./kit.ts";

function upperCase() {
  const transform = (chunk, controller) => controller.enqueue(`${chunk}`.toUpperCase());
  return new TransformStream({ transform });
}

function nodeSink(log) {
  const write = (chunk, _, done) => done(void log.push(`${chunk}`));
  return new Writable({ write }).on("finish", () => log.push("finished"));
}

async function logged(work) {
  const log = [];
  await work(log).catch((error) => log.push(`failed: ${describe(error)}`));
  await settled();
  return log;
}

const nodeFailure = () =>
  new Readable({
    read() {
      this.destroy(new Error("broken"));
    },
  });
const webFailure = () => new ReadableStream({ pull: (it) => it.error(new Error("broken")) });
const telling = (log) => new ReadableStream({ cancel: (why) => void log.push(describe(why)) });

await run("to web streams", [
  () => [web.ReadableStream === ReadableStream, web.TextEncoderStream === TextEncoderStream],
  () => Readable.toWeb({}),
  () => Writable.toWeb({}),
  () => Duplex.toWeb(new Readable()),
  () => Array.fromAsync(Readable.toWeb(Readable.from([1, "a"]))),
  () => Array.fromAsync(Readable.toWeb(new PassThrough().end("ab"))),
  () =>
    Readable.toWeb(new PassThrough().end("ab"), { type: "bytes" })
      .getReader({ mode: "byob" })
      .read(new Uint8Array(1)),
  () => Array.fromAsync(Readable.toWeb(nodeFailure())),
  () => Readable.toWeb(new PassThrough().destroy()),
  () => {
    const source = new PassThrough();
    const read = Readable.toWeb(source).getReader().read();
    source.destroy();
    return read;
  },
  async () => {
    const source = new PassThrough();
    await Readable.toWeb(source).cancel(new Error("enough"));
    return describe(source.errored);
  },
  async () => {
    let reads = 0;
    const read = () => void (++reads < 1000 && source.push(Buffer.alloc(40)));
    const source = new Readable({ read, highWaterMark: 100 });
    Readable.toWeb(source);
    await settled();
    return reads < 20;
  },
  () => logged((log) => ReadableStream.from("ab").pipeTo(Writable.toWeb(nodeSink(log)))),
  () => logged((log) => webFailure().pipeTo(Writable.toWeb(nodeSink(log)))),
  () => {
    const full = new Writable({ write: (_, __, done) => done(new Error("full")) });
    return ReadableStream.from("abc").pipeTo(Writable.toWeb(full));
  },
  () =>
    text(
      ReadableStream.from("ab").pipeThrough(Duplex.toWeb(new PassThrough({ highWaterMark: 1 }))),
    ),
]);

await run("from web streams", [
  () => Readable.fromWeb({}),
  () => Readable.fromWeb(new ReadableStream(), { encoding: "unknown" }),
  () => Writable.fromWeb(new WritableStream(), { objectMode: 1 }),
  () => Duplex.fromWeb({ readable: new ReadableStream() }),
  () => Readable.fromWeb(ReadableStream.from([1, 2]), { objectMode: true }).toArray(),
  () => text(Readable.fromWeb(new Blob(["a", "b"]).stream())),
  () => text(Readable.fromWeb(webFailure())),
  () => logged((log) => finished(Readable.fromWeb(telling(log)).destroy(new Error("enough")))),
  () => logged((log) => pipeline(["a", "b"], Writable.fromWeb(recordingSink(log)))),
  () => logged((log) => pipeline(nodeFailure(), Writable.fromWeb(recordingSink(log)))),
  () =>
    pipeline(
      ["a"],
      Writable.fromWeb(new WritableStream({ write: () => Promise.reject(new Error("full")) })),
    ),
  () => text(Duplex.fromWeb(upperCase()).end("ab")),
]);

await run("web streams among Node's", [
  () => logged((log) => pipeline(ReadableStream.from("ab"), upperCase(), nodeSink(log))),
  () =>
    logged((log) => pipeline(Readable.from("ab"), upperCase(), upperCase(), recordingSink(log))),
  () => logged((log) => pipeline(["a"], recordingSink(log), { end: false })),
  () => logged((log) => pipeline(webFailure(), recordingSink(log))),
  () => pipeline(["a", "b"], upperCase(), (source) => Array.fromAsync(source)),
  () => text(compose(upperCase(), new PassThrough()).end("ab")),
  () => text(compose(ReadableStream.from("ab"), upperCase())),
  () => logged((log) => finished(compose(new PassThrough(), recordingSink(log)).end("a"))),
  () =>
    Duplex.from(ReadableStream.from("ab"))
      .toArray()
      .then((chunks) => chunks.join("")),
  () => Duplex.from(new Blob(["ab"])).toArray(),
  () => text(Duplex.from(upperCase()).end("ab")),
  () => finished(webFailure()),
  () => finished(new WritableStream(), { signal: AbortSignal.abort() }),
  () => addAbortSignal(AbortSignal.abort(), new ReadableStream()).getReader().read(),
  async () => {
    const { stream, controller } = controlled();
    const states = () => [isReadable(stream), isDisturbed(stream), isErrored(stream)];
    const before = states();
    controller.close();
    await Promise.all([finished(stream), stream.getReader().read()]);
    return [before, states()];
  },
  () => Promise.all([blob(Readable.from(["a", "b"])), json(new Blob(["[1]"]).stream())]),
]);
