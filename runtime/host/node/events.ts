import { invalidArgType } from "../errors/codes.ts";
import { validateBoolean, validateNumber } from "../errors/validators.ts";
import { captureSymbol, type Emitter, EventEmitter, type Listener } from "../events/constructor.ts";
import { on, once } from "../events/promises.ts";
import { captureRejectionSymbol } from "../events/rejections.ts";
import { addAbortListener } from "../events/sources.ts";
import { missingFunction } from "../missing.ts";

declare const EmitterPrototype: Emitter;
declare function hostErrorMonitorSymbol(): symbol;
declare function hostDefaultListenerLimit(): number;
declare function hostSetDefaultListenerLimit(limit: unknown): void;

const EMITTER_TYPES = "an instance of EventEmitter or EventTarget";

/** An EventTarget never warns, so its limit is only kept to be given back. */
let targetLimits: WeakMap<object, number> | undefined;

function isEventTarget(value: unknown): boolean {
  return typeof (value as { addEventListener?: unknown })?.addEventListener === "function";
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
  throw invalidArgType("emitter", EMITTER_TYPES, emitter);
}

export function listenerCount(emitter: Emitter, event: unknown): number {
  if (typeof emitter.listenerCount === "function") return emitter.listenerCount(event);
  return getEventListeners(emitter, event).length;
}

export function getMaxListeners(emitter: Emitter): number {
  if (typeof emitter?.getMaxListeners === "function") return emitter.getMaxListeners();
  if (!isEventTarget(emitter)) throw invalidArgType("emitter", EMITTER_TYPES, emitter);
  return targetLimits?.get(emitter) ?? ("aborted" in emitter ? 0 : hostDefaultListenerLimit());
}

export function setMaxListeners(
  limit: unknown = hostDefaultListenerLimit(),
  ...emitters: Emitter[]
): void {
  validateNumber(limit, "setMaxListeners", 0);
  if (emitters.length === 0) hostSetDefaultListenerLimit(limit);
  for (const emitter of emitters) {
    if (typeof emitter.setMaxListeners === "function") emitter.setMaxListeners(limit);
    else if (isEventTarget(emitter)) (targetLimits ??= new WeakMap()).set(emitter, limit);
    else throw invalidArgType("eventTargets", EMITTER_TYPES, emitter);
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
  set: (limit: unknown) => hostSetDefaultListenerLimit(limit),
});
statics.setMaxListeners = setMaxListeners;

export default EventEmitter;
