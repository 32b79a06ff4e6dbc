// The link of a TLS socket. It puts TLS over whatever transport the socket gets, so nothing can be
// written in the clear, and opens that only once the peer has been judged.

import type { SystemError } from "../errors/system.ts";
import type { Transport } from "../io/transport.ts";
import { LINK, Link, type NetSocket } from "../net/link.ts";
import { chainError } from "./chain-faults.ts";
import type { Negotiated, Session } from "./engine.ts";
import type { Credentials } from "./secure-context.ts";
import { type Handshake, TlsTransport } from "./transport.ts";

export abstract class SecureLink extends Link implements Handshake {
  credentials: Credentials;
  protected transport: TlsTransport | undefined = undefined;
  /** Undefined until the handshake is done. */
  negotiated: Negotiated | undefined = undefined;
  chainFault: SystemError | null = null;

  /** Takes the place of the socket's plain link. */
  constructor(socket: NetSocket, credentials: Credentials) {
    super(socket);
    const plain = socket[LINK];
    this.noDelay = plain.noDelay;
    this.keepAlive = plain.keepAlive;
    this.ownBuffer = plain.ownBuffer;
    this.credentials = credentials;
  }

  abstract onEarlyBytes(bytes: Uint8Array): void;

  /** The transport is ready for `begin`. */
  protected abstract start(transport: TlsTransport): void;

  /** Is to end in `accept`, or in destroying the socket. */
  protected abstract judge(session: Session): void;

  /** The peer has ended its side before the handshake was done. */
  abstract onHangUp(): void;

  override attach(inner: Transport): void {
    this.negotiated = undefined;
    this.socket.authorized = false;
    this.transport = new TlsTransport(inner, this);
    super.attach(this.transport);
    this.start(this.transport);
  }

  /** Undefined once the socket is destroyed. */
  establishedSession(): Session | undefined {
    return this.negotiated && this.transport?.session;
  }

  /** The library may refuse a name or a list that the options gave it. */
  protected begin(makeSession: () => Session, early?: Uint8Array): void {
    try {
      this.transport?.begin(makeSession(), early);
    } catch (error) {
      this.socket.destroy(error);
    }
  }

  onDone(session: Session): void {
    this.negotiated = session.negotiated();
    this.socket.alpnProtocol = this.negotiated.protocol || false;
    this.socket._secureEstablished = true;
    this.judge(session);
  }

  protected verifyChain(session: Session): void {
    const fault = session.verify(this.credentials.trust());
    this.chainFault = fault === 0 ? null : chainError(fault);
  }

  protected recordVerdict(fault: SystemError | null | undefined): void {
    this.socket.authorized = !fault;
    if (fault) this.socket.authorizationError = fault.code || fault.message;
  }

  protected accept(): void {
    this.socket.secureConnecting = false;
    this.transport?.open();
  }
}
