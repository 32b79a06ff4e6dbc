// Seeded random uses of streams. Each gives a log of every call, event and result, with the tick.

import stream from "node:stream";

const { Readable, Writable, Duplex, Transform, PassThrough, finished, pipeline } = stream;
const EVENTS = ["end", "finish", "close", "error", "drain", "pause", "resume", "prefinish"];

let seed = 1;
let log = [];
let tick = 0;

function below(bound) {
  seed = (Math.imul(seed, 1103515245) + 12345) >>> 0;
  return (seed >>> 8) % bound;
}
const pick = (...choices) => choices[below(choices.length)];
const chance = (odds) => below(odds) === 0;

function show(value) {
  if (value instanceof Error) return `${value.name}:${value.code}:${value.message}`;
  if (value instanceof Uint8Array) return `<${Buffer.from(value).toString("hex")}>`;
  if (Array.isArray(value)) return `[${value.map(show)}]`;
  return typeof value === "object" && value !== null ? "object" : JSON.stringify(value);
}
const note = (...parts) => void log.push(`${tick} ${parts.map(show).join(" ")}`);
const noting =
  (label) =>
  (...args) =>
    note(label, ...args);

const chunk = () => pick("a", "bc", "déf", "ghijk", "", Buffer.from("€x"), Buffer.from([0xe2]));
const failure = (odds) => (chance(odds) ? new Error(`e${below(9)}`) : undefined);
const soon = (work) =>
  pick(
    (f) => f(),
    (f) => f(),
    process.nextTick,
    queueMicrotask,
    setImmediate,
  )(work);

function answer(label, callback, ...results) {
  note(label);
  soon(() => callback(failure(16), ...results));
}

function makeOptions(name) {
  let reads = below(6);
  const options = {
    highWaterMark: pick(0, 1, 2, 4, 16, undefined),
    objectMode: chance(4),
    autoDestroy: !chance(6),
    emitClose: !chance(10),
    allowHalfOpen: !chance(4),
    decodeStrings: !chance(4),
    read(size) {
      note(name, "_read", size);
      const next = reads-- > 0 ? chunk() : null;
      soon(() => (chance(24) ? this.destroy(failure(2)) : note("pushed", this.push(next))));
    },
    write: (data, encoding, done) => answer([name, "_write", data, encoding], done),
  };
  if (!options.objectMode && chance(4)) options.encoding = pick("utf8", "hex");
  if (chance(4)) options.writev = (all, done) => answer([name, "_writev", all.length], done);
  if (chance(4)) options.final = (done) => answer([name, "_final"], done);
  if (chance(6)) options.construct = (done) => answer([name, "_construct"], done);
  if (chance(5)) options.destroy = (error, done) => soon(() => done(error ?? failure(6)));
  return options;
}

function make(Kind, name) {
  const options = makeOptions(name);
  if (Kind === Transform || Kind === PassThrough)
    options.read = options.write = options.writev = undefined;
  if (Kind === Transform) {
    options.transform = (data, _, done) =>
      answer([name, "_transform", data], done, pick(data, null));
    if (chance(2)) options.flush = (done) => answer([name, "_flush"], done, chunk());
  }
  return observe(new Kind(options), name);
}

function observe(subject, name) {
  for (const event of EVENTS) subject.on(event, noting([name, event]));
  return subject;
}

function snapshot(s) {
  const { _readableState: r, _writableState: w } = s;
  note(
    s.destroyed,
    s.closed,
    s.errored,
    stream.isReadable(s),
    stream.isWritable(s),
    stream.isErrored(s),
  );
  if (r)
    note(s.readableFlowing, s.readableLength, s.readableEnded, s.readableAborted, s.isPaused());
  if (r) note(r.ended, r.reading, r.needReadable, r.emittedReadable, r.pipesCount, r.highWaterMark);
  if (w) note(s.writableLength, s.writableEnded, s.writableFinished, s.writableNeedDrain);
  if (w) note(w.writing, w.pendingcb, w.bufferedRequestCount, w.ended, w.prefinished, w.corked);
}

async function iterate(source) {
  try {
    for await (const value of source) {
      note("item", value);
      if (chance(6)) break;
    }
    note("iterated");
  } catch (error) {
    note("iteration failed", error);
  }
}

function readAll() {
  for (let value = this.read(); value !== null; value = this.read()) note("drained", value);
}

