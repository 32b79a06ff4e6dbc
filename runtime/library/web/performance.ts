// `performance`, and the clock that starts with the program.

import { globalObject, ObjectPrototype } from "../core/intrinsics.ts";
import { toStringTagSymbol } from "../core/symbols.ts";
import { ASSIGNED_ATTRIBUTES } from "../node/attributes.ts";
import { asMethod } from "../node/stand-in.ts";
import { CONFIGURABLE, ENUMERABLE } from "../support/descriptor.ts";

const USE_NOW = "take the difference of two `performance.now()` readings";

let clockStart: number = 0;

export function startClock(): void {
  clockStart = monotonicClock();
}

/** Milliseconds since the program started. */
export function elapsedTime(): number {
  return monotonicClock() - clockStart;
}

function makeTimeOrigin(): unknown {
  return wallClock() - elapsedTime();
}

const PerformancePrototype = builtinObject(ObjectPrototype);
export const performanceObject = builtinObject(PerformancePrototype);
defineMembers(globalObject, { performance: performanceObject }, ASSIGNED_ATTRIBUTES);
defineMembers(
  PerformancePrototype,
  {
    now(this: unknown): number {
      return elapsedTime();
    },
  },
  ASSIGNED_ATTRIBUTES,
);
defineMembers(
  PerformancePrototype,
  { timeOrigin: lazy(makeTimeOrigin) },
  ENUMERABLE | CONFIGURABLE,
);
defineMembers(PerformancePrototype, { [toStringTagSymbol]: "Performance" }, CONFIGURABLE);
defineMembers(PerformancePrototype, {
  clearMarks: missing("`performance.clearMarks` is not implemented", USE_NOW, asMethod),
  clearMeasures: missing("`performance.clearMeasures` is not implemented", USE_NOW, asMethod),
  clearResourceTimings: missing(
    "`performance.clearResourceTimings` is not implemented",
    USE_NOW,
    asMethod,
  ),
  getEntries: missing("`performance.getEntries` is not implemented", USE_NOW, asMethod),
  getEntriesByName: missing("`performance.getEntriesByName` is not implemented", USE_NOW, asMethod),
  getEntriesByType: missing("`performance.getEntriesByType` is not implemented", USE_NOW, asMethod),
  mark: missing("`performance.mark` is not implemented", USE_NOW, asMethod),
  measure: missing("`performance.measure` is not implemented", USE_NOW, asMethod),
  setResourceTimingBufferSize: missing(
    "`performance.setResourceTimingBufferSize` is not implemented",
    USE_NOW,
    asMethod,
  ),
  toJSON: missing("`performance.toJSON` is not implemented", USE_NOW, asMethod),
  eventLoopUtilization: missing(
    "`performance.eventLoopUtilization` is not implemented",
    USE_NOW,
    asMethod,
  ),
  nodeTiming: missing("`performance.nodeTiming` is not implemented", USE_NOW),
  markResourceTiming: missing(
    "`performance.markResourceTiming` is not implemented",
    USE_NOW,
    asMethod,
  ),
  timerify: missing("`performance.timerify` is not implemented", USE_NOW, asMethod),
  onresourcetimingbufferfull: missing(
    "`performance.onresourcetimingbufferfull` is not implemented",
    USE_NOW,
  ),
  addEventListener: missing("`performance.addEventListener` is not implemented", USE_NOW, asMethod),
  removeEventListener: missing(
    "`performance.removeEventListener` is not implemented",
    USE_NOW,
    asMethod,
  ),
  dispatchEvent: missing("`performance.dispatchEvent` is not implemented", USE_NOW, asMethod),
});
