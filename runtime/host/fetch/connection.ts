// A socket to an origin, which serves one tenant after another.

import { isIP } from "../net/ip.ts";
import { connect } from "../net/socket.ts";
import type { Options, Stream } from "../stream/types.ts";
import { clearTimeout, setTimeout, type Timer } from "../timers/callbacks.ts";
import type { UrlRecord } from "../url/record.ts";
import { ConnectTimeoutError, SocketError } from "./errors.ts";
import { isSecure, originOf, portOf } from "./urls.ts";

const CONNECT_TIMEOUT = 10_000;
const FIRST_PROBE_DELAY = 60_000;

export interface Tenant {
  /** The bytes are the tenant's to keep. */
  onData(bytes: Uint8Array): void;
  /** The peer has ended its side. */
  onEnd(): void;
  onError(error: unknown): void;
}

function hostOf(url: UrlRecord): string {
  const host = url.host ?? "";
  return host.startsWith("[") ? host.slice(1, -1) : host;
}

function dial(url: UrlRecord): Stream {
  const host = hostOf(url);
  const port = portOf(url);
  if (!isSecure(url)) return connect({ host, port });
  const connectSecurely = hostExport<(options: Options) => Stream>("tls/connect.ts", "connect");
  const servername = isIP(host) === 0 ? host : undefined;
  return connectSecurely({ host, port, servername, ALPNProtocols: ["http/1.1"] });
}

export class Connection {
  readonly origin: string;
  readonly socket: Stream;
  tenant: Tenant | undefined = undefined;
  /** Runs until the socket is connected and, with TLS, its peer is verified. */
  #opening: Timer | undefined;
  #onOpen: (() => void) | undefined = undefined;

  constructor(url: UrlRecord) {
    this.origin = originOf(url);
    const socket = dial(url);
    this.socket = socket;
    socket.setNoDelay(true);
    socket.setKeepAlive(true, FIRST_PROBE_DELAY);
    socket.once(isSecure(url) ? "secureConnect" : "connect", () => this.#open());
    // The analysis takes each listener to get the arguments of any event. The tests keep those apart.
    socket.on(
      "data",
      (bytes: unknown) => bytes instanceof Uint8Array && this.tenant?.onData(bytes),
    );
    socket.on("end", () => this.tenant?.onEnd());
    socket.on("error", (error: unknown) => error instanceof Error && this.tenant?.onError(error));
    const address = `${hostOf(url)}:${portOf(url)}`;
    const giveUp = (): unknown => socket.destroy(new ConnectTimeoutError(address, CONNECT_TIMEOUT));
    this.#opening = setTimeout(giveUp, CONNECT_TIMEOUT);
    this.#opening.unref();
  }

  whenOpen(work: () => void): void {
    if (this.#opening === undefined) work();
    else this.#onOpen = work;
  }

  #open(): void {
    const work = this.#onOpen;
    clearTimeout(this.#opening);
    this.#opening = this.#onOpen = undefined;
    work?.();
  }

  error(message: string): Error {
    return new SocketError(message, this.socket._handle);
  }

  /** The tenant hears no more. */
  close(): void {
    clearTimeout(this.#opening);
    this.tenant = this.#onOpen = undefined;
    this.socket.destroy();
  }
}
