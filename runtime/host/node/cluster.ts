import { missingFunction } from "../missing.ts";

const HELP = "a program is one process";

export const isPrimary = true;
export const isMaster = true;
export const isWorker = false;

export const Worker = missingFunction("cluster.Worker", HELP);
export const workers = missingFunction("cluster.workers", HELP);
export const settings = missingFunction("cluster.settings", HELP);
export const SCHED_NONE = missingFunction("cluster.SCHED_NONE", HELP);
export const SCHED_RR = missingFunction("cluster.SCHED_RR", HELP);
export const schedulingPolicy = missingFunction("cluster.schedulingPolicy", HELP);
export const setupPrimary = missingFunction("cluster.setupPrimary", HELP);
export const setupMaster = missingFunction("cluster.setupMaster", HELP);
export const fork = missingFunction("cluster.fork", HELP);
export const disconnect = missingFunction("cluster.disconnect", HELP);