const READING = [
  (s) => note("read", s.read(pick(undefined, 0, 1, 3, 7))),
  (s) => s.on("data", noting("data")),
  (s) => s.on("readable", readAll),
  (s) => s.once("readable", noting("readable")),
  (s) => s.removeAllListeners(pick("readable", "data")),
  (s) => s.pause(),
  (s) => s.resume(),
  (s) => note("push", s.push(chance(4) ? null : chunk())),
  (s) => note("unshift", s.unshift(chunk())),
  (s) => s.pipe(make(pick(Writable, Writable, Duplex), "sink"), { end: !chance(4) }),
  (s) => s.pipe(make(Transform, "middle")).pipe(make(Writable, "last")),
  (s) => s.unpipe(pick(undefined, s._readableState.pipes[0])),
  (s) => s.readableObjectMode || s.setEncoding("utf8"),
  iterate,
];
const WRITING = [
  (s) => note("write", s.write(chunk())),
  (s) => note("write", s.write(chunk()), s.write(chunk()), s.write(chunk())),
  (s) => note("write", s.write(chunk(), noting("written"))),
  (s) => s.cork(),
  (s) => s.uncork(),
  (s) => s.end(pick(undefined, chunk()), pick(undefined, noting("ended"))),
];
const ANY = [
  snapshot,
  (s) => chance(2) && s.destroy(failure(2)),
  (s) => finished(s, pick({}, { readable: false }, { writable: false }), noting("finished")),
];

function act(subject) {
  const { _readableState: reads, _writableState: writes } = subject;
  const actions = [...(reads ? READING : []), ...(writes ? [...WRITING, ...WRITING] : []), ...ANY];
  for (let count = 2 + below(8); count > 0; count--) {
    const index = below(actions.length);
    soon(() => attempt(() => (note("action", index), actions[index](subject))));
  }
  return subject;
}

function attempt(work) {
  try {
    return work();
  } catch (error) {
    return note("threw", error);
  }
}

async function* generate() {
  try {
    for (let count = below(5); count > 0; count--) yield chunk();
    if (chance(8)) throw new Error("generator");
  } finally {
    note("generator closed");
  }
}

async function* relay(source) {
  for await (const value of source) yield value;
  if (chance(8)) throw new Error("relay");
}

async function consume(source) {
  for await (const value of source) note("consumed", value);
}

const fromIterable = () =>
  Readable.from(pick(generate(), [chunk(), Promise.resolve("p"), chunk()], "text"));
const source = () => (chance(2) ? make(Readable, "source") : observe(fromIterable(), "from"));
const middle = () => (chance(3) ? relay : make(pick(Transform, PassThrough), "middle"));
const sink = () => (chance(4) ? consume : make(pick(Writable, Writable, Duplex), "sink"));

function helper(subject) {
  const test = (value) => pick(value.length > 1, Promise.resolve(value.length < 3));
  const options = { concurrency: 1 + below(3) };
  return pick(
    () => subject.map((value) => pick([value], Promise.resolve(value)), options).toArray(),
    () => subject.filter(test, options).take(below(3)).toArray(),
    () =>
      subject
        .flatMap((value) => [value, value])
        .drop(below(3))
        .toArray(),
    () => subject.reduce((all, value) => `${all}${value}`),
    () => subject.forEach((value) => note(value), options),
    () => subject.some(test),
    () => subject.every(test),
    () => subject.find(test),
  )();
}

export const KINDS = {
  readable: () => act(make(Readable, "r")),
  writable: () => act(make(Writable, "w")),
  duplex: () => act(make(Duplex, "d")),
  transform: () => act(make(pick(Transform, PassThrough), "t")),
  from: () => act(observe(fromIterable(), "f")),
  pipeline() {
    const first = chance(4) ? generate : source();
    const stages = [first, ...Array.from({ length: below(3) }, middle), sink()];
    return pipeline(stages, noting("pipeline"));
  },
  abort() {
    const controller = new AbortController();
    const { signal } = controller;
    const subject = make(PassThrough, "p");
    if (chance(2)) stream.addAbortSignal(signal, subject);
    stream.promises
      .pipeline(source(), subject, sink(), { signal })
      .then(noting("done"), noting("failed"));
    soon(() => controller.abort());
    return subject;
  },
  helpers() {
    const subject = source();
    helper(subject).then(noting("result"), noting("rejected"));
    return subject;
  },
  compose: () => act(observe(stream.compose(middle(), pick(middle, middle, sink)()), "c")),
  duplexFrom() {
    const pair = () => ({ readable: make(Readable, "r"), writable: make(Writable, "w") });
    return act(observe(Duplex.from(pick(pair, pair, source, sink, generate, () => relay)()), "d"));
  },
};

/** Numbers the rounds of ticks at the start of a turn. */
function countTicks(remaining) {
  tick++;
  if (remaining > 0) process.nextTick(countTicks, remaining - 1);
}

export async function runScenario(kind, number) {
  seed = Math.imul(number + 1, 2654435761) >>> 0;
  log = [];
  tick = 0;
  const subject = attempt(KINDS[kind]);
  for (let quiet = 0; quiet < 3;) {
    const before = log.length;
    countTicks(6);
    await new Promise(setImmediate);
    quiet = log.length === before ? quiet + 1 : 0;
  }
  if (subject) snapshot(subject);
  return log;
}

export const noteUncaught = noting("uncaught");
