// Opening a terminal as one of the kernel's streams.

import { codedRangeError } from "../errors/codes.ts";
import { codedSystemError, errnoMessage, errnoName } from "../errors/system.ts";
import { openStream, type StreamHandle } from "../io/streams.ts";

export function openTerminal(descriptor: number): StreamHandle {
  if (descriptor >> 0 !== descriptor || descriptor < 0)
    throw codedRangeError("ERR_INVALID_FD", `"fd" must be a positive integer: ${descriptor}`);
  const stream = openStream(descriptor, "TTYWrap");
  if (typeof stream !== "number") return stream;
  const info = {
    errno: stream,
    code: errnoName(stream),
    message: errnoMessage(stream),
    syscall: "uv_tty_init",
  };
  throw codedSystemError("ERR_TTY_INIT_FAILED", "TTY initialization failed", info);
}
