// Adding a terminal's escape sequences to text, and taking them out.

import { invalidArgType, invalidArgValue } from "../errors/codes.ts";
import { validateBoolean, validateObject, validateString } from "../errors/validators.ts";
import { process, type StandardStream } from "../process/process.ts";
import { colors } from "./colors.ts";

declare function hostColorDepth(): number;

const BOLD = 1;
const DIM = 2;
const DEFAULT_COLOR = 39;

export function wantsColors(stream: StandardStream): boolean {
  if (process.env.FORCE_COLOR !== undefined) return hostColorDepth() > 2;
  return (
    Boolean(stream.isTTY) &&
    (typeof stream.getColorDepth !== "function" || stream.getColorDepth() > 2)
  );
}

function hexColorCode(color: string): string {
  const width = (color.length - 1) / 3;
  const digits = [0, 1, 2].map((part) => color.slice(1 + part * width, 1 + (part + 1) * width));
  const levels = digits.map((text) => Number("0x" + (width === 1 ? text + text : text)));
  if ((width !== 1 && width !== 2) || color.trim() !== color || levels.some(Number.isNaN)) {
    throw invalidArgValue("format", color, "must be a valid hex color (#RGB or #RRGGBB)");
  }
  return `38;2;${levels.join(";")}`;
}

function codesOf(style: unknown): [on: number | string, off: number] {
  if (typeof style === "string" && style[0] === "#") return [hexColorCode(style), DEFAULT_COLOR];
  const codes = colors[style as string];
  if (codes !== undefined) return codes;
  const names = Object.getOwnPropertyNames(colors).map((name) => `'${name}'`);
  throw invalidArgValue("format", style, `must be one of: ${names.join(", ")}`);
}

/** A style nested in the text may switch this one off, which must then be switched on again. */
function reopen(text: string, close: string, replacement: string): string {
  const tail = text.endsWith(close) ? close : "";
  return (
    text
      .slice(0, text.length - tail.length)
      .split(close)
      .join(replacement) + tail
  );
}

interface Options {
  validateStream?: unknown;
  stream?: StandardStream;
}

function isStyled(options: Options | undefined): boolean {
  if (options !== undefined) validateObject(options, "options");
  const asksStream = options?.validateStream ?? true;
  validateBoolean(asksStream, "options.validateStream");
  if (!asksStream) return true;
  const stream = options?.stream ?? process.stdout;
  if (typeof stream.write === "function") return wantsColors(stream);
  throw invalidArgType(
    "stream",
    "an instance of ReadableStream, WritableStream, or Stream",
    stream,
  );
}

export function styleText(format: unknown, text: unknown, options: Options | undefined): string {
  validateString(text, "text");
  const applies = isStyled(options);
  let inner = text;
  let opening = "";
  let closing = "";
  for (const style of Array.isArray(format) ? format : [format]) {
    if (style === "none") continue;
    const [on, off] = codesOf(style);
    const open = `\x1b[${on}m`;
    const close = `\x1b[${off}m`;
    // Bold and dim are switched off together, so the other one must still end.
    inner = reopen(inner, close, on === BOLD || on === DIM ? close + open : open);
    opening += open;
    closing = close + closing;
  }
  return applies ? opening + inner + closing : text;
}

function controlSequencePattern(): RegExp {
  const word = "[-\\w/#&.:=?%@~]";
  const terminated = `(?:(?:;${word}+)*|[a-zA-Z\\d]+(?:;${word}*)*)(?:\\x07|\\x1b\\\\|\\x9c)`;
  const numbered = "(?:\\d{1,4}(?:;\\d{0,4})*)?[\\dA-PR-TZcf-nq-uy=><~]";
  return new RegExp(`[\\x1b\\x9b][[\\]()#;?]*(?:${terminated}|${numbered})`, "g");
}

let controlSequence: RegExp | undefined;

export function stripVTControlCharacters(text: unknown): string {
  validateString(text, "str");
  return text.replace((controlSequence ??= controlSequencePattern()), "");
}
