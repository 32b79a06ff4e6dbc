// What the streams need of a compression library.

import { constants } from "./constants.ts";

declare function hostNewOwner(): object;
declare function hostReleaseOwned(owner: object): void;

/** How many bytes the latest step left over in its input and in its output. */
export class Leftovers {
  readonly counts = new Int32Array(2);

  get input(): number {
    return this.counts[0];
  }

  get output(): number {
    return this.counts[1];
  }
}

/** Its state in the kernel is made on first use, so a stream whose options are refused never has any. */
export abstract class Codec {
  readonly left = new Leftovers();
  #owner: object | undefined;

  /** Works until the input is used up, the output is full or the stream ends. Throws for bad input. */
  abstract convert(flush: number, input: Uint8Array, output: Uint8Array): void;
  protected abstract start(owner: object): void;

  setLevel(_level: number, _strategy: number): void {}

  /** Frees the state. Any further use starts a new stream. */
  reset(): void {
    if (this.#owner === undefined) return;
    this.stop(this.#owner);
    hostReleaseOwned(this.#owner);
    this.#owner = undefined;
  }

  protected stop(_owner: object): void {}

  protected get owner(): object {
    if (this.#owner === undefined) this.start((this.#owner = hostNewOwner()));
    return this.#owner;
  }
}

export function libraryError(message: string, errno: number, code: string): Error {
  const error: Error & { errno?: number; code?: string } = new Error(message);
  error.errno = errno;
  error.code = code;
  return error;
}

export function truncatedInput(): Error {
  return libraryError("unexpected end of file", constants.Z_BUF_ERROR, "Z_BUF_ERROR");
}
