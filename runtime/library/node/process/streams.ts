// process.stdout and process.stderr. Writes complete at once, unless the stream is corked.

import { get, isCallable, isPristine } from "../../core/operations.ts";
import { rangeOfView } from "../../web/buffer-source.ts";
import { ASSIGNED_ATTRIBUTES } from "../attributes.ts";
import { colorDepth } from "../colors.ts";
import { EmitterPrototype } from "../events/prototype.ts";
import { JsEmitter } from "../events/table.ts";
import { codedError, CodedTypeErrorPrototype, throwArgumentType } from "../errors.ts";
import {
  flushStandardOutput,
  hasWriteFailed,
  raiseWriteFailure,
  STDERR,
  STDOUT,
  stopForgivingFailures,
  writeBytes,
  writeError,
  writeText,
} from "../output.ts";
import { asMethod } from "../stand-in.ts";
import { CallbackJob, enqueueTick } from "../ticks.ts";
import { encodeAs } from "./encodings.ts";
import { processObject } from "./object.ts";
import { followWindow } from "./window.ts";

const CHUNK_TYPES = "of type string or an instance of Buffer, TypedArray, or DataView";

/** The host's function that takes every write, once a stream has been corked or given an encoding. */
let divertedWriter: unknown = undefined;

export function hostDivertWrites(writer: unknown): void {
  divertedWriter = writer;
}

/** False once a write has failed, so that a source which never waits stops, and the error can be raised. */
export function hostWriteNow(
  stream: unknown,
  chunk: unknown,
  encoding: unknown,
  done: unknown,
): boolean {
  const descriptor = descriptorOf(stream);
  writeChunk(descriptor, chunk, encoding);
  // A callback takes it that the system has the bytes.
  if (isCallable(done)) flushStandardOutput();
  const hasFailed = hasWriteFailed(descriptor);
  if (!isCallable(done)) return !hasFailed;
  enqueueTick(new CallbackJob(done, [hasFailed ? writeError(true) : null]));
  // A callback that writes again would never let the ticks run out.
  if (hasFailed) enqueueTick(new CallbackJob((): void => raiseWriteFailure(), []));
  return !hasFailed;
}

/** Writes for the console, through `write` if the program has replaced that. */
export function writeToStream(descriptor: i32, text: string): void {
  const stream = descriptor === STDOUT ? stdoutObject : stderrObject;
  if (
    divertedWriter === undefined &&
    isPristine(stream, "write") &&
    isPristine(StreamPrototype, "write")
  ) {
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

function columnsOf(descriptor: i32): unknown {
  followWindow(descriptor);
  return ifTerminal(descriptor, terminalColumns(descriptor));
}

function rowsOf(descriptor: i32): unknown {
  followWindow(descriptor);
  return ifTerminal(descriptor, terminalRows(descriptor));
}

function makeStdoutColumns(): unknown {
  return columnsOf(STDOUT);
}

function makeStderrColumns(): unknown {
  return columnsOf(STDERR);
}

function makeStdoutRows(): unknown {
  return rowsOf(STDOUT);
}

function makeStderrRows(): unknown {
  return rowsOf(STDERR);
}

class JsOutput extends JsEmitter {
  /** Reading the size begins to follow it, and is what a change is measured against. */
  override interestChanged(event: unknown, interested: boolean): void {
    if (!interested || event !== "resize") return;
    get(this, "columns");
    get(this, "rows");
  }
}

function getColorDepth(this: unknown): i32 {
  return colorDepth();
}

function hasColors(this: unknown, count: unknown): boolean {
  return (typeof count === "number" ? count : 16) <= 1 << colorDepth();
}

function makeEnd(): unknown {
  return hostExport("process/stdout.ts", "end");
}

function makeDestroy(): unknown {
  return hostExport("process/stdout.ts", "destroy");
}

function makeCork(): unknown {
  return namedExport("process/corking.ts", "cork");
}

function makeUncork(): unknown {
  return namedExport("process/corking.ts", "uncork");
}

function makeSetDefaultEncoding(): unknown {
  return namedExport("process/corking.ts", "setDefaultEncoding");
}

function makeEmptyBuffer(): unknown {
  return [];
}

const ONLY_WRITE = "use `write`, which completes at once";

export const StreamPrototype = builtinObject(EmitterPrototype);
defineMembers(
  StreamPrototype,
  {
    write(this: unknown, chunk: unknown, encoding: unknown, callback: unknown): unknown {
      stopForgivingFailures();
      const done = isCallable(encoding) ? encoding : callback;
      if (divertedWriter !== undefined)
        return call(divertedWriter, undefined, this, chunk, encoding, done);
      return hostWriteNow(this, chunk, encoding, done);
    },
    get getColorDepth(): unknown {
      return ifTerminal(descriptorOf(this), getColorDepth);
    },
    get hasColors(): unknown {
      return ifTerminal(descriptorOf(this), hasColors);
    },
    get cursorTo(): unknown {
      return ifTerminal(descriptorOf(this), hostExport("tty/cursor.ts", "cursorTo"));
    },
    get moveCursor(): unknown {
      return ifTerminal(descriptorOf(this), hostExport("tty/cursor.ts", "moveCursor"));
    },
    get clearLine(): unknown {
      return ifTerminal(descriptorOf(this), hostExport("tty/cursor.ts", "clearLine"));
    },
    get clearScreenDown(): unknown {
      return ifTerminal(descriptorOf(this), hostExport("tty/cursor.ts", "clearScreenDown"));
    },
    get getWindowSize(): unknown {
      return ifTerminal(descriptorOf(this), hostExport("tty/cursor.ts", "getWindowSize"));
    },
    writable: true,
  },
  ASSIGNED_ATTRIBUTES,
);
defineMembers(StreamPrototype, {
  end: lazy(makeEnd),
  destroy: lazy(makeDestroy),
  cork: lazy(makeCork),
  uncork: lazy(makeUncork),
  setDefaultEncoding: lazy(makeSetDefaultEncoding),
  pipe: missing("`pipe` of a standard stream is not implemented", ONLY_WRITE, asMethod),
  setEncoding: missing(
    "`setEncoding` of a standard stream is not implemented",
    ONLY_WRITE,
    asMethod,
  ),
  // The stream never ends. The host redefines what corking changes.
  writableBuffer: lazy(makeEmptyBuffer),
  writableObjectMode: false,
  writableLength: 0,
  writableHighWaterMark: 65536,
  writableNeedDrain: false,
  writableEnded: false,
  writableFinished: false,
  writableCorked: 0,
  destroyed: false,
  closed: false,
  errored: null,
  // Tells the `pipe` of old streams not to end it.
  _isStdio: true,
});

export const stdoutObject = builtinObject(StreamPrototype, JsOutput) as JsEmitter;
export const stderrObject = builtinObject(StreamPrototype, JsOutput) as JsEmitter;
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
