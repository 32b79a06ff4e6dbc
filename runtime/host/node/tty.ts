import { MAX_INT32 } from "../errors/validators.ts";
import { lazyExport } from "../lazy.ts";

declare function hostIsTerminal(descriptor: number): boolean;

export function isatty(descriptor: number): boolean {
  const isDescriptor = Number.isInteger(descriptor) && descriptor >= 0 && descriptor <= MAX_INT32;
  return isDescriptor && hostIsTerminal(descriptor);
}

export const ReadStream = lazyExport(() => hostExport("tty/read-stream.ts", "ReadStream"));
export { WriteStream } from "../tty/write-stream.ts";
