// A socket that accepts connections.

import { requireIo } from "./capability.ts";
import { Handle } from "./handles.ts";
import { NO_PORT, StreamHandle } from "./streams.ts";

declare function hostIoListen(
  address: string,
  port: number,
  backlog: number,
  flags: number,
): number;

export const IPV6_ONLY = 1;
export const SHARE_PORT = 2;
export const READABLE_BY_ALL = 4;
export const WRITABLE_BY_ALL = 8;

/** Is given the connection, or an errno. */
type Accept = (connection: StreamHandle | number) => void;

export class ListenerHandle extends Handle {
  readonly #accept: Accept;
  readonly #hasPath: boolean;

  constructor(id: number, hasPath: boolean, accept: Accept) {
    super(id, hasPath ? "PipeWrap" : "TCPServerWrap");
    this.#hasPath = hasPath;
    this.#accept = accept;
    this.setActive(true);
  }

  onEvent(_kind: number, value: number): void {
    this.#accept(
      value < 0 ? value : new StreamHandle(value, this.#hasPath ? "PipeWrap" : "TCPSocketWrap"),
    );
  }
}

export function listenAt(
  address: string,
  port: number,
  backlog: number,
  flags: number,
  accept: Accept,
): ListenerHandle | number {
  requireIo();
  const id = hostIoListen(address, port, backlog, flags);
  return id < 0 ? id : new ListenerHandle(id, port === NO_PORT, accept);
}
