import { missingFunction } from "../missing.ts";

declare const performanceObject: object;

export const Performance = missingFunction(
  "perf_hooks.Performance",
  "measure with `performance.now()`",
);
export const PerformanceEntry = missingFunction(
  "perf_hooks.PerformanceEntry",
  "measure with `performance.now()`",
);
export const PerformanceMark = missingFunction(
  "perf_hooks.PerformanceMark",
  "measure with `performance.now()`",
);
export const PerformanceMeasure = missingFunction(
  "perf_hooks.PerformanceMeasure",
  "measure with `performance.now()`",
);
export const PerformanceObserver = missingFunction(
  "perf_hooks.PerformanceObserver",
  "measure with `performance.now()`",
);
export const PerformanceObserverEntryList = missingFunction(
  "perf_hooks.PerformanceObserverEntryList",
  "measure with `performance.now()`",
);
export const PerformanceResourceTiming = missingFunction(
  "perf_hooks.PerformanceResourceTiming",
  "measure with `performance.now()`",
);
export const monitorEventLoopDelay = missingFunction(
  "perf_hooks.monitorEventLoopDelay",
  "measure with `performance.now()`",
);
export const eventLoopUtilization = missingFunction(
  "perf_hooks.eventLoopUtilization",
  "measure with `performance.now()`",
);
export const timerify = missingFunction("perf_hooks.timerify", "measure with `performance.now()`");
export const createHistogram = missingFunction(
  "perf_hooks.createHistogram",
  "measure with `performance.now()`",
);
export const performance = performanceObject;
export const constants = {
  NODE_PERFORMANCE_GC_MAJOR: 4,
  NODE_PERFORMANCE_GC_MINOR: 1,
  NODE_PERFORMANCE_GC_INCREMENTAL: 8,
  NODE_PERFORMANCE_GC_WEAKCB: 16,
  NODE_PERFORMANCE_GC_FLAGS_NO: 0,
  NODE_PERFORMANCE_GC_FLAGS_CONSTRUCT_RETAINED: 2,
  NODE_PERFORMANCE_GC_FLAGS_FORCED: 4,
  NODE_PERFORMANCE_GC_FLAGS_SYNCHRONOUS_PHANTOM_PROCESSING: 8,
  NODE_PERFORMANCE_GC_FLAGS_ALL_AVAILABLE_GARBAGE: 16,
  NODE_PERFORMANCE_GC_FLAGS_ALL_EXTERNAL_MEMORY: 32,
  NODE_PERFORMANCE_GC_FLAGS_SCHEDULE_IDLE: 64,
};
