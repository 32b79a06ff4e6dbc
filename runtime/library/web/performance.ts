// `performance`, and the clock that starts with the program.

import { globalObject, ObjectPrototype } from "../core/intrinsics.ts";
import { toStringTagSymbol } from "../core/symbols.ts";
import { ASSIGNED_ATTRIBUTES } from "../node/attributes.ts";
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
  clearMarks: missing("`performance.clearMarks` is not implemented", USE_NOW),
  clearMeasures: missing("`performance.clearMeasures` is not implemented", USE_NOW),
  clearResourceTimings: missing("`performance.clearResourceTimings` is not implemented", USE_NOW),
  getEntries: missing("`performance.getEntries` is not implemented", USE_NOW),
  getEntriesByName: missing("`performance.getEntriesByName` is not implemented", USE_NOW),
  getEntriesByType: missing("`performance.getEntriesByType` is not implemented", USE_NOW),
  mark: missing("`performance.mark` is not implemented", USE_NOW),
  measure: missing("`performance.measure` is not implemented", USE_NOW),
  setResourceTimingBufferSize: missing(
    "`performance.setResourceTimingBufferSize` is not implemented",
    USE_NOW,
  ),
  toJSON: missing("`performance.toJSON` is not implemented", USE_NOW),
  eventLoopUtilization: missing("`performance.eventLoopUtilization` is not implemented", USE_NOW),
  nodeTiming: missing("`performance.nodeTiming` is not implemented", USE_NOW),
  markResourceTiming: missing("`performance.markResourceTiming` is not implemented", USE_NOW),
  timerify: missing("`performance.timerify` is not implemented", USE_NOW),
  onresourcetimingbufferfull: missing(
    "`performance.onresourcetimingbufferfull` is not implemented",
    USE_NOW,
  ),
});
