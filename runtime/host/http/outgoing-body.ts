// @hot
// Framing a message's body, and passing it to the socket or keeping it until there is one.

import { Buffer } from "../buffer/buffer.ts";
import { codedError, invalidArgType } from "../errors/codes.ts";
import { writeText } from "../net/output.ts";
import { later } from "../stream/basics.ts";
import { alreadyDestroyed, nullValue } from "../stream/errors.ts";
import type { Callback, Chunk, Stream } from "../stream/types.ts";
import { OUT, type Outgoing, type Pending } from "./outgoing-state.ts";

declare function bytesUtf8Length(text: string): number;

type Encoding = Pending["encoding"];

/** Whether the protocol's own text can be joined to it. */
function isPlainText(data: Chunk, encoding: Encoding): boolean {
  return typeof data === "string" && (!encoding || encoding === "utf8" || encoding === "latin1");
}

function keep(message: Outgoing, pending: Pending, atFront: boolean): void {
  if (atFront) message.outputData.unshift(pending);
  else message.outputData.push(pending);
  message.outputSize += pending.data.length;
  message._onPendingData(pending.data.length);
}

export function flushOutput(message: Outgoing, socket: Stream): boolean | undefined {
  const waiting = message.outputData;
  if (waiting.length === 0) return undefined;
  const size = message.outputSize;
  message.outputData = [];
  message.outputSize = 0;
  let hasRoom = true;
  socket.cork();
  for (const { data, encoding, callback } of waiting)
    hasRoom = socket.write(data, encoding ?? undefined, callback);
  socket.uncork();
  message._onPendingData(-size);
  return hasRoom;
}

export function writeRaw(
  message: Outgoing,
  data: Chunk,
  encoding: Encoding,
  callback: Callback | undefined,
): boolean {
  const state = message[OUT];
  const socket = state.socket;
  if (socket?.destroyed) return false;
  if (socket && socket._httpMessage === message && socket.writable) {
    if (message.outputData.length > 0) flushOutput(message, socket);
    if (callback !== undefined && isPlainText(data, encoding))
      return writeText(socket, data, encoding ?? undefined, callback);
    return socket.write(data, encoding ?? undefined, callback);
  }
  keep(message, { data, encoding, callback }, false);
  return message.outputSize < state.highWaterMark;
}

/** The head goes with the first thing that is sent. */
export function send(
  message: Outgoing,
  data: Chunk,
  encoding: Encoding,
  callback: Callback | undefined,
): boolean {
  const head = message._header;
  if (message._headerSent || head === null) return writeRaw(message, data, encoding, callback);
  message._headerSent = true;
  if (isPlainText(data, encoding)) return writeRaw(message, head + data, encoding, callback);
  keep(message, { data: head, encoding: "latin1", callback: undefined }, false);
  return writeRaw(message, data, encoding, callback);
}

function sizeOf(chunk: Chunk, encoding: Encoding): number {
  if (typeof chunk !== "string") return chunk.byteLength;
  return encoding ? Buffer.byteLength(chunk, encoding) : bytesUtf8Length(chunk);
}

function sendChunk(
  message: Outgoing,
  chunk: Chunk,
  encoding: Encoding,
  ending: string,
  callback: Callback | undefined,
): boolean {
  const size = sizeOf(chunk, encoding);
  if (size === 0) return message._send(ending, "latin1", callback);
  const opening = size.toString(16) + "\r\n";
  // Text with a byte for each character is the same in Latin-1.
  if (isPlainText(chunk, encoding) && size === chunk.length)
    return message._send(opening + chunk + "\r\n" + ending, "latin1", callback);
  message[OUT].socket?.cork();
  message._send(opening, "latin1");
  message._send(chunk, encoding);
  const hasRoom = message._send("\r\n" + ending, "latin1", callback);
  message[OUT].socket?.uncork();
  return hasRoom;
}

function refuse(message: Outgoing, error: Error, callback: Callback | undefined): false {
  const isAlive = !message.destroyed;
  later(() => {
    callback?.(error);
    if (isAlive && !message._closed) message.emit("error", error);
  });
  return false;
}

