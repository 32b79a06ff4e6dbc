// Splitting a byte stream. A branch that is read into a buffer passes that buffer on to the source.

import { ByteController } from "./byte-controller.ts";
import { copyOf } from "./byte-views.ts";
import { type ReadableCore, Reader } from "./readable-core.ts";
import { type Branch, Tee } from "./tee.ts";

type ByteBranch = Branch<ByteController>;

class ByteTee extends Tee<ByteController> {
  protected readFor(branch: ByteBranch): void {
    const view = branch.controller.invitation?.view;
    this.#useReader(view !== undefined);
    if (view === undefined) this.#readChunk();
    else this.#readInto(view, branch, this.branches[branch === this.branches[0] ? 1 : 0]);
  }

  #useReader(bringsBuffers: boolean): void {
    if (this.reader.bringsBuffers === bringsBuffers) return;
    this.reader.release();
    this.reader = new Reader(this.stream, bringsBuffers);
    this.forwardError(this.reader);
  }

  #readChunk(): void {
    const [first, second] = this.branches;
    const share = (chunk: Uint8Array): void => {
      const copy = first.cancelled || second.cancelled ? chunk : copyOf(chunk);
      first.controller.enqueue(chunk);
      second.controller.enqueue(copy);
    };
    const close = (): void => {
      this.#closeBranches(first, second);
      for (const branch of this.branches) branch.controller.returnBuffers();
      this.noteEnd();
    };
    this.reader.read(this.request(share, close));
  }

  #readInto(view: Uint8Array, owner: ByteBranch, other: ByteBranch): void {
    const share = (chunk: Uint8Array): void => {
      const copy = other.cancelled ? undefined : copyOf(chunk);
      if (!owner.cancelled) owner.controller.respondWithView(chunk);
      if (copy !== undefined) other.controller.enqueue(copy);
    };
    const close = (unused?: ArrayBufferView): void => {
      this.#closeBranches(owner, other);
      if (unused !== undefined) {
        if (!owner.cancelled) owner.controller.respondWithView(unused);
        other.controller.returnBuffers();
      }
      this.noteEnd();
    };
    (this.stream.controller as ByteController).readInto(view, 1, this.request(share, close));
  }

  #closeBranches(first: ByteBranch, second: ByteBranch): void {
    this.isReading = false;
    first.controller.close();
    second.controller.close();
  }
}

export function teeBytes(stream: ReadableCore): ReadableCore[] {
  return new ByteTee(stream, new ByteController(0), new ByteController(0)).start();
}
