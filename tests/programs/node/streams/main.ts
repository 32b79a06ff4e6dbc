// node:stream, AsyncLocalStorage and diagnostics channels.

import { stdin } from "node:process";
import Stream, {
  Duplex,
  duplexPair,
  PassThrough,
  Readable,
  Transform,
  Writable,
} from "node:stream";
import { buffer, json, text } from "node:stream/consumers";
import { finished, pipeline } from "node:stream/promises";
import { inherits, promisify } from "node:util";
import { checkContext } from "./context.ts";
import { KINDS, noteUncaught, runScenario } from "./scenarios.ts";

const SCENARIOS_OF_A_KIND = 25;

function hash(lines) {
  let sum = 0;
  for (const letter of lines.join()) sum = (Math.imul(sum, 31) + letter.charCodeAt(0)) >>> 0;
  return sum.toString(36);
}

process.on("uncaughtException", noteUncaught);
for (const kind of Object.keys(KINDS)) {
  const hashes = [];
  for (let number = 0; number < SCENARIOS_OF_A_KIND; number++) {
    await new Promise(setImmediate);
    hashes.push(hash(await runScenario(kind, number)));
  }
  console.log(kind, hashes.join(" "));
}
process.off("uncaughtException", noteUncaught);

class Upper extends Transform {
  _transform(chunk, _encoding, done) {
    done(null, chunk.toString().toUpperCase());
  }
}

function Counter() {
  Readable.call(this, { encoding: "utf8" });
  this.count = 0;
}
inherits(Counter, Readable);
Counter.prototype._read = function () {
  this.push(this.count < 3 ? `line ${this.count++}\n` : null);
};

function Old() {
  Stream.call(this);
}
inherits(Old, Stream);

const old = new Old();
const collected = text(old.pipe(new Upper()));
const wrapped = Readable.wrap(old).toArray();
old.emit("data", "old");
old.emit("end");
console.log(await collected, await wrapped, old.eventNames());

const counter = new Counter();
counter.pipe(process.stdout);
await finished(counter);

const [near, far] = duplexPair();
near.end('{"a":1}');
console.log(await json(far), await buffer(Readable.from(["a", new Uint16Array([98])])));
console.log(
  await Readable.from([1, 2])
    .compose((all) => Readable.from(all).map((n) => n * 2))
    .toArray(),
);
console.log(
  await Duplex.from(Promise.resolve(7)).toArray(),
  await text(stdin),
  process.stdin.readableEnded,
);
console.log(
  PassThrough() instanceof Writable,
  new Upper() instanceof Stream,
  new Duplex() instanceof Upper,
);
console.log(
  promisify(Stream.pipeline) === pipeline,
  Stream.promises.finished === finished,
  Object.keys(Stream).join(),
);

for (const misuse of [
  () => new Readable({ highWaterMark: -1 }),
  () => new Duplex({ writableHighWaterMark: "1" }),
  () => new Duplex({ highWaterMark: 0.5 }),
  () => new Writable({ defaultEncoding: "none" }),
  () => new Writable().write(null),
  () => new Writable().write(1),
  () => new Writable().write("a", "none"),
  () => new Writable().write("a"),
  () => new Transform().write("a"),
  () => new Readable().toArray(),
  () => new Readable().read(2 ** 31),
  () => Readable.from(1),
  () => Readable.from([null]).toArray(),
  () => Readable.from([]).map(1),
  () => Readable.from([]).take(-1),
  () => Duplex.from(1),
  () => Duplex.from(() => 1),
  () => Stream.finished({}, () => {}),
  () => Stream.pipeline(new Counter()),
  () => Stream.addAbortSignal({}, new Counter()),
  () => Stream.compose(),
  () => pipeline(new Counter()),
  () => pipeline(() => 1, new Upper()),
  () => pipeline(new Counter(), () => 1),
  () => pipeline(new Counter(), new Upper().destroy()),
]) {
  try {
    console.log("accepted", await misuse());
  } catch (error) {
    console.log(error.name, error.code, error.message);
  }
}

await checkContext();
await pipeline(new Counter(), new Upper(), process.stdout);
