// Telling which key sent a sequence of characters, for xterm, rxvt, PuTTY and the Linux console.

import type { Key } from "./types.ts";

export const ESCAPE = "\x1b";

// oxlint-disable no-control-regex -- These are sequences of control characters.
const UNFINISHED = /^\x1b\x1b?(?:O\d?|\[\[?\d{0,3}(?:;\d?)?)?$/;
const ESCAPED = /^(\x1b{0,2}?)(.|O.*|\[.*)$/su;
const NUMBERED = /^(\[\[?\d\d?)(?:;(\d))?([~^$])$/;
const LETTERED = /^(\[\[?|O)(?:(?:\d;)?(\d))?([A-Za-z])$/;

// A sequence carries one more than the sum of these.
const SHIFT = 1;
const ALT = 2;
const CTRL = 4;
const META = 8;

const BY_LETTER = new Map(
  Object.entries({
    A: "up",
    B: "down",
    C: "right",
    D: "left",
    E: "clear",
    F: "end",
    H: "home",
    P: "f1",
    Q: "f2",
    R: "f3",
    S: "f4",
  }),
);

const BY_NUMBER = new Map([
  [1, "home"],
  [2, "insert"],
  [3, "delete"],
  [4, "end"],
  [5, "pageup"],
  [6, "pagedown"],
  [7, "home"],
  [8, "end"],
  [11, "f1"],
  [12, "f2"],
  [13, "f3"],
  [14, "f4"],
  [15, "f5"],
  [17, "f6"],
  [18, "f7"],
  [19, "f8"],
  [20, "f9"],
  [21, "f10"],
  [23, "f11"],
  [24, "f12"],
  [200, "paste-start"],
  [201, "paste-end"],
]);

const IRREGULAR = new Map([
  ["[[A", "f1"],
  ["[[B", "f2"],
  ["[[C", "f3"],
  ["[[D", "f4"],
  ["[[E", "f5"],
  ["[[5~", "pageup"],
  ["[[6~", "pagedown"],
]);

const BY_CHARACTER = new Map([
  ["\r", "return"],
  ["\n", "enter"],
  ["\t", "tab"],
  ["\b", "backspace"],
  ["\x7f", "backspace"],
  [ESCAPE, "escape"],
  [" ", "space"],
]);

/** Whether more characters may belong to the same key. */
export function isUnfinished(sequence: string): boolean {
  return UNFINISHED.test(sequence);
}

/** The name, and the modifier that the code itself implies. rxvt has codes of its own for Shift and Ctrl. */
function meaningOf(code: string): [string | undefined, number] {
  if (code === "[Z") return ["tab", SHIFT];
  if (code.startsWith("[[")) return [IRREGULAR.get(code), 0];
  if (/^.[a-e]$/.test(code))
    return [BY_LETTER.get(code[1].toUpperCase()), code[0] === "O" ? CTRL : SHIFT];
  if (/^\[[235-8][$^]$/.test(code))
    return [BY_NUMBER.get(Number(code[1])), code[2] === "^" ? CTRL : SHIFT];
  return [
    /^\[[1-9]\d*~$/.test(code)
      ? BY_NUMBER.get(parseInt(code.slice(1), 10))
      : BY_LETTER.get(code.slice(1)),
    0,
  ];
}

function functionKey(sequence: string, body: string): Key {
  const parts = NUMBERED.exec(body) ?? LETTERED.exec(body) ?? /^(O)(\d)(.)$/su.exec(body);
  const code = parts === null ? body : parts[1] + parts[3];
  const [name = "undefined", implied] = meaningOf(code);
  const modifiers = (Number(parts?.[2] ?? 1) - 1) | implied;
  const has = (modifier: number): boolean => (modifiers & modifier) !== 0;
  return { sequence, name, ctrl: has(CTRL), meta: has(ALT | META), shift: has(SHIFT), code };
}

function characterKey(sequence: string, character: string, meta: boolean): Key {
  const key: Key = { sequence, name: BY_CHARACTER.get(character), ctrl: false, meta, shift: false };
  if (key.name !== undefined) return key;
  if (!meta && character <= "\x1a") {
    key.name = String.fromCharCode(character.charCodeAt(0) + "`".charCodeAt(0));
    key.ctrl = true;
  } else if (/^[0-9A-Za-z]$/.test(character)) {
    key.name = character.toLowerCase();
    key.shift = key.name !== character;
  }
  return key;
}

/** An escape before a character stands for Alt. */
export function keyOf(sequence: string): Key {
  const [, escapes, body] = ESCAPED.exec(sequence) as RegExpExecArray;
  const isEscaped = escapes !== "" || body === ESCAPE;
  if (isEscaped && (body[0] === "O" || body[0] === "[")) return functionKey(sequence, body);
  return characterKey(sequence, body, isEscaped);
}
