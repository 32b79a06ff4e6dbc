import { Event, type EventOptions } from "../web/event.ts";
import { isIterable, isObjectLike, LISTED } from "../web/interfaces.ts";
import { NodeEventTarget } from "./emitting-target.ts";

declare function webSetCloner(object: object, cloner: null): void;

interface MessageOptions extends EventOptions {
  data?: unknown;
  origin?: unknown;
  lastEventId?: unknown;
  source?: unknown;
  ports?: unknown;
}

function wrongArgument(fault: string): TypeError {
  return new TypeError(`MessageEvent constructor: ${fault}.`);
}

function requirePort(value: unknown, name: string): object {
  // Ports are the only instances of that class.
  if (value instanceof NodeEventTarget) return value;
  const shown = `eventInitDict.${name} ("${String(value)}")`;
  throw wrongArgument(`Expected ${shown} to be an instance of MessagePort`);
}

function requirePorts(ports: unknown): object[] {
  if (!isIterable(ports)) throw wrongArgument("eventInitDict.ports is not iterable");
  return [...ports].map((port, index) => requirePort(port, `ports[${index}]`));
}

export class MessageEvent extends Event {
  #data: unknown;
  #origin: string;
  #lastEventId: string;
  #source: object | null;
  #ports: object[];

  constructor(type: unknown, options: MessageOptions | null = null) {
    if (arguments.length === 0) throw wrongArgument("1 argument required, but 0 found");
    if (options !== null && !isObjectLike(options)) {
      throw wrongArgument(`Expected ${String(options)} to be one of: Null, Undefined, Object`);
    }
    super(type, options);
    webSetCloner(this, null);
    const { data = null, origin = "", lastEventId = "", source = null, ports } = options ?? {};
    this.#data = data;
    this.#origin = `${origin}`.toWellFormed();
    this.#lastEventId = `${lastEventId}`;
    this.#source = source === null ? null : requirePort(source, "source");
    this.#ports = ports === undefined ? [] : requirePorts(ports);
  }

  get data(): unknown {
    return this.#data;
  }

  get origin(): string {
    return this.#origin;
  }

  get lastEventId(): string {
    return this.#lastEventId;
  }

  get source(): object | null {
    return this.#source;
  }

  get ports(): readonly object[] {
    return Object.freeze(this.#ports);
  }

  /** Node's makes a new event rather than changing this one. */
  initMessageEvent(type: unknown, ...rest: unknown[]): MessageEvent {
    const [bubbles, cancelable, data, origin, lastEventId, source, ports] = rest;
    return new MessageEvent(type, {
      bubbles,
      cancelable,
      data,
      origin,
      lastEventId,
      source,
      ports,
    });
  }
}

Object.defineProperties(MessageEvent.prototype, {
  data: LISTED,
  origin: LISTED,
  lastEventId: LISTED,
  source: LISTED,
  ports: LISTED,
  initMessageEvent: LISTED,
  [Symbol.toStringTag]: { value: "MessageEvent", configurable: true },
});
