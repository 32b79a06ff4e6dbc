// A client's side of the handshake.

import { opensslError } from "../crypto/openssl-errors.ts";
import type { SystemError } from "../errors/system.ts";
import { validateFunction, validateString } from "../errors/validators.ts";
import { connectionReset } from "../net/errors.ts";
import { isIP } from "../net/ip.ts";
import type { NetSocket } from "../net/link.ts";
import { warnDeprecated } from "../process/deprecation.ts";
import { later } from "../stream/basics.ts";
import type { Options } from "../stream/types.ts";
import { type Certificate, describeChain } from "./certificate.ts";
import { protocolsOf } from "./context-options.ts";
import { defaults, rejectsByDefault } from "./defaults.ts";
import { CLIENT, Session } from "./engine.ts";
import { SecureLink } from "./link.ts";
import type { Credentials } from "./secure-context.ts";

/** Where a client connects to. The arguments of `connect` may give it apart from the options. */
export interface Endpoint {
  host?: string;
  port?: unknown;
  path?: unknown;
  localAddress?: unknown;
}

type IdentityCheck = (host: string, certificate: Certificate) => SystemError | undefined;

export class ClientLink extends SecureLink {
  endpoint: Endpoint;
  #serverName = "";
  readonly #protocols: Uint8Array | undefined;
  readonly #rejects: boolean;
  readonly #checkIdentity: IdentityCheck;

  constructor(socket: NetSocket, credentials: Credentials, options: Options) {
    super(socket, credentials);
    const rejects = rejectsByDefault();
    const check = options.checkServerIdentity ?? defaults().checkServerIdentity;
    validateFunction(check, "options.checkServerIdentity");
    this.endpoint = options as Endpoint;
    this.#protocols = protocolsOf(options.ALPNProtocols);
    this.#rejects = (options.rejectUnauthorized ?? rejects) !== false;
    this.#checkIdentity = check as IdentityCheck;
    if (options.servername) this.setServerName(options.servername);
  }

  setServerName(name: unknown): void {
    validateString(name, "name");
    this.#serverName = name;
    if (isIP(name) === 0) return;
    warnDeprecated(
      "Setting the TLS ServerName to an IP address is not permitted by RFC 6066. This will be ignored in a future version.",
      "DEP0123",
    );
  }

  /** Making the session waits for a tick, so that `setServername` can follow the constructor. */
  protected start(): void {
    later(() => {
      const context = this.credentials.contextUnder(this.credentials.policy);
      this.begin(() => new Session(context, CLIENT, this.#serverName, this.#protocols));
    });
  }

  /** A server never speaks first. */
  onEarlyBytes(): void {
    this.socket.destroy(opensslError("error:0A00010B:SSL routines::wrong version number"));
  }

  #identityFault(session: Session): SystemError | undefined {
    const dialled = this.socket._parent?._host ?? this.socket._host;
    const host = this.#serverName || this.endpoint.host || dialled || "localhost";
    return this.#checkIdentity(host, describeChain(session.certificates(true), true));
  }

  protected judge(session: Session): void {
    const { socket } = this;
    socket.servername = this.#serverName || false;
    this.verifyChain(session);
    const fault = this.chainFault ?? this.#identityFault(session);
    this.recordVerdict(fault);
    if (fault && this.#rejects) socket.destroy(fault);
    else this.accept();
    if (!socket.destroyed) socket.emit("secureConnect");
    socket.emit("secure");
  }

  onHangUp(): void {
    const error: Error & Endpoint = connectionReset(
      "Client network socket disconnected before secure TLS connection was established",
    );
    error.path = this.endpoint.path;
    error.host = this.endpoint.host;
    error.port = this.endpoint.port;
    error.localAddress = this.endpoint.localAddress;
    this.socket.destroy(error);
  }
}