function writeAfterEnd(): Error {
  return codedError("ERR_STREAM_WRITE_AFTER_END", "write after end");
}

function checkChunk(chunk: Chunk): void {
  if (chunk === null) throw nullValue();
  if (typeof chunk !== "string" && !(chunk instanceof Uint8Array))
    throw invalidArgType("chunk", "of type string or an instance of Buffer or Uint8Array", chunk);
}

/** For the option `strictContentLength`. */
function countBody(message: Outgoing, size: number, isLast: boolean): void {
  const total = message[OUT].bodyBytes + size;
  const promised = message._contentLength;
  const isBound =
    promised && message._hasBody && !message._removedContLen && !message.chunkedEncoding;
  if (isBound && (total > promised || (isLast && total !== promised))) {
    const text = `Response body's content-length of ${total} byte(s) does not match the content-length of ${promised} byte(s) set in header`;
    throw codedError("ERR_HTTP_CONTENT_LENGTH_MISMATCH", text);
  }
  message[OUT].bodyBytes = total;
}

function mayHaveBody(message: Outgoing): boolean {
  if (!message._hasBody && message[OUT].rejectsBodyWrites)
    throw codedError(
      "ERR_HTTP_BODY_NOT_ALLOWED",
      "Adding content for this request method or response status is not allowed.",
    );
  return message._hasBody;
}

export function writeBody(
  message: Outgoing,
  chunk: Chunk,
  encoding: Encoding,
  callback: Callback | undefined,
): boolean {
  checkChunk(chunk);
  if (message.finished) return refuse(message, writeAfterEnd(), callback);
  if (message.destroyed) return refuse(message, alreadyDestroyed("write"), callback);
  if (message.strictContentLength) countBody(message, sizeOf(chunk, encoding), false);
  if (!message._header) message._implicitHeader();
  if (!mayHaveBody(message)) {
    if (callback !== undefined) later(callback);
    return true;
  }
  // All that is written in one tick goes in one packet.
  const socket = message[OUT].socket;
  if (socket && !socket.writableCorked) {
    socket.cork();
    later(() => socket.uncork());
  }
  return message.chunkedEncoding
    ? sendChunk(message, chunk, encoding, "", callback)
    : message._send(chunk, encoding, callback);
}

function sendLast(message: Outgoing, chunk: Chunk, encoding: Encoding): void {
  const state = message[OUT];
  const socket = state.socket;
  const finish = (): void => void (message.socket?._hadError || message.emit("finish"));
  const body = chunk && mayHaveBody(message) ? chunk : "";
  if (message.chunkedEncoding && message._hasBody) {
    sendChunk(message, body, encoding, `0\r\n${message._trailer}\r\n`, finish);
  } else if (body !== "") {
    message._send(body, encoding, finish);
  } else if (!message._headerSent || message.writableLength > 0 || chunk) {
    message._send("", "latin1", finish);
  } else {
    later(finish);
  }
  state.corked = 0;
  for (let corks = socket?.writableCorked ?? 0; corks > 0; corks--) socket?.uncork();
}

function endAgain(message: Outgoing, callback: Callback | undefined): void {
  if (callback === undefined) return;
  if (!message.writableFinished) message.on("finish", callback);
  else
    callback(
      codedError("ERR_STREAM_ALREADY_FINISHED", "Cannot call end after a stream was finished"),
    );
}

export function endBody(
  message: Outgoing,
  chunk: Chunk,
  encoding: Encoding,
  callback: Callback | undefined,
): void {
  if (message.finished)
    return chunk ? void refuse(message, writeAfterEnd(), callback) : endAgain(message, callback);
  if (chunk) checkChunk(chunk);
  if (!message._header && !(chunk && message.destroyed)) {
    message._contentLength = chunk ? sizeOf(chunk, encoding) : 0;
    message._implicitHeader();
  }
  if (message.strictContentLength) countBody(message, chunk ? sizeOf(chunk, encoding) : 0, true);
  if (callback !== undefined) message.once("finish", callback);
  sendLast(message, message.destroyed ? undefined : chunk, encoding);
  message.finished = true;
  if (message.outputData.length === 0 && message[OUT].socket?._httpMessage === message)
    message._finish();
}
