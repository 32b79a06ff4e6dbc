import { codedError } from "../errors/codes.ts";
import {
  errnoError,
  errnoMessage,
  errnoName,
  errorWithErrno,
  type SystemError,
} from "../errors/system.ts";
import type { Status } from "../io/transport.ts";

type EndpointError = SystemError & { address?: string; port?: number };

function endpoint(address: string, port: number): string {
  return port > 0 ? `${address}:${port}` : address;
}

export function errorOf(status: Status, syscall: string): Error {
  return typeof status === "number" ? errnoError(status, syscall) : status;
}

export function connectError(errno: number, address: string, port: number): Error {
  const message = `connect ${errnoName(errno)} ${endpoint(address, port)}`;
  const error: EndpointError = errorWithErrno(message, errno, "connect");
  error.address = address;
  if (port > 0) error.port = port;
  return error;
}

export function listenError(errno: number, address: string, port: number): Error {
  const code = errnoName(errno);
  const error: EndpointError = new Error(
    `listen ${code}: ${errnoMessage(errno)} ${endpoint(address, port)}`,
  );
  error.code = code;
  error.errno = errno;
  error.syscall = "listen";
  error.address = address;
  if (port !== 0) error.port = port;
  return error;
}

export function socketClosed(): Error {
  return codedError("ERR_SOCKET_CLOSED", "Socket is closed");
}

/** As "socket hang up", which is no system call's. */
export function connectionReset(message: string): Error {
  const error: SystemError = new Error(message);
  error.code = "ECONNRESET";
  return error;
}
