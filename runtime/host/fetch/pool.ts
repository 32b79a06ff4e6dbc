// Connections that wait for another request. They do not keep the process alive.

import { clearTimeout, setImmediate, setTimeout, type Timer } from "../timers/callbacks.ts";
import type { UrlRecord } from "../url/record.ts";
import { Connection, type Tenant } from "./connection.ts";
import { listItems } from "./syntax.ts";
import { originOf } from "./urls.ts";

const DEFAULT_IDLE_TIME = 4_000;
const LONGEST_IDLE_TIME = 600_000;
/** How long before the server's own limit we stop using a connection, lest it close under a request. */
const MARGIN = 2_000;
const TIMEOUT = "timeout=";

const idleByOrigin = new Map<string, Set<Idle>>();

class Idle implements Tenant {
  readonly connection: Connection;
  /** False for the first turn of the loop, in which a server that has closed without notice is found out. */
  isReady = false;
  readonly #expiry: Timer;

  constructor(connection: Connection, milliseconds: number) {
    this.connection = connection;
    this.#expiry = setTimeout(() => this.#discard(), milliseconds);
    this.#expiry.unref();
    setImmediate(() => (this.isReady = true)).unref();
  }

  /** Bytes that nothing asked for would be taken for the next response. */
  onData(): void {
    this.#discard();
  }

  onEnd(): void {
    this.#discard();
  }

  onError(): void {
    this.#discard();
  }

  leave(): void {
    clearTimeout(this.#expiry);
    const peers = idleByOrigin.get(this.connection.origin);
    peers?.delete(this);
    if (peers?.size === 0) idleByOrigin.delete(this.connection.origin);
  }

  #discard(): void {
    this.leave();
    this.connection.close();
  }
}

function idleTime(keepAlive: string | null): number {
  const item = listItems(keepAlive).find((each) => each.startsWith(TIMEOUT));
  const seconds = item === undefined ? NaN : parseInt(item.slice(TIMEOUT.length), 10);
  if (Number.isNaN(seconds)) return DEFAULT_IDLE_TIME;
  return Math.min(seconds * 1000 - MARGIN, LONGEST_IDLE_TIME);
}

export function takeConnection(url: UrlRecord): Connection {
  for (const idle of idleByOrigin.get(originOf(url)) ?? []) {
    if (!idle.isReady) break;
    idle.leave();
    idle.connection.socket.ref();
    return idle.connection;
  }
  return new Connection(url);
}

/** `keepAlive` is that header of the last response. */
export function returnConnection(connection: Connection, keepAlive: string | null): void {
  const milliseconds = idleTime(keepAlive);
  if (milliseconds <= 0) return connection.close();
  const idle = new Idle(connection, milliseconds);
  connection.tenant = idle;
  connection.socket.unref();
  connection.socket.resume();
  const peers = idleByOrigin.get(connection.origin) ?? new Set();
  idleByOrigin.set(connection.origin, peers.add(idle));
}
