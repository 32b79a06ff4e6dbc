// process.stdin, which tells what standard input is but cannot read it.

import { asyncIteratorSymbol } from "../../core/symbols.ts";
import { ErrorPrototype } from "../../core/intrinsics.ts";
import { newError } from "../../core/operations.ts";
import { ASSIGNED_ATTRIBUTES } from "../attributes.ts";
import { EmitterPrototype } from "../events/prototype.ts";
import { JsEmitter } from "../events/table.ts";
import { asMethod } from "../stand-in.ts";
import { processObject } from "./object.ts";

const STDIN = 0;
const NO_STREAM = "reading `process.stdin` as a stream is not implemented";
const READ_AT_ONCE = "use `fs.readFileSync(0)` or `fs.readSync`";

class JsStandardInput extends JsEmitter {
  /** A listener that would never be called must not be taken in silence. */
  override interestChanged(event: unknown, interested: boolean): void {
    if (interested && (event === "data" || event === "readable")) {
      throw newError(ErrorPrototype, NO_STREAM + ": " + READ_AT_ONCE);
    }
  }
}

function makeStdinIsTty(): unknown {
  return isTerminal(STDIN) ? true : undefined;
}

const stdinObject = builtinObject(EmitterPrototype, JsStandardInput);
defineMembers(
  stdinObject,
  { fd: STDIN, isTTY: lazy(makeStdinIsTty), readable: true },
  ASSIGNED_ATTRIBUTES,
);
defineMembers(stdinObject, {
  on: missing(NO_STREAM, READ_AT_ONCE, asMethod),
  once: missing(NO_STREAM, READ_AT_ONCE, asMethod),
  read: missing(NO_STREAM, READ_AT_ONCE, asMethod),
  pipe: missing(NO_STREAM, READ_AT_ONCE, asMethod),
  resume: missing(NO_STREAM, READ_AT_ONCE, asMethod),
  setEncoding: missing(NO_STREAM, READ_AT_ONCE, asMethod),
  setRawMode: missing(NO_STREAM, READ_AT_ONCE, asMethod),
  destroy: missing(NO_STREAM, READ_AT_ONCE, asMethod),
  [asyncIteratorSymbol]: missing(NO_STREAM, READ_AT_ONCE, asMethod),
  // The stream never flows, so there is nothing for these to stop.
  pause(this: unknown): unknown {
    return this;
  },
  unref(this: unknown): unknown {
    return this;
  },
});
defineMembers(processObject, { stdin: stdinObject }, ASSIGNED_ATTRIBUTES);
