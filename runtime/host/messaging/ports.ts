import { codedTypeError } from "../errors/codes.ts";
import { listenersOf } from "../web/event-target.ts";
import { Event } from "../web/event.ts";
import { customInspect, isIterable, isObjectLike, LISTED } from "../web/interfaces.ts";
import { makeEvent, NodeEventTarget } from "./emitting-target.ts";
import { Handle, Mailbox, type Message } from "./mailbox.ts";
import { MessageEvent } from "./message-event.ts";
import { cloneWithTransfer, dataCloneError, type Move, portMover } from "./transfer.ts";

declare function webSetCloner(object: object, cloner: () => never): void;

const PERMIT = Symbol("permit");

let handleOf: (port: MessagePort) => Handle;

function refuseClone(): never {
  throw dataCloneError(
    "Object that needs transfer was found in message but not listed in transferList",
  );
}

function notIterable(name: string): Error {
  return codedTypeError("ERR_INVALID_ARG_TYPE", `Optional ${name} argument must be an iterable`);
}

/** The second argument of `postMessage` is a list, or options that hold one. */
function transferListOf(argument: unknown): unknown[] {
  if (argument === undefined || argument === null) return [];
  if (!isObjectLike(argument)) throw notIterable("transferList");
  if (isIterable(argument)) return [...argument];
  const { transfer = [] } = argument as { transfer?: unknown };
  if (!isIterable(transfer)) throw notIterable("options.transfer");
  return [...transfer];
}

export class MessagePort extends NodeEventTarget {
  #handle = new Handle(
    (message) => this.#receive(message),
    () => this.dispatchEvent(new Event("close")),
  );

  static {
    handleOf = (port) => port.#handle;
  }

  constructor(permit: unknown = undefined) {
    if (permit !== PERMIT) {
      throw codedTypeError("ERR_CONSTRUCT_CALL_INVALID", "Constructor cannot be called");
    }
    super();
    webSetCloner(this, refuseClone);
    listenersOf(this).onPresence = (type, isPresent) => {
      if (type !== "message") return;
      this.#handle.setReferenced(isPresent);
      this.#handle.setReceiving(isPresent);
    };
  }

  #receive({ data, ports }: Message): void {
    listenersOf(this).dispatch("message", new MessageEvent("message", { data, ports }), data);
  }

  postMessage(value: unknown = undefined, transfer: unknown = undefined): true | undefined {
    if (arguments.length === 0) {
      throw codedTypeError("ERR_MISSING_ARGS", "Not enough arguments to MessagePort.postMessage");
    }
    const list = transferListOf(transfer);
    if (list.includes(this)) throw dataCloneError("Transfer list contains source port");
    const message = cloneWithTransfer(value, list);
    const peer = this.#handle.isClosing ? undefined : this.#handle.mailbox?.peer;
    if (peer === undefined) return undefined;
    peer.put(message);
    return true;
  }

  start(): void {
    this.#handle.setReceiving(true);
  }

  ref(): void {
    this.#handle.setReferenced(true);
  }

  unref(): void {
    this.#handle.setReferenced(false);
  }

  hasRef(): boolean {
    return this.#handle.isReferenced;
  }

  get onmessage(): unknown {
    return listenersOf(this).handler("message");
  }

  set onmessage(handler: unknown) {
    listenersOf(this).setHandler("message", handler);
  }

  get onmessageerror(): unknown {
    return listenersOf(this).handler("messageerror");
  }

  set onmessageerror(handler: unknown) {
    listenersOf(this).setHandler("messageerror", handler);
  }

  close(callback: unknown): void {
    if (typeof callback === "function") this.once("close", callback);
    this.#handle.close();
  }

  override [makeEvent](value: unknown, type: string): Event {
    const isMessage = type === "message" || type === "messageerror";
    return isMessage ? new MessageEvent(type, { data: value }) : super[makeEvent](value, type);
  }

  override [customInspect](): unknown {
    if (!(#handle in this)) return this;
    const { isClosed, isReferenced } = this.#handle;
    const facts = isClosed ? { active: false } : { active: true, refed: isReferenced };
    return Object.setPrototypeOf(facts, MessagePort.prototype);
  }
}

function prepareMove(value: unknown): Move | undefined {
  if (!(value instanceof MessagePort)) return undefined;
  const handle = handleOf(value);
  const mailbox = handle.mailbox;
  if (handle.isClosing || mailbox === undefined) {
    throw dataCloneError("MessagePort in transfer list is already detached");
  }
  const substitute = new MessagePort(PERMIT);
  const commit = (): void => {
    handle.mailbox = undefined;
    handle.close();
    handleOf(substitute).adopt(mailbox);
  };
  return { substitute, commit };
}

export class MessageChannel {
  port1 = new MessagePort(PERMIT);
  port2 = new MessagePort(PERMIT);

  constructor() {
    const first = new Mailbox();
    const second = new Mailbox();
    first.peer = second;
    second.peer = first;
    handleOf(this.port1).adopt(first);
    handleOf(this.port2).adopt(second);
  }
}

portMover.prepare = prepareMove;
Object.defineProperties(MessagePort.prototype, {
  postMessage: LISTED,
  start: LISTED,
  ref: LISTED,
  unref: LISTED,
  hasRef: LISTED,
  onmessage: LISTED,
  onmessageerror: LISTED,
  close: LISTED,
});
