import { lazyExport } from "../lazy.ts";
import type { emitKeypressEvents as emitKeys } from "../readline/keypress.ts";
import type { Stream } from "../stream/types.ts";

export { createInterface, Interface } from "../readline/interface.ts";
export { clearLine, clearScreenDown, cursorTo, moveCursor } from "../tty/escapes.ts";

export function emitKeypressEvents(stream: Stream, owner?: object): void {
  hostExport<typeof emitKeys>("readline/keypress.ts", "emitKeypressEvents")(stream, owner);
}

export const promises = lazyExport(() => hostExport("node/readline/promises.ts", "default"));
