import { missingFunction, missingObject } from "../missing.ts";
import { isObjectLike } from "../web/interfaces.ts";

declare function webSetCloner(object: object, cloner: null): void;

const HELP = "a program has one thread";

export const isMainThread = true;
export const isInternalThread = false;
export const parentPort = null;
export const workerData = null;
export const threadId = 0;
export const threadName = "";

export { MessagePort, MessageChannel } from "../messaging/ports.ts";
export const markAsUntransferable = missingFunction("worker_threads.markAsUntransferable", HELP);
export const isMarkedAsUntransferable = missingFunction(
  "worker_threads.isMarkedAsUntransferable",
  HELP,
);
export const moveMessagePortToContext = missingFunction(
  "worker_threads.moveMessagePortToContext",
  HELP,
);
export const receiveMessageOnPort = missingFunction("worker_threads.receiveMessageOnPort", HELP);
export const resourceLimits = {};
export const postMessageToThread = missingFunction("worker_threads.postMessageToThread", HELP);
export const SHARE_ENV = Symbol.for("nodejs.worker_threads.SHARE_ENV");
export const Worker = missingFunction("worker_threads.Worker", HELP);
export const BroadcastChannel = missingFunction("worker_threads.BroadcastChannel", HELP);
export const setEnvironmentData = missingFunction("worker_threads.setEnvironmentData", HELP);
export const getEnvironmentData = missingFunction("worker_threads.getEnvironmentData", HELP);
export const locks = missingObject("worker_threads.locks", HELP);

export function markAsUncloneable(value: unknown): void {
  if (isObjectLike(value)) webSetCloner(value, null);
}
