// What `util.promisify` gives for the callback forms that have two results, or no error.

import { exists } from "./callbacks.ts";
import { read, readv, write, writev } from "./descriptors.ts";
import { promised } from "./tasks.ts";

const custom = Symbol.for("nodejs.util.promisify.custom");

function promisifyAs(original: Function, value: Function): void {
  Object.defineProperty(original, custom, { value });
}

function bothResults(
  original: Function,
  args: unknown[],
  combine: (count: number, data: unknown) => object,
): Promise<object> {
  return promised((done) => {
    original(...args, (error: unknown, count: number, data: unknown) =>
      done(error, combine(count, data)),
    );
  });
}

promisifyAs(exists, (path: unknown) => new Promise((resolve) => exists(path, resolve)));
promisifyAs(read, (...args: unknown[]) =>
  bothResults(read, args, (bytesRead, buffer) => ({ bytesRead, buffer })),
);
promisifyAs(readv, (...args: unknown[]) =>
  bothResults(readv, args, (bytesRead, buffers) => ({ bytesRead, buffers })),
);
promisifyAs(write, (...args: unknown[]) =>
  bothResults(write, args, (bytesWritten, buffer) => ({ bytesWritten, buffer })),
);
promisifyAs(writev, (...args: unknown[]) =>
  bothResults(writev, args, (bytesWritten, buffer) => ({ bytesWritten, buffer })),
);

export { exists, read, readv, write, writev };
