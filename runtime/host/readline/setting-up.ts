// Making an Interface: its options, and listening to its input.

import { invalidArgValue } from "../errors/codes.ts";
import {
  validateAbortSignal,
  validateArray,
  validateNumber,
  MAX_UINT32,
  validateInteger,
} from "../errors/validators.ts";
import { EventEmitter } from "../events/constructor.ts";
import { addAbortListener, type Signal } from "../events/sources.ts";
import { process } from "../process/process.ts";
import type { Stream } from "../stream/types.ts";
import type { emitKeypressEvents } from "./keypress.ts";
import { type Completing, Session } from "./session.ts";
import { type InterfaceOptions, type Key, type Reader, SESSION } from "./types.ts";

const LEAST_CRLF_DELAY = 100;
const USUAL_ESCAPE_TIMEOUT = 500;

/** The arguments of an Interface are its options, or four of them in a row. */
export function optionsFrom(
  first: any,
  output: unknown,
  completer: unknown,
  terminal: unknown,
): InterfaceOptions {
  return first?.input ? first : ({ input: first, output, completer, terminal } as InterfaceOptions);
}

function takeKeyOptions(reader: Reader, options: InterfaceOptions): void {
  const { completer, escapeCodeTimeout = USUAL_ESCAPE_TIMEOUT, tabSize = 8 } = options;
  validateInteger(tabSize, "tabSize", 1, MAX_UINT32);
  if (!Number.isFinite(escapeCodeTimeout))
    throw invalidArgValue("input.escapeCodeTimeout", USUAL_ESCAPE_TIMEOUT);
  if (completer !== undefined && typeof completer !== "function")
    throw invalidArgValue("completer", completer);
  reader.isCompletionEnabled = true;
  reader.escapeCodeTimeout = escapeCodeTimeout;
  reader.tabSize = tabSize;
  reader.completer = completer;
}

function takeHistory(reader: Reader, options: InterfaceOptions): void {
  const { history = [], historySize = 30 } = options;
  validateArray(history, "history");
  validateNumber(historySize, "size", 0);
  reader.history = history;
  reader.historyIndex = -1;
  reader.historySize = historySize;
  reader.removeHistoryDuplicates = Boolean(options.removeHistoryDuplicates);
}

function endWith(reader: Reader, rest: unknown): void {
  if (typeof rest === "string" && rest !== "") reader.emit("line", rest);
  reader.close();
}

/** Gives the function that stops listening. */
function follow(source: Stream, event: string, listener: (...args: any[]) => void): () => void {
  source.on(event, listener);
  return () => source.removeListener(event, listener);
}

function readLines(reader: Reader, input: Stream): (() => void)[] {
  return [
    follow(input, "data", (chunk) => reader._normalWrite(chunk)),
    follow(input, "end", () => endWith(reader, reader[SESSION].lines.unfinished)),
  ];
}

function readKeys(reader: Reader, input: Stream): (() => void)[] {
  hostExport<typeof emitKeypressEvents>("readline/keypress.ts", "emitKeypressEvents")(
    input,
    reader,
  );
  const stops = [
    follow(input, "keypress", (text: unknown, key: Key) => reader._ttyWrite(text, key)),
    follow(input, "end", () => endWith(reader, reader.line)),
  ];
  reader._setRawMode(true);
  reader.cursor = 0;
  if (reader.output) stops.push(follow(reader.output, "resize", () => reader._refreshLine()));
  return stops;
}

function obey(reader: Reader, signal: Signal): void {
  if (signal.aborted) return process.nextTick(() => reader.close());
  const listening = addAbortListener(signal, () => reader.close());
  reader.once("close", () => listening[Symbol.dispose]());
}

export function setUp(reader: Reader, options: InterfaceOptions, complete: Completing): void {
  const { input, output, crlfDelay, prompt = "> ", signal, terminal = output?.isTTY } = options;
  EventEmitter.call(reader, undefined);
  takeKeyOptions(reader, options);
  if (signal) validateAbortSignal(signal, "options.signal");
  takeHistory(reader, options);
  reader[SESSION] = new Session(reader, complete);
  reader.line = "";
  reader.output = output;
  reader.input = input;
  reader.crlfDelay = crlfDelay ? Math.max(crlfDelay, LEAST_CRLF_DELAY) : LEAST_CRLF_DELAY;
  reader.setPrompt(prompt);
  reader.terminal = Boolean(terminal);
  const stops = [
    follow(input, "error", (error) => reader.emit("error", error)),
    ...(terminal ? readKeys(reader, input) : readLines(reader, input)),
  ];
  reader.once("close", () => stops.forEach((stop) => stop()));
  if (signal) obey(reader, signal);
  input.resume();
}
