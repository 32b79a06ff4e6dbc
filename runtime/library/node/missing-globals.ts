// The globals of Node 24 that we lack.

import { globalObject } from "../core/intrinsics.ts";
import { asClass, asWebAssembly } from "./stand-in.ts";

const NO_ENGINE = "use a JavaScript build of the module: the output holds no engine to run it";
const URL_PATTERNS = "use a regular expression";
const MESSAGES = "use MessageChannel or EventTarget";
const TIMING = "measure with `performance.now()`";

defineMembers(globalObject, {
  WebAssembly: missing("`WebAssembly` is not implemented", NO_ENGINE, asWebAssembly),
  URLPattern: missing("`URLPattern` is not implemented", URL_PATTERNS, asClass),
  BroadcastChannel: missing("`BroadcastChannel` is not implemented", MESSAGES, asClass),
  Performance: missing("`Performance` is not implemented", TIMING, asClass),
  PerformanceEntry: missing("`PerformanceEntry` is not implemented", TIMING, asClass),
  PerformanceMark: missing("`PerformanceMark` is not implemented", TIMING, asClass),
  PerformanceMeasure: missing("`PerformanceMeasure` is not implemented", TIMING, asClass),
  PerformanceObserver: missing("`PerformanceObserver` is not implemented", TIMING, asClass),
  PerformanceObserverEntryList: missing(
    "`PerformanceObserverEntryList` is not implemented",
    TIMING,
    asClass,
  ),
  PerformanceResourceTiming: missing(
    "`PerformanceResourceTiming` is not implemented",
    TIMING,
    asClass,
  ),
});
