import { ErrorPrototype } from "../../core/intrinsics.ts";
import { createDataProperty, newError } from "../../core/operations.ts";
import { integerToText } from "../../es/number/format.ts";
import { Job } from "../../es/promise/jobs.ts";
import { emitEvent, hasListeners } from "../emitter.ts";
import { STDERR, writeText } from "../output.ts";
import { enqueueTick } from "../ticks.ts";
import { processObject } from "./object.ts";

class WarningTick extends Job {
  name: string;
  message: string;

  constructor(name: string, message: string) {
    super();
    this.name = name;
    this.message = message;
  }

  override run(): void {
    const source = "(node:" + integerToText(processId()) + ") ";
    writeText(STDERR, source + this.name + ": " + this.message + "\n");
    if (!hasListeners(processObject, "warning")) return;
    const warning = newError(ErrorPrototype, this.message);
    createDataProperty(warning, "name", this.name);
    emitEvent(processObject, "warning", [warning]);
  }
}

/** On the next tick, prints a warning and emits it as the "warning" event. */
export function emitWarning(name: string, message: string): void {
  enqueueTick(new WarningTick(name, message));
}
