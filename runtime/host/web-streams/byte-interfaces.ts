// What the source of a byte stream sees of its controller.

import { illegalConstructor, invalidArgValue, invalidThis } from "../errors/codes.ts";
import {
  customInspect,
  type Inspect,
  type InspectOptions,
  isObjectLike,
  LISTED,
} from "../web/interfaces.ts";
import { invalidState, PERMIT } from "./arguments.ts";
import { ByteController, type Invitation } from "./byte-controller.ts";
import { isDetached, refuseShared, validateView } from "./byte-views.ts";
import type { ReadableCore, Source } from "./readable-core.ts";
import { showAs, tagged } from "./showing.ts";

interface Request {
  invitation: Invitation;
  controller: ByteController;
  owner: ReadableByteStreamController;
}

function requireAttached(view: ArrayBufferView): void {
  if (isDetached(view)) throw invalidState("Viewed ArrayBuffer is detached");
}

function invitedView({ invitation }: Request): Uint8Array {
  if (invitation.view === undefined) throw invalidState("This BYOB request has been invalidated");
  return invitation.view;
}

export class ReadableStreamBYOBRequest {
  readonly #request: Request;

  static #requestOf(value: unknown): Request {
    if (isObjectLike(value) && #request in value) return value.#request;
    throw invalidThis("ReadableStreamBYOBRequest");
  }

  constructor(permit: unknown = undefined, request?: Request) {
    if (permit !== PERMIT) throw illegalConstructor();
    this.#request = request!;
  }

  get view(): Uint8Array | null {
    return ReadableStreamBYOBRequest.#requestOf(this).invitation.view ?? null;
  }

  respond(bytesWritten: unknown): void {
    const request = ReadableStreamBYOBRequest.#requestOf(this);
    requireAttached(invitedView(request));
    const count = Math.trunc(Number(bytesWritten));
    if (!(count >= 0)) throw invalidArgValue("bytesWritten", bytesWritten);
    request.controller.respond(count);
  }

  respondWithNewView(view: unknown): void {
    const request = ReadableStreamBYOBRequest.#requestOf(this);
    invitedView(request);
    validateView(view, "view");
    refuseShared(view, "view");
    requireAttached(view);
    request.controller.respondWithView(view);
  }

  [customInspect](depth: number, options: InspectOptions, inspect: Inspect): unknown {
    const { invitation, owner } = this.#request;
    const facts = { view: this.view, controller: invitation.view && owner };
    return showAs("ReadableStreamBYOBRequest", facts, depth, options, inspect);
  }
}

function requireOpen(controller: ByteController): void {
  if (controller.closeRequested) throw invalidState("Controller is already closed");
  if (!controller.isOpen) throw invalidState("ReadableStream is already closed");
}

export class ReadableByteStreamController {
  readonly #core: ByteController;

  static #coreOf(value: unknown): ByteController {
    if (isObjectLike(value) && #core in value) return value.#core;
    throw invalidThis("ReadableByteStreamController");
  }

  constructor(permit: unknown = undefined, core?: ByteController) {
    if (permit !== PERMIT) throw illegalConstructor();
    this.#core = core!;
  }

  get byobRequest(): ReadableStreamBYOBRequest | null {
    const controller = ReadableByteStreamController.#coreOf(this);
    const invitation = controller.invitation;
    if (invitation === undefined) return null;
    const request = { invitation, controller, owner: this };
    invitation.face ??= new ReadableStreamBYOBRequest(PERMIT, request);
    return invitation.face as ReadableStreamBYOBRequest;
  }

  get desiredSize(): number | null {
    return ReadableByteStreamController.#coreOf(this).desiredSize;
  }

  close(): void {
    const controller = ReadableByteStreamController.#coreOf(this);
    requireOpen(controller);
    controller.close();
  }

  enqueue(chunk: unknown): void {
    const controller = ReadableByteStreamController.#coreOf(this);
    validateView(chunk, "buffer");
    refuseShared(chunk, "chunk");
    if (isDetached(chunk) || chunk.byteLength === 0) {
      throw invalidState("chunk ArrayBuffer is zero-length or detached");
    }
    requireOpen(controller);
    controller.enqueue(chunk);
  }

  error(reason: unknown = undefined): void {
    ReadableByteStreamController.#coreOf(this).error(reason);
  }

  [customInspect](depth: number, options: InspectOptions, inspect: Inspect): unknown {
    return showAs("ReadableByteStreamController", {}, depth, options, inspect);
  }
}

export function openByteSource(
  highWaterMark: number,
  autoAllocation: unknown,
  sourceFor: (face: object) => Source<unknown>,
): ReadableCore {
  const size = autoAllocation === undefined ? undefined : Math.trunc(Number(autoAllocation));
  if (size !== undefined && !(size > 0)) {
    throw invalidArgValue("source.autoAllocateChunkSize", autoAllocation);
  }
  const controller = new ByteController(highWaterMark, size);
  return controller.start(sourceFor(new ReadableByteStreamController(PERMIT, controller))).stream;
}

Object.defineProperties(ReadableStreamBYOBRequest.prototype, {
  view: LISTED,
  respond: LISTED,
  respondWithNewView: LISTED,
  [Symbol.toStringTag]: tagged("ReadableStreamBYOBRequest"),
});
Object.defineProperties(ReadableByteStreamController.prototype, {
  byobRequest: LISTED,
  desiredSize: LISTED,
  close: LISTED,
  enqueue: LISTED,
  error: LISTED,
  [Symbol.toStringTag]: tagged("ReadableByteStreamController"),
});
