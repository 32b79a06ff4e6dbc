// Parts of the host layer that `fs` and `os` seldom need. An import would link them in any case.

import { toText } from "../../core/operations.ts";

export function hostBufferConstructor(): unknown {
  return hostExport("buffer/buffer.ts", "Buffer");
}

export function hostFileUrlToPath(url: unknown): unknown {
  return call(hostExport("modules/paths.ts", "pathOfUrl"), undefined, toText(url));
}
