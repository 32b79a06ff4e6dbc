// How a socket closes.

import { queueClosing } from "../io/phases.ts";
import { RESET_ON_CLOSE, type Transport } from "../io/transport.ts";
import { later } from "../stream/basics.ts";
import type { Callback } from "../stream/types.ts";
import { LINK, type NetSocket } from "./link.ts";

function release(socket: NetSocket, transport: Transport, done: () => void): void {
  const link = socket[LINK];
  link.bytesRead = transport.bytesRead;
  link.bytesWritten = transport.bytesWritten;
  if (link.resets) transport.setOption(RESET_ON_CLOSE, 1);
  transport.receiver = undefined;
  transport.close(done);
  socket._handle = null;
}

export function closeSocket(socket: NetSocket, error: unknown, callback: Callback): void {
  const link = socket[LINK];
  const { attempt } = link;
  const transport = socket._handle;
  const emitClose = (): void => void socket.emit("close", Boolean(error));
  socket.connecting = false;
  link.idle.stop();
  link.attempt = undefined;
  attempt?.cancel();
  if (transport !== null) release(socket, transport, emitClose);
  else if (attempt !== undefined) queueClosing(emitClose);
  callback(error);
  if (transport === null && attempt === undefined) later(() => socket.emit("close"));
  const server = socket._server;
  if (!server) return;
  server._connections--;
  server._emitCloseIfDrained?.();
}
