import { open } from "node:fs/promises";
import readline from "node:readline";
import { createInterface, Readline } from "node:readline/promises";
import { PassThrough, Readable } from "node:stream";
import { promisify } from "node:util";
import { attempt, seeded, show, Terminal, turn } from "./support.ts";

const linesOf = (chunks) =>
  Array.fromAsync(readline.createInterface({ input: Readable.from(chunks), crlfDelay: Infinity }));

async function randomChunks() {
  const pick = seeded(3);
  const pieces = ["a", "bc", "é", "😀", "\n", "\n", "\r", "\r\n", "\u2028", "\u2029", "\ufeff"];
  for (let round = 0; round < 25; round++) {
    const bytes = Buffer.from(Array.from({ length: 14 }, () => pick(pieces)).join(""));
    const chunks = [];
    for (let at = 0; at < bytes.length; at += chunks.at(-1).length)
      chunks.push(bytes.subarray(at, at + pick([1, 2, 3, 9])));
    show(await linesOf(chunks));
  }
}

/** Long runs of ASCII, and characters that share a byte with an ending, take the quick paths and mislead them. */
async function misleadingText() {
  const pick = seeded(5);
  const runs = [
    "1234567",
    "12345678",
    "seventeen letters",
    "(",
    ")",
    "\u010a",
    "\u0a0a",
    "\u0d00".repeat(9),
    "\u2828",
    "é",
    "\n",
    "\u2028",
  ];
  const pieces = [...runs.map((run) => Buffer.from(run)), Buffer.of(0xe2, 0x80), Buffer.of(0x80)];
  for (let round = 0; round < 12; round++)
    show(await linesOf([Buffer.concat(Array.from({ length: 16 }, () => pick(pieces)))]));
}

async function iteration() {
  const input = new PassThrough();
  const reader = readline.createInterface({ input });
  const events = [];
  for (const event of ["pause", "resume", "close"]) reader.on(event, () => events.push(event));
  const lines = reader[Symbol.asyncIterator]();
  input.write("x\n".repeat(3000));
  input.end("last");
  await turn();
  show(events, input.readableLength, lines === reader[Symbol.asyncIterator]());
  show((await Array.fromAsync(lines)).length, events, await lines.next());

  const failing = new PassThrough();
  const seen = [];
  setImmediate(() => failing.write("before\n", () => failing.destroy(new Error("broken"))));
  await attempt(async () => {
    for await (const line of readline.createInterface(failing)) seen.push(line);
  });
  show(seen);
}

export async function plainLines() {
  await randomChunks();
  await misleadingText();
  await iteration();
  await attempt(
    () => linesOf([]),
    () => linesOf([Buffer.from([0xff, 10, 0xe2, 0x82, 10])]),
    async () => (await linesOf(["long ".repeat(20_000), "line\n"]))[0].length,
    async () =>
      (await Array.fromAsync((await open("/proc/self/status")).readLines()))[0].slice(0, 5),
    () => readline.createInterface({ input: new PassThrough(), completer: 1 }),
    () => readline.createInterface({ input: new PassThrough(), historySize: -1 }),
    () => readline.createInterface({ input: new PassThrough(), history: "" }),
    () => readline.createInterface({ input: new PassThrough(), tabSize: 0 }),
    () => readline.createInterface({ input: new PassThrough(), escapeCodeTimeout: "soon" }),
    () => readline.createInterface({ input: new PassThrough(), signal: 1 }),
  );
}

async function byCallback() {
  const end = new Terminal();
  const aborting = new AbortController();
  const reader = readline.Interface({ input: end, output: end, terminal: false, prompt: "$ " });
  reader.on("line", (line) => show("line", line));
  reader.question("first? ", (answer) => reader.question(`${answer}? `, show));
  reader.question("ignored? ", () => show("never"));
  end.type("one\ntwo\nthree\n");
  reader.prompt();
  reader.write("written\n");
  reader.question("aborted? ", { signal: aborting.signal }, () => show("never"));
  aborting.abort();
  const answer = promisify(reader.question).call(reader, "promised? ");
  end.type("yes\n");
  show(await answer, end.take(), reader.getPrompt(), reader instanceof readline.Interface);
  reader.close();
  await attempt(
    () => reader.question("closed? ", show),
    () => reader.write("x"),
    () => reader.prompt(),
    () => reader.pause(),
    () => reader.close(),
  );
}

async function byPromise() {
  const end = new Terminal();
  const closing = new AbortController();
  const aborting = new AbortController();
  const completer = async (text) => [[`${text}pleted`], text];
  const reader = createInterface({ input: end, output: end, completer, signal: closing.signal });
  const first = reader.question("name? ");
  end.type("com", "\t");
  await turn();
  end.type("\r");
  const second = reader.question("more? ", { signal: aborting.signal });
  aborting.abort();
  await attempt(
    () => first,
    () => second,
    () => reader.question("?", { signal: aborting.signal }),
    () => [end.take(), end.isRaw, closing.abort(), end.isRaw, end.listenerCount("keypress")],
    () => reader.question("closed? "),
  );
  for (const key of ["\x03", "\x04"]) {
    const answer = createInterface(end, end).question("? ");
    end.type(key);
    await attempt(() => answer);
  }
}

async function cursorActions() {
  const output = new PassThrough({ encoding: "utf8" });
  const actions = new Readline(output);
  await actions
    .clearLine(0)
    .rollback()
    .cursorTo(1)
    .cursorTo(2, 3)
    .moveCursor(-1, 2)
    .clearLine(1)
    .clearScreenDown()
    .commit();
  new Readline(output, { autoCommit: true }).moveCursor(1, 0);
  await turn();
  await attempt(
    () => output.read(),
    () => actions.clearLine(2),
    () => actions.cursorTo(0.5),
    () => new Readline({}),
  );
}

export async function questions() {
  await byCallback();
  await byPromise();
  await cursorActions();
}
