// Feeding a parser from a socket.

import { copyOf, type Consumer, LINK, type NetSocket } from "../net/link.ts";
import type { Stream } from "../stream/types.ts";
import type { Incoming } from "./incoming.ts";

/** Its listener for `data` stays on the socket, and takes over whenever the short way is not open. */
export function startConsuming(socket: Stream, consumer: Consumer): void {
  const link = (socket as NetSocket)[LINK];
  if (link !== undefined) link.consumer = consumer;
  socket.on("data", consumer.onChunk);
}

export function stopConsuming(socket: Stream, consumer: Consumer): void {
  const link = (socket as NetSocket)[LINK];
  if (link?.consumer === consumer) link.consumer = undefined;
  socket.removeListener("data", consumer.onChunk);
}

export function pushBody(
  message: Incoming | undefined,
  socket: Stream,
  bytes: Uint8Array,
  start: number,
  end: number,
): void {
  if (message === undefined || message._dumped) return;
  if (!message.push(copyOf(bytes, start, end))) socket.pause();
}
