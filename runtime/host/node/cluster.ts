import { type Emitter, EventEmitter } from "../events/constructor.ts";
import { missingFunction } from "../missing.ts";

const HELP = "a program is one process";

export const isPrimary = true;
export const isMaster = true;
export const isWorker = false;

export const Worker = missingFunction("cluster.Worker", HELP);
export const workers = {};
export const settings = {};
export const SCHED_NONE = 1;
export const SCHED_RR = 2;
export const schedulingPolicy = 2;
export const setupPrimary = missingFunction("cluster.setupPrimary", HELP);
export const setupMaster = missingFunction("cluster.setupMaster", HELP);
export const fork = missingFunction("cluster.fork", HELP);
export const disconnect = missingFunction("cluster.disconnect", HELP);

export function finishExports(exports: Emitter): void {
  Object.setPrototypeOf(exports, EventEmitter.prototype);
  EventEmitter.call(exports, undefined);
}
