import { once } from "node:events";
import { emitKeypressEvents } from "node:readline";
import { show, Terminal } from "./support.ts";

const CHARACTERS = [
  "a",
  "Z",
  "5",
  "?",
  " ",
  "é",
  "😀",
  "\r",
  "\n",
  "\t",
  "\b",
  "\x7f",
  "\0",
  "\x01",
  "\x1a",
  "\x1f",
];
const ESCAPED =
  "[A [E [F [P [Z [a [e OA OH OS Oc O5C O2x [[A [[E [[F [[5~ [1~ [3~ [8~ [9~ [01~ [11~ [16~ [24~ [200~ [201~ [202~ [2$ [4$ [7^ [1;5C [1;2H [1;10D [3;5~ [5C [15;3~ [12;40R [1;x [? [1234 \x1b[A \x1bb \x1b\x1b".split(
    " ",
  );

function describe(text, { sequence, name, ctrl, meta, shift, code }) {
  return [text, sequence, name, `${ctrl ? "C" : ""}${meta ? "M" : ""}${shift ? "S" : ""}`, code];
}

export async function keys() {
  const input = new Terminal();
  let pressed = [];
  emitKeypressEvents(input, { escapeCodeTimeout: 1 });
  show(input.listenerCount("data"));
  input.on("keypress", (text, key) => pressed.push(describe(text, key)));
  for (const sequence of [
    ...CHARACTERS,
    ...[...CHARACTERS, ...ESCAPED].map((each) => `\x1b${each}`),
  ]) {
    input.type(...Array.from(Buffer.from(sequence), (byte) => Buffer.of(byte)));
    show(...pressed);
    pressed = [];
  }
  for (const alone of ["\x1b", "\x1b\x1b"]) {
    input.type(alone);
    console.log(await once(input, "keypress"));
  }
  input.removeAllListeners("keypress");
  input.type("unheard");
  show(input.listenerCount("data"));
}
