// @hot
// Handing a socket's chunks to its transport.

import { Buffer } from "../buffer/buffer.ts";
import { codedError } from "../errors/codes.ts";
import { StreamHandle } from "../io/streams.ts";
import { type Completion, type Status, type Transport, WAITING } from "../io/transport.ts";
import { later } from "../stream/basics.ts";
import type { Callback, Stream } from "../stream/types.ts";
import type { Write } from "../stream/writable-state.ts";
import { errorOf, socketClosed } from "./errors.ts";
import { LINK, type NetSocket } from "./link.ts";

export type Piece = Pick<Write, "chunk" | "encoding">;

/** Gives where the text ends, or -1 if it may not fit. */
declare function bytesPutText(
  into: Uint8Array,
  at: number,
  text: string,
  isLatin1: boolean,
): number;
declare function bytesCopy(
  target: Uint8Array,
  at: number,
  source: Uint8Array,
  start: number,
  end: number,
): number;

const SCRATCH_SIZE = 65536;
const NO_ROOM = -1;
const ENOTCONN = -107;

/** Small writes are joined here, and need no buffer of their own unless the system keeps them waiting. */
let scratch: Uint8Array | undefined;

function put(into: Uint8Array, at: number, { chunk, encoding }: Piece): number {
  if (typeof chunk !== "string") {
    return chunk.length > into.length - at
      ? NO_ROOM
      : at + bytesCopy(into, at, chunk, 0, chunk.length);
  }
  if (encoding === "latin1") return bytesPutText(into, at, chunk, true);
  return !encoding || encoding === "utf8" ? bytesPutText(into, at, chunk, false) : NO_ROOM;
}

function bytesOf({ chunk, encoding }: Piece): Uint8Array {
  return typeof chunk === "string" ? Buffer.from(chunk, encoding) : chunk;
}

/** One after another, since joining large pieces would double them. */
function sendEach(transport: Transport, pieces: Piece[], from: number, done: Completion): Status {
  for (let i = from; i < pieces.length; i++) {
    const status = transport.write(bytesOf(pieces[i]), (result) => {
      const rest = result === 0 ? sendEach(transport, pieces, i + 1, done) : result;
      if (rest !== WAITING) done(rest);
    });
    if (status !== 0) return status;
  }
  return 0;
}

function send(transport: Transport, pieces: Piece[], done: Completion): Status {
  if (pieces.length === 1 && typeof pieces[0].chunk !== "string")
    return transport.write(pieces[0].chunk, done);
  scratch ??= new Uint8Array(SCRATCH_SIZE);
  let end = 0;
  for (let i = 0; i < pieces.length && end !== NO_ROOM; i++) end = put(scratch, end, pieces[i]);
  if (end === NO_ROOM) return sendEach(transport, pieces, 0, done);
  if (transport instanceof StreamHandle) return transport.writeLent(scratch, end, done);
  return transport.write(scratch.slice(0, end), done);
}

export function sizeOf(pieces: Piece[]): number {
  return pieces.reduce((sum, { chunk, encoding }) => sum + Buffer.byteLength(chunk, encoding), 0);
}

function writeWhenConnected(socket: NetSocket, pieces: Piece[], callback: Callback): void {
  socket[LINK].bytesBeforeConnection = sizeOf(pieces);
  const onClose = (): void => {
    const message = "Socket closed before the connection was established";
    callback(codedError("ERR_SOCKET_CLOSED_BEFORE_CONNECTION", message));
  };
  socket.once("connect", () => {
    socket.off("close", onClose);
    socket[LINK].bytesBeforeConnection = 0;
    writePieces(socket, pieces, callback);
  });
  socket.once("close", onClose);
}

export function writePieces(socket: NetSocket, pieces: Piece[], callback: Callback): void {
  if (socket.connecting) return writeWhenConnected(socket, pieces, callback);
  const transport = socket._handle;
  if (transport === null) return callback(socketClosed());
  const idle = socket[LINK].idle;
  idle.touch();
  const status = send(transport, pieces, (result) => {
    idle.touch();
    callback(result === 0 ? null : errorOf(result, "write"));
  });
  if (status === 0) callback();
  else if (status !== WAITING) callback(errorOf(status, "write"));
}

/** Whether a write would go straight to the system, and nothing could tell that it had not passed through the stream. */
function isClear(socket: NetSocket): boolean {
  const state = socket._writableState;
  const isIdle =
    state.length === 0 && state.corked === 0 && !state.writing && !state.ending && !state.errored;
  return isIdle && socket.write === socket[LINK].standardWrite;
}

/** Does what `socket.write(text, encoding, callback)` does for UTF-8 or Latin-1, in fewer steps if it can. */
export function writeText(
  stream: Stream,
  text: string,
  encoding: string | undefined,
  callback: Callback,
): boolean {
  const socket = stream as NetSocket;
  const transport = socket._handle;
  if (!(transport instanceof StreamHandle) || !isClear(socket))
    return socket.write(text, encoding, callback);
  scratch ??= new Uint8Array(SCRATCH_SIZE);
  const end = bytesPutText(scratch, 0, text, encoding === "latin1");
  if (end === NO_ROOM) return socket.write(text, encoding, callback);
  const taken = transport.writeAtOnce(scratch, end);
  // A failure is met again there, and reported.
  if (taken < end) return socket.write(scratch.slice(Math.max(taken, 0), end), undefined, callback);
  socket[LINK].idle.touch();
  later(callback);
  return true;
}

export function endOutput(socket: NetSocket, callback: Callback): void {
  if (socket.connecting) return void socket.once("connect", () => endOutput(socket, callback));
  const status = socket._handle === null ? 0 : socket._handle.shutDown(() => callback());
  if (status === 0 || status === ENOTCONN) callback();
  else if (status !== WAITING) callback(errorOf(status, "shutdown"));
}
