import { missingFunction, missingObject } from "../missing.ts";

const HELP = "remove it: it belongs to Node's own tooling";

export const cachedDataVersionTag = missingFunction("v8.cachedDataVersionTag", HELP);
export const getHeapSnapshot = missingFunction("v8.getHeapSnapshot", HELP);
export const getHeapStatistics = missingFunction("v8.getHeapStatistics", HELP);
export const getHeapSpaceStatistics = missingFunction("v8.getHeapSpaceStatistics", HELP);
export const getHeapCodeStatistics = missingFunction("v8.getHeapCodeStatistics", HELP);
export const getCppHeapStatistics = missingFunction("v8.getCppHeapStatistics", HELP);
export const setFlagsFromString = missingFunction("v8.setFlagsFromString", HELP);
export const Serializer = missingFunction("v8.Serializer", HELP);
export const Deserializer = missingFunction("v8.Deserializer", HELP);
export const DefaultSerializer = missingFunction("v8.DefaultSerializer", HELP);
export const DefaultDeserializer = missingFunction("v8.DefaultDeserializer", HELP);
export const deserialize = missingFunction("v8.deserialize", HELP);
export const takeCoverage = missingFunction("v8.takeCoverage", HELP);
export const stopCoverage = missingFunction("v8.stopCoverage", HELP);
export const serialize = missingFunction("v8.serialize", HELP);
export const writeHeapSnapshot = missingFunction("v8.writeHeapSnapshot", HELP);
export const promiseHooks = missingObject("v8.promiseHooks", HELP);
export const queryObjects = missingFunction("v8.queryObjects", HELP);
export const startupSnapshot = missingObject("v8.startupSnapshot", HELP);
export const setHeapSnapshotNearHeapLimit = missingFunction(
  "v8.setHeapSnapshotNearHeapLimit",
  HELP,
);
export const GCProfiler = missingFunction("v8.GCProfiler", HELP);
export const isStringOneByteRepresentation = missingFunction(
  "v8.isStringOneByteRepresentation",
  HELP,
);
export const startCpuProfile = missingFunction("v8.startCpuProfile", HELP);
