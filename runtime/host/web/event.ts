import { invalidThis, missingArgs } from "../errors/codes.ts";
import { validateObject } from "../errors/validators.ts";
import {
  customInspect,
  type Inspect,
  inspectFacts,
  type InspectOptions,
  isObjectLike,
  LISTED,
} from "./interfaces.ts";

declare function elapsedTime(): number;

export interface EventOptions {
  bubbles?: unknown;
  cancelable?: unknown;
  composed?: unknown;
  detail?: unknown;
}

const AT_TARGET = 2;

/** What an event shares with the code that dispatches it. */
export class EventState {
  timeStamp = elapsedTime();
  bubbles: boolean;
  cancelable: boolean;
  composed: boolean;
  type: string;
  target: object | null = null;
  isTrusted = false;
  isDispatching = false;
  inPassiveListener = false;
  canceled = false;
  stopped = false;
  stoppedImmediately = false;

  constructor(type: unknown, options: EventOptions | null | undefined) {
    this.bubbles = Boolean(options?.bubbles);
    this.cancelable = Boolean(options?.cancelable);
    this.composed = Boolean(options?.composed);
    this.type = `${type}`;
  }

  cancel(): void {
    if (this.cancelable && !this.inPassiveListener) this.canceled = true;
  }
}

export let stateOf: (event: unknown) => EventState;

export class Event {
  #state: EventState;

  static {
    stateOf = (event) => {
      if (isObjectLike(event) && #state in event) return event.#state;
      throw invalidThis("Event");
    };
  }

  constructor(type: unknown, options: EventOptions | null | undefined = undefined) {
    if (arguments.length === 0) throw missingArgs('"type" argument');
    if (options !== undefined && options !== null) validateObject(options, "options");
    this.#state = new EventState(type, options);
  }

  initEvent(type: unknown, bubbles: unknown = false, cancelable: unknown = false): void {
    if (arguments.length === 0) throw missingArgs('"type" argument');
    const state = stateOf(this);
    if (state.isDispatching) return;
    state.type = `${type}`;
    state.bubbles = Boolean(bubbles);
    state.cancelable = Boolean(cancelable);
  }

  [customInspect](depth: number, options: InspectOptions, inspect: Inspect): string {
    const { type, canceled, cancelable, timeStamp } = stateOf(this);
    if (depth < 0) return this.constructor.name;
    const facts = { type, defaultPrevented: canceled, cancelable, timeStamp };
    return inspectFacts(this, facts, options, inspect);
  }

  stopImmediatePropagation(): void {
    stateOf(this).stoppedImmediately = true;
    this.stopPropagation();
  }

  preventDefault(): void {
    stateOf(this).cancel();
  }

  get target(): object | null {
    return stateOf(this).target;
  }

  get currentTarget(): object | null {
    return stateOf(this).isDispatching ? this.#state.target : null;
  }

  get srcElement(): object | null {
    return stateOf(this).target;
  }

  get type(): string {
    return stateOf(this).type;
  }

  get cancelable(): boolean {
    return stateOf(this).cancelable;
  }

  get defaultPrevented(): boolean {
    return stateOf(this).cancelable && this.#state.canceled;
  }

  get timeStamp(): number {
    return stateOf(this).timeStamp;
  }

  composedPath(): unknown[] {
    return stateOf(this).isDispatching ? [this.#state.target] : [];
  }

  get returnValue(): boolean {
    return !(stateOf(this).cancelable && this.#state.canceled);
  }

  set returnValue(value: unknown) {
    const state = stateOf(this);
    if (!value) state.cancel();
  }

  get bubbles(): boolean {
    return stateOf(this).bubbles;
  }

  get composed(): boolean {
    return stateOf(this).composed;
  }

  get eventPhase(): number {
    return stateOf(this).isDispatching ? AT_TARGET : 0;
  }

  get cancelBubble(): boolean {
    return stateOf(this).stopped;
  }

  set cancelBubble(value: unknown) {
    stateOf(this).stopped ||= Boolean(value);
  }

  stopPropagation(): void {
    stateOf(this).stopped = true;
  }

  get isTrusted(): boolean {
    return stateOf(this).isTrusted;
  }
}

export class CustomEvent extends Event {
  #detail: unknown;

  constructor(type: unknown, options: EventOptions | null | undefined = undefined) {
    if (arguments.length === 0) throw missingArgs('"type" argument');
    super(type, options);
    this.#detail = options?.detail ?? null;
  }

  get detail(): unknown {
    if (isObjectLike(this) && #detail in this) return this.#detail;
    throw invalidThis("CustomEvent");
  }
}

Object.defineProperties(Event, {
  NONE: { value: 0, enumerable: true },
  CAPTURING_PHASE: { value: 1, enumerable: true },
  AT_TARGET: { value: AT_TARGET, enumerable: true },
  BUBBLING_PHASE: { value: 3, enumerable: true },
});
Object.defineProperties(Event.prototype, {
  initEvent: LISTED,
  stopImmediatePropagation: LISTED,
  preventDefault: LISTED,
  target: LISTED,
  currentTarget: LISTED,
  srcElement: LISTED,
  type: LISTED,
  cancelable: LISTED,
  defaultPrevented: LISTED,
  timeStamp: LISTED,
  composedPath: LISTED,
  returnValue: LISTED,
  bubbles: LISTED,
  composed: LISTED,
  eventPhase: LISTED,
  cancelBubble: LISTED,
  stopPropagation: LISTED,
  isTrusted: { enumerable: true, configurable: false },
  [Symbol.toStringTag]: { value: "Event", configurable: true },
});
Object.defineProperties(CustomEvent.prototype, {
  detail: LISTED,
  [Symbol.toStringTag]: { value: "CustomEvent", configurable: true },
});
