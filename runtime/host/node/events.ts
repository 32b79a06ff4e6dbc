import { invalidArgType } from "../errors/codes.ts";
import { validateBoolean, validateNumber } from "../errors/validators.ts";
import { captureSymbol, type Emitter, EventEmitter, type Listener } from "../events/constructor.ts";
import { on, once } from "../events/promises.ts";
import { captureRejectionSymbol } from "../events/rejections.ts";
import { addAbortListener } from "../events/sources.ts";
import { missingFunction } from "../missing.ts";
import type { Listeners } from "../web/listeners.ts";
import { targetAccess } from "../web/target-access.ts";

declare const EmitterPrototype: Emitter;
declare function hostErrorMonitorSymbol(): symbol;
declare function hostDefaultListenerLimit(): number;
declare function hostSetDefaultListenerLimit(limit: unknown): void;

const EMITTER_TYPES = "an instance of EventEmitter or EventTarget";

function targetListeners(target: unknown, name: string): Listeners {
  const listeners = targetAccess.findListeners?.(target);
  if (listeners === undefined) throw invalidArgType(name, EMITTER_TYPES, target);
  return listeners;
}

export { addAbortListener, captureRejectionSymbol, EventEmitter, on, once };
export const usingDomains = false;
export const captureRejections = false;
export const defaultMaxListeners = hostDefaultListenerLimit();
export const errorMonitor = hostErrorMonitorSymbol();
export const init = EventEmitter.init;
export const EventEmitterAsyncResource = missingFunction(
  "events.EventEmitterAsyncResource",
  "use EventEmitter",
);

export function getEventListeners(emitter: Emitter, event: unknown): Listener[] {
  if (typeof emitter.listeners === "function") return emitter.listeners(event);
  return targetListeners(emitter, "emitter").callbacks(event as string) as Listener[];
}

export function listenerCount(emitter: Emitter, event: unknown): number {
  if (typeof emitter.listenerCount === "function") return emitter.listenerCount(event);
  return getEventListeners(emitter, event).length;
}

export function getMaxListeners(emitter: Emitter): number {
  if (typeof emitter?.getMaxListeners === "function") return emitter.getMaxListeners();
  return targetListeners(emitter, "emitter").limit;
}

export function setMaxListeners(
  limit: unknown = hostDefaultListenerLimit(),
  ...emitters: Emitter[]
): void {
  validateNumber(limit, "setMaxListeners", 0);
  if (emitters.length === 0) hostSetDefaultListenerLimit(limit);
  for (const emitter of emitters) {
    if (typeof emitter.setMaxListeners === "function") emitter.setMaxListeners(limit);
    else targetListeners(emitter, "eventTargets").limit = limit;
  }
}

const statics = EventEmitter as unknown as Record<string, unknown>;
statics.addAbortListener = addAbortListener;
statics.once = once;
statics.on = on;
statics.getEventListeners = getEventListeners;
statics.getMaxListeners = getMaxListeners;
statics.listenerCount = listenerCount;
statics.EventEmitter = EventEmitter;
statics.usingDomains = usingDomains;
statics.captureRejectionSymbol = captureRejectionSymbol;
Object.defineProperty(EventEmitter, "captureRejections", {
  enumerable: true,
  get: () => EmitterPrototype[captureSymbol],
  set(value: unknown) {
    validateBoolean(value, "EventEmitter.captureRejections");
    EmitterPrototype[captureSymbol] = value;
  },
});
statics.EventEmitterAsyncResource = EventEmitterAsyncResource;
statics.errorMonitor = errorMonitor;
Object.defineProperty(EventEmitter, "defaultMaxListeners", {
  enumerable: true,
  get: () => hostDefaultListenerLimit(),
  set(limit: unknown) {
    hostSetDefaultListenerLimit(limit);
  },
});
statics.setMaxListeners = setMaxListeners;

export default EventEmitter;
