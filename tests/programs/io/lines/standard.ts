import fs from "node:fs";
import { Readable, Stream, Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import tty from "node:tty";
import { attempt, show } from "./support.ts";

export async function standardStreams() {
  const { stdin, stdout, stderr } = process;
  show(stdout instanceof Writable, stderr instanceof Stream, stdout instanceof tty.WriteStream);
  show(stdin instanceof Readable, stdin.fd, stdin.isTTY, await stdin.toArray());
  const file = fs.openSync("/proc/self/status");
  await attempt(
    () => new tty.ReadStream(-1),
    () => new tty.WriteStream(file),
    () => pipeline(Readable.from(["through ", "a pipeline\n"]), stdout, { end: false }),
  );
}
