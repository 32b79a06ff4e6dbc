// Keeping the size of standard output and standard error up to date, and their "resize" event.

import { get, set } from "../../core/operations.ts";
import { integerArgument } from "../bindings/files.ts";
import { emitBareEvent } from "../events/announce.ts";
import { JsEmitter } from "../events/table.ts";
import { STDERR, STDOUT } from "../output.ts";
import { keepWatchingWindow } from "./signals.ts";
import { stderrObject, stdoutObject } from "./streams.ts";

function refreshSize(stream: JsEmitter, descriptor: i32): void {
  if (!isTerminal(descriptor)) return;
  const columns = terminalColumns(descriptor);
  const rows = terminalRows(descriptor);
  if (get(stream, "columns") === columns && get(stream, "rows") === rows) return;
  set(stream, "columns", columns);
  set(stream, "rows", rows);
  emitBareEvent(stream, "resize");
}

/** Node always does this. We begin once the program shows that it cares for the size. */
export function followWindow(descriptor: i32): void {
  if (!isTerminal(descriptor)) return;
  keepWatchingWindow((): void => {
    refreshSize(stdoutObject, STDOUT);
    refreshSize(stderrObject, STDERR);
  });
}

export function hostTerminalColumns(descriptor: unknown): i32 {
  return terminalColumns(integerArgument(descriptor));
}

export function hostTerminalRows(descriptor: unknown): i32 {
  return terminalRows(integerArgument(descriptor));
}
