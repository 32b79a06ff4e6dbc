// A server's side of the handshake.

import { opensslError } from "../crypto/openssl-errors.ts";
import { codedError } from "../errors/codes.ts";
import { validateFunction } from "../errors/validators.ts";
import type { NetSocket } from "../net/link.ts";
import type { Options } from "../stream/types.ts";
import { ClientHello } from "./client-hello.ts";
import { protocolsOf } from "./context-options.ts";
import { ASKING_SERVER, DEMANDING_SERVER, SERVER, Session } from "./engine.ts";
import { SecureLink } from "./link.ts";
import { type Credentials, credentialsOf } from "./secure-context.ts";

type Chosen = (error?: unknown, secureContext?: unknown) => void;
export type ContextChooser = (name: string, done: Chosen) => void;

export class ServerLink extends SecureLink {
  readonly #role: number;
  readonly #protocols: Uint8Array | undefined;
  readonly #chooser: ContextChooser | undefined;
  #hello = new ClientHello();
  #isChoosing = false;

  constructor(socket: NetSocket, credentials: Credentials, options: Options) {
    super(socket, credentials);
    if (options.SNICallback) validateFunction(options.SNICallback, "options.SNICallback");
    const asking = options.rejectUnauthorized === false ? ASKING_SERVER : DEMANDING_SERVER;
    this.#role = options.requestCert ? asking : SERVER;
    this.#protocols = protocolsOf(options.ALPNProtocols);
    this.#chooser = options.SNICallback || undefined;
  }

  /** The session waits for the client's greeting, which says what context it is to have. */
  protected start(): void {
    this.#isChoosing = false;
  }

  onEarlyBytes(bytes: Uint8Array): void {
    const hello = this.#hello;
    hello.received.add(bytes);
    if (!this.#isChoosing && hello.isComplete()) this.#choose(hello.serverName());
    else if (hello.isTooLong()) {
      this.socket.destroy(opensslError("error:0A000098:SSL routines::excessive message size"));
    }
  }

  #choose(name: string | undefined): void {
    const { socket } = this;
    this.#isChoosing = true;
    socket.servername = name ?? false;
    if (name === undefined || this.#chooser === undefined) return this.#answer(undefined);
    let hasAnswered = false;
    this.#chooser.call(socket, name, (error, secureContext) => {
      if (hasAnswered) {
        socket.destroy(codedError("ERR_MULTIPLE_CALLBACK", "Callback called multiple times"));
      } else if (error) socket.destroy(error);
      else this.#answer(secureContext);
      hasAnswered = true;
    });
  }

  #answer(secureContext: unknown): void {
    const early = this.#hello.received.bytes();
    this.#hello = new ClientHello();
    this.begin(() => {
      const { policy } = this.credentials;
      if (secureContext) this.credentials = credentialsOf(secureContext);
      return new Session(this.credentials.contextUnder(policy), this.#role, "", this.#protocols);
    }, early);
  }

  protected judge(session: Session): void {
    if (this.#role !== SERVER) {
      this.verifyChain(session);
      this.recordVerdict(this.chainFault);
    }
    if (this.chainFault && this.#role === DEMANDING_SERVER) return void this.socket.destroy();
    this.accept();
    this.socket.emit("secure");
  }

  onHangUp(): void {
    this.socket.destroy();
  }
}
