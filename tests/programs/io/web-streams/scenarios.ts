// Seeded random uses of streams. Every call into a source or a sink, and every result, goes into a log.
// The answers hold a hash of each. Pipes are left out, since the standard leaves their pace open.

import { describe, settled } from "./kit.ts";

class Scenario {
  log = [];
  #state;
  #count = 0;

  constructor(seed) {
    this.#state = seed;
  }

  below(limit) {
    this.#state = (Math.imul(this.#state, 1664525) + 1013904223) >>> 0;
    return (this.#state >>> 8) % limit;
  }

  pick(choices) {
    return choices[this.below(choices.length)];
  }

  bytes() {
    return Uint8Array.from({ length: 1 + this.below(4) }, () => ++this.#count);
  }

  /** A method that answers at once, later or with an error, always in the same way. */
  method(name, work = (..._) => {}) {
    const manner = this.pick(["now", "now", "now", "later", "later", "later", "throw"]);
    return (...args) => {
      this.log.push(name);
      if (manner === "throw") throw `${name} failed`;
      return manner === "now" ? work(...args) : Promise.resolve().then(() => work(...args));
    };
  }

  act(name, work) {
    const note = (what) => this.log.push(`${name}: ${what}`);
    const show = (result) => (result?.done === undefined ? result : [result.done, result.value]);
    try {
      const result = work();
      if (result instanceof Promise)
        result.then(
          (it) => note(show(it)),
          (it) => note(describe(it)),
        );
      else note(result);
    } catch (error) {
      note(describe(error));
    }
  }

  strategy() {
    return { highWaterMark: this.below(3) };
  }

  /** Gives the stream, and adds what its source may do. */
  source(actions, type) {
    let controller;
    let left = this.below(5);
    const pull = this.method("pull", () => left-- > 0 && controller.enqueue(this.bytes()));
    const source = {
      type,
      start: (c) => void (controller = c),
      pull,
      cancel: this.method("cancel"),
    };
    actions.push(
      ["enqueue", () => controller.enqueue(this.bytes())],
      ["size", () => controller.desiredSize],
      ["end", () => (this.below(3) ? controller.close() : controller.error("broken"))],
    );
    if (type) actions.push(["respond", () => controller.byobRequest?.respond(this.below(2))]);
    return new ReadableStream(source, this.strategy());
  }

  sink() {
    const sink = {
      write: this.method("write"),
      close: this.method("close"),
      abort: this.method("abort"),
    };
    return new WritableStream(sink, this.strategy());
  }

  transform() {
    const transform = this.method("transform", (chunk, controller) => controller.enqueue(chunk));
    const transformer = { transform, flush: this.method("flush"), cancel: this.method("give up") };
    return new TransformStream(transformer, this.strategy(), this.strategy());
  }

  reading(actions, stream, mode) {
    let reader = stream.getReader({ mode });
    const read = () => reader.read(mode && new Uint8Array(1 + this.below(4)));
    const renew = () => void (reader.releaseLock(), (reader = stream.getReader({ mode })));
    actions.push(["read", read], ["read", read], ["read", read], ["closed", () => reader.closed]);
    actions.push(["stop", () => (this.below(2) ? reader.cancel("enough") : renew())]);
  }

  writing(actions, stream) {
    const writer = stream.getWriter();
    // Node fails an assertion of its own for a write while the sink is closing.
    let isClosing = false;
    const write = () => isClosing || writer.write(this.bytes());
    const close = () => ((isClosing = true), writer.close());
    actions.push(["send", write], ["send", write], ["send", write], ["ready", () => writer.ready]);
    actions.push(["room", () => writer.desiredSize], ["done", () => writer.closed]);
    actions.push(["finish", () => (this.below(3) ? close() : writer.abort("enough"))]);
  }
}

const setUps = {
  values: (it, actions) => it.reading(actions, it.source(actions)),
  bytes: (it, actions) =>
    it.reading(actions, it.source(actions, "bytes"), it.pick([undefined, "byob"])),
  writing: (it, actions) => it.writing(actions, it.sink()),
  transform(it, actions) {
    const { readable, writable } = it.transform();
    it.reading(actions, readable);
    it.writing(actions, writable);
  },
  "tee of bytes"(it, actions) {
    const branches = it.source(actions, "bytes").tee();
    for (const branch of branches) it.reading(actions, branch, it.pick([undefined, "byob"]));
  },
  tee(it, actions) {
    for (const branch of it.source(actions).tee()) it.reading(actions, branch);
  },
};

export async function runScenario(setUp, seed) {
  const scenario = new Scenario(seed);
  const actions = [];
  setUp(scenario, actions);
  for (let step = 0; step < 12; step++) {
    scenario.act(...scenario.pick(actions));
    if (scenario.below(2)) await settled();
  }
  await settled();
  return scenario.log.join("; ");
}

function hash(text) {
  let sum = 0;
  for (let i = 0; i < text.length; i++) sum = (Math.imul(sum, 31) + text.charCodeAt(i)) >>> 0;
  return sum.toString(36);
}

console.log("-- scenarios");
for (const [name, setUp] of Object.entries(setUps)) {
  const logs = [];
  for (let seed = 1; seed <= 60; seed++) logs.push(await runScenario(setUp, seed * 7919));
  console.log(name, logs.map(hash).join(" "));
}
