import readline from "node:readline";
import { seeded, show, Terminal } from "./support.ts";

const TYPED = [
  "a",
  "b",
  "ap",
  " ",
  " ",
  "-",
  "é",
  "漢",
  "😀",
  "two words",
  "\t",
  "\t",
  "\r",
  "\n",
  "\r\n",
  "pasted\tline\rnext",
];
const CONTROLS = [..."abdefhklnpuwy"].map((letter) =>
  String.fromCharCode(letter.charCodeAt(0) - 96),
);
const ESCAPED = [
  "[A",
  "[A",
  "[B",
  "[C",
  "[D",
  "[D",
  "[H",
  "[F",
  "[3~",
  "[1;5C",
  "[1;5D",
  "[3;5~",
  "[3;6~",
  "b",
  "d",
  "f",
  "y",
  "\x7f",
  "[15~",
];
const KEYS = [
  ...TYPED,
  ...TYPED,
  ...CONTROLS,
  ...ESCAPED.map((each) => `\x1b${each}`),
  "\x7f",
  "\x1f",
  "\x1e",
];
const WORDS = ["apple", "apply", "", "april", "Bar", "Baz", "a漢"];

function completer(line) {
  const word = line.split(" ").at(-1);
  return [WORDS.filter((each) => each === "" || each.toLowerCase().startsWith(word)), word];
}

/** Presses seeded keys, and gives all that could be seen of them. */
export function randomSession(seed) {
  const pick = seeded(seed * 7919);
  const end = Object.assign(new Terminal(), { columns: pick([undefined, 12, 25]) });
  const reader = readline.createInterface({
    input: end,
    output: end,
    prompt: pick(["> ", "\x1b[1mtwo\nrows\x1b[0m: ", ""]),
    completer: pick([undefined, completer, completer]),
    history: ["b old", "a older"],
    historySize: pick([3, 30]),
    removeHistoryDuplicates: pick([false, true]),
    crlfDelay: Infinity,
  });
  const log = [];
  reader.on("line", (line) => reader.prompt(log.push(["line", line, ...reader.history]) < 0));
  reader.prompt();
  for (let count = 0; count < 60 && !reader.closed; count++) {
    const key = pick(KEYS);
    end.type(key);
    log.push([key, reader.line, reader.cursor, end.take()]);
  }
  return log;
}

function hashOf(text) {
  let hash = 0;
  for (let i = 0; i < text.length; i++) hash = (Math.imul(hash, 31) + text.charCodeAt(i)) | 0;
  return hash;
}

function byHand() {
  const end = Object.assign(new Terminal(), { columns: 10 });
  const reader = readline.createInterface(end, end, (_text, done) =>
    done(null, [["one", "other"], "o"]),
  );
  for (const event of ["line", "history", "SIGINT", "SIGTSTP", "close"])
    reader.on(event, (value) => show(event, value));
  reader.prompt();
  end.type("o", "\t", "\t", "\x03", "\x1a");
  reader.write("ne\nand some more");
  reader.write(null, { ctrl: true, name: "w" });
  end.columns = 40;
  end.emit("resize");
  show(end.take(), reader.getCursorPos(), end.isRaw);

  // As packages hide a password.
  reader._writeToOutput = (text) => end.write("*".repeat(text.length));
  end.type("x", "y");
  end.emit("end");
  show(end.take(), end.isRaw);
}

function onDumbTerminal() {
  process.env.TERM = "dumb";
  const end = new Terminal();
  const reader = readline.createInterface(end, end);
  reader.question("? ", show);
  end.type("a", "\x1b[D", "b", "\r", "\x04");
  show(end.take(), reader.closed);
}

export function editing() {
  for (let row = 0; row < 20; row++)
    show(
      ...[1, 2, 3, 4, 5].map((column) => hashOf(JSON.stringify(randomSession(row * 5 + column)))),
    );
  byHand();
  onDumbTerminal();
}
