import { MAX_INT32 } from "../errors/validators.ts";
import { missingFunction } from "../missing.ts";

declare function hostIsTerminal(descriptor: number): boolean;
declare function hostColorDepth(): number;

export function isatty(descriptor: number): boolean {
  const isDescriptor = Number.isInteger(descriptor) && descriptor >= 0 && descriptor <= MAX_INT32;
  return isDescriptor && hostIsTerminal(descriptor);
}

export const ReadStream = missingFunction("tty.ReadStream", "use `fs.readSync`");
export const WriteStream = missingFunction("tty.WriteStream", "use `process.stdout`");

// Packages call these two on the prototype, to learn of colours without having a stream.
WriteStream.prototype.getColorDepth = function getColorDepth(): number {
  return hostColorDepth();
};
WriteStream.prototype.hasColors = function hasColors(count: unknown): boolean {
  return (typeof count === "number" ? count : 16) <= 2 ** hostColorDepth();
};
