// `SecureContext`: what a connection offers, and whom it trusts.

import { codedTypeError } from "../errors/codes.ts";
import type { Options } from "../stream/types.ts";
import { chainOf, ciphersOf, keyOf, pemOf, refuseLacking, versionsOf } from "./context-options.ts";
import { defaultTrust, newDefaultTrust } from "./defaults.ts";
import { Context, Trust } from "./engine.ts";

/** The versions and ciphers that may be agreed on. */
class Policy {
  readonly #versions: [oldest: number, newest: number];
  readonly #ciphers: [older: string, newer: string];
  readonly #choosesCipher: boolean;
  /** The same for equal policies. */
  readonly key: string;

  constructor(options: Options, choosesCipher: boolean) {
    refuseLacking(options);
    this.#versions = versionsOf(options);
    this.#ciphers = ciphersOf(options);
    this.#choosesCipher = choosesCipher;
    this.key = `${this.#versions.join()} ${this.#ciphers.join()} ${choosesCipher}`;
  }

  newContext(): Context {
    const context = new Context(this.#versions[0], this.#versions[1], this.#choosesCipher);
    context.setCiphers(this.#ciphers[0], this.#ciphers[1]);
    return context;
  }
}

/** Making a context takes a millisecond, and most clients want the same one, with no certificate. */
let lastAnonymous: { key: string; context: Context } | undefined;

function anonymousContext(policy: Policy): Context {
  if (lastAnonymous?.key !== policy.key) {
    lastAnonymous = { key: policy.key, context: policy.newContext() };
  }
  return lastAnonymous.context;
}

function trustIn(authorities: unknown): Trust {
  const trust = new Trust(false);
  const all = Array.isArray(authorities) ? authorities : [authorities];
  for (const each of all) trust.add(pemOf(each, "ca"));
  return trust;
}

/** What Node keeps as a secure context's `context`. */
export class Credentials {
  readonly policy: Policy;
  readonly #chain: Uint8Array | undefined;
  readonly #key: Uint8Array | undefined;
  #trust: Trust | undefined;
  readonly #contexts = new Map<string, Context>();

  constructor(options: Options, choosesCipher: boolean) {
    this.policy = new Policy(options, choosesCipher);
    this.#trust = options.ca ? trustIn(options.ca) : undefined;
    this.#chain = chainOf(options);
    this.#key = keyOf(options);
    this.contextUnder(this.policy);
  }

  /** A server keeps its own policy when it takes another's certificate, for a name that a client has asked for. */
  contextUnder(policy: Policy): Context {
    let context = this.#contexts.get(policy.key);
    if (context !== undefined) return context;
    const isAnonymous = this.#chain === undefined && this.#key === undefined;
    context = isAnonymous ? anonymousContext(policy) : policy.newContext();
    if (!isAnonymous) context.setIdentity(this.#chain, this.#key, this.#trust);
    this.#contexts.set(policy.key, context);
    return context;
  }

  trust(): Trust {
    return this.#trust ?? defaultTrust();
  }

  /** Node does not document this, but packages trust one more authority with it. */
  addCACert(pem: unknown): void {
    (this.#trust ??= newDefaultTrust()).add(pemOf(pem, "ca"));
  }
}

export class SecureContext {
  context: Credentials;

  constructor(credentials: unknown) {
    this.context = credentials instanceof Credentials ? credentials : new Credentials({}, false);
  }
}

export function createSecureContext(options?: Options | null): SecureContext {
  return new SecureContext(new Credentials(options ?? {}, Boolean(options?.honorCipherOrder)));
}

export function credentialsOf(secureContext: unknown): Credentials {
  const credentials = (secureContext as SecureContext).context ?? secureContext;
  if (credentials instanceof Credentials) return credentials;
  throw codedTypeError("ERR_TLS_INVALID_CONTEXT", "context must be a SecureContext");
}
