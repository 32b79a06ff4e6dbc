// process.stdout and process.stderr. Writes complete at once, so nothing ever waits for "drain".

import { get, isCallable, isPristine } from "../../core/operations.ts";
import { rangeOfView } from "../../web/buffer-source.ts";
import { ASSIGNED_ATTRIBUTES } from "../attributes.ts";
import { colorDepth } from "../colors.ts";
import { EmitterPrototype, JsEmitter } from "../emitter.ts";
import { codedError, CodedTypeErrorPrototype, throwArgumentType } from "../errors.ts";
import { STDERR, STDOUT, stopForgivingFailures, writeBytes, writeText } from "../output.ts";
import { CallbackJob, enqueueTick } from "../ticks.ts";
import { encodeAs } from "./encodings.ts";
import { processObject } from "./object.ts";

const CHUNK_TYPES = "of type string or an instance of Buffer, TypedArray, or DataView";

/** Writes for the console, through `write` if the program has replaced that. */
export function writeToStream(descriptor: i32, text: string): void {
  const stream = descriptor === STDOUT ? stdoutObject : stderrObject;
  if (isPristine(stream, "write") && isPristine(StreamPrototype, "write")) {
    writeText(descriptor, text);
  } else {
    call(get(stream, "write"), stream, text, (_error: unknown): void => {});
  }
}

function writeChunk(descriptor: i32, chunk: unknown, encoding: unknown): void {
  if (typeof chunk === "string") {
    if (typeof encoding !== "string" || encoding === "") {
      writeText(descriptor, chunk);
    } else {
      const bytes = encodeAs(chunk, encoding);
      writeBytes(descriptor, bytes, 0, bytes.length);
    }
    return;
  }
  if (chunk === null) {
    const message = "May not write null values to stream";
    throw codedError(CodedTypeErrorPrototype, "ERR_STREAM_NULL_VALUES", message);
  }
  const range = rangeOfView(chunk);
  if (range === null) throwArgumentType("chunk", CHUNK_TYPES, chunk);
  writeBytes(descriptor, range.bytes, range.start, range.count);
}

function descriptorOf(receiver: unknown): i32 {
  if (receiver === stdoutObject) return STDOUT;
  if (receiver === stderrObject) return STDERR;
  throwArgumentType("stream", "an instance of Writable", receiver);
}

// A stream that is not a terminal has none of these, so each is undefined there.

function ifTerminal(descriptor: i32, value: unknown): unknown {
  return isTerminal(descriptor) ? value : undefined;
}

function makeStdoutIsTty(): unknown {
  return ifTerminal(STDOUT, true);
}

function makeStderrIsTty(): unknown {
  return ifTerminal(STDERR, true);
}

function makeStdoutColumns(): unknown {
  return ifTerminal(STDOUT, terminalColumns(STDOUT));
}

function makeStderrColumns(): unknown {
  return ifTerminal(STDERR, terminalColumns(STDERR));
}

function makeStdoutRows(): unknown {
  return ifTerminal(STDOUT, terminalRows(STDOUT));
}

function makeStderrRows(): unknown {
  return ifTerminal(STDERR, terminalRows(STDERR));
}

function getColorDepth(this: unknown): i32 {
  return colorDepth();
}

function hasColors(this: unknown, count: unknown): boolean {
  return (typeof count === "number" ? count : 16) <= 1 << colorDepth();
}

const MOVE_CURSOR = "write the terminal's escape sequence with `write`";
const ONLY_WRITE = "use `write`, which completes at once";

const StreamPrototype = builtinObject(EmitterPrototype);
defineMembers(
  StreamPrototype,
  {
    write(this: unknown, chunk: unknown, encoding: unknown, callback: unknown): boolean {
      stopForgivingFailures();
      writeChunk(descriptorOf(this), chunk, encoding);
      const done = isCallable(encoding) ? encoding : callback;
      if (isCallable(done)) enqueueTick(new CallbackJob(done, [null]));
      return true;
    },
    get getColorDepth(): unknown {
      return ifTerminal(descriptorOf(this), getColorDepth);
    },
    get hasColors(): unknown {
      return ifTerminal(descriptorOf(this), hasColors);
    },
    writable: true,
  },
  ASSIGNED_ATTRIBUTES,
);
defineMembers(StreamPrototype, {
  clearLine: missing("`clearLine` of a standard stream is not implemented", MOVE_CURSOR),
  clearScreenDown: missing(
    "`clearScreenDown` of a standard stream is not implemented",
    MOVE_CURSOR,
  ),
  cursorTo: missing("`cursorTo` of a standard stream is not implemented", MOVE_CURSOR),
  moveCursor: missing("`moveCursor` of a standard stream is not implemented", MOVE_CURSOR),
  getWindowSize: missing("`getWindowSize` is not implemented", "read `columns` and `rows`"),
  end: missing("`end` of a standard stream is not implemented", ONLY_WRITE),
  destroy: missing("`destroy` of a standard stream is not implemented", ONLY_WRITE),
  cork: missing("`cork` of a standard stream is not implemented", ONLY_WRITE),
  uncork: missing("`uncork` of a standard stream is not implemented", ONLY_WRITE),
  pipe: missing("`pipe` of a standard stream is not implemented", ONLY_WRITE),
  setDefaultEncoding: missing(
    "`setDefaultEncoding` of a standard stream is not implemented",
    ONLY_WRITE,
  ),
  setEncoding: missing("`setEncoding` of a standard stream is not implemented", ONLY_WRITE),
  writableLength: missing("`writableLength` of a standard stream is not implemented", ONLY_WRITE),
  writableHighWaterMark: missing(
    "`writableHighWaterMark` of a standard stream is not implemented",
    ONLY_WRITE,
  ),
  writableNeedDrain: missing(
    "`writableNeedDrain` of a standard stream is not implemented",
    ONLY_WRITE,
  ),
  writableEnded: missing("`writableEnded` of a standard stream is not implemented", ONLY_WRITE),
  writableFinished: missing(
    "`writableFinished` of a standard stream is not implemented",
    ONLY_WRITE,
  ),
  writableCorked: missing("`writableCorked` of a standard stream is not implemented", ONLY_WRITE),
  destroyed: missing("`destroyed` of a standard stream is not implemented", ONLY_WRITE),
  closed: missing("`closed` of a standard stream is not implemented", ONLY_WRITE),
  errored: missing("`errored` of a standard stream is not implemented", ONLY_WRITE),
});

export const stdoutObject = builtinObject(StreamPrototype, JsEmitter) as JsEmitter;
export const stderrObject = builtinObject(StreamPrototype, JsEmitter) as JsEmitter;
defineMembers(
  stdoutObject,
  {
    fd: STDOUT,
    isTTY: lazy(makeStdoutIsTty),
    columns: lazy(makeStdoutColumns),
    rows: lazy(makeStdoutRows),
  },
  ASSIGNED_ATTRIBUTES,
);
defineMembers(
  stderrObject,
  {
    fd: STDERR,
    isTTY: lazy(makeStderrIsTty),
    columns: lazy(makeStderrColumns),
    rows: lazy(makeStderrRows),
  },
  ASSIGNED_ATTRIBUTES,
);
defineMembers(processObject, { stdout: stdoutObject, stderr: stderrObject }, ASSIGNED_ATTRIBUTES);
