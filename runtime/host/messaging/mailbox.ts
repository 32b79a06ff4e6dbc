// The delivery of messages between ports, in the order of Node's event loop. Before a turn's
// immediates, each port that has been woken is emptied, oldest port first. After them come the
// `close` events, latest first.

declare function webAttachToLoop(deliver: () => void, finish: () => void): void;
declare function webSetLoopDemand(referenced: number, isClosing: boolean, hasWork: boolean): void;
declare function runCheckpoint(): void;

/** A port that keeps getting messages yields to the rest of the loop after this many. */
const MESSAGES_PER_TURN = 1000;

export interface Message {
  data: unknown;
  ports: object[];
}

interface Envelope {
  /** Null says that the other end has closed. */
  message: Message | null;
  next: Envelope | undefined;
}

/** One end of a channel. It outlives the port that holds it, if that is transferred. */
export class Mailbox {
  peer: Mailbox | undefined;
  handle: Handle | undefined;
  first: Envelope | undefined;
  last: Envelope | undefined;
  size = 0;

  put(message: Message | null): void {
    const envelope = { message, next: undefined };
    if (this.last === undefined) this.first = envelope;
    else this.last.next = envelope;
    this.last = envelope;
    this.size++;
    this.handle?.wake();
  }

  take(envelope: Envelope): void {
    this.first = envelope.next;
    if (this.first === undefined) this.last = undefined;
    this.size--;
  }

  disconnect(): void {
    const peer = this.peer;
    if (peer === undefined) return;
    this.peer = peer.peer = undefined;
    peer.put(null);
  }
}

let handleCount = 0;
let referencedCount = 0;
/** Woken for the next turn, in no order. */
let waiting: Handle[] = [];
/** Still to be emptied in this turn, newest first. */
let due: Handle[] = [];
/** A handle whose number is between these can still join this turn. */
let turnPosition = 0;
let turnEnd = 0;
let closing: Handle[] = [];

function publishDemand(): void {
  const isClosing = closing.length > 0;
  webSetLoopDemand(referencedCount, isClosing, waiting.length > 0 || isClosing);
}

/** A port's presence in the event loop. */
export class Handle {
  number = ++handleCount;
  mailbox: Mailbox | undefined;
  onMessage: (message: Message) => void;
  onClose: () => void;
  isReceiving = false;
  isReferenced = false;
  isWoken = false;
  isClosing = false;
  isClosed = false;

  constructor(onMessage: (message: Message) => void, onClose: () => void) {
    this.onMessage = onMessage;
    this.onClose = onClose;
  }

  adopt(mailbox: Mailbox): void {
    this.mailbox = mailbox;
    mailbox.handle = this;
    if (mailbox.size > 0) this.wake();
  }

  setReceiving(wanted: boolean): void {
    this.isReceiving = wanted;
    if (wanted && this.mailbox?.first !== undefined) this.wake();
  }

  setReferenced(wanted: boolean): void {
    if (this.isClosed || wanted === this.isReferenced) return;
    this.isReferenced = wanted;
    referencedCount += wanted ? 1 : -1;
    publishDemand();
  }

  wake(): void {
    if (this.isWoken || this.isClosing) return;
    this.isWoken = true;
    if (this.number > turnPosition && this.number <= turnEnd) {
      due.splice(due.findLastIndex((other) => other.number > this.number) + 1, 0, this);
    } else {
      waiting.push(this);
      publishDemand();
    }
  }

  close(): void {
    if (this.isClosing) return;
    this.isClosing = true;
    closing.push(this);
    publishDemand();
  }

  empty(): void {
    this.isWoken = false;
    if (this.isClosing) return;
    for (let left = Math.max(this.mailbox?.size ?? 0, MESSAGES_PER_TURN); left > 0; left--) {
      const envelope = this.mailbox?.first;
      if (envelope === undefined || (envelope.message !== null && !this.isReceiving)) return;
      this.mailbox!.take(envelope);
      if (envelope.message === null) return this.close();
      this.onMessage(envelope.message);
      runCheckpoint();
    }
    this.wake();
  }
}

function deliverMessages(): void {
  due = waiting.sort((a, b) => b.number - a.number);
  waiting = [];
  turnEnd = handleCount;
  for (let handle = due.pop(); handle !== undefined; handle = due.pop()) {
    turnPosition = handle.number;
    handle.empty();
  }
  turnEnd = 0;
  publishDemand();
}

function finishClosing(): void {
  const handles = closing.reverse();
  closing = [];
  for (const handle of handles) {
    handle.mailbox?.disconnect();
    handle.mailbox = undefined;
    handle.onClose();
    handle.setReferenced(false);
    handle.isClosed = true;
    runCheckpoint();
  }
  publishDemand();
}

webAttachToLoop(deliverMessages, finishClosing);
