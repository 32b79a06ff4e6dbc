import { lazyExport } from "../lazy.ts";
import { missingFunction } from "../missing.ts";

const HELP = "read standard input with `fs.readFileSync(0)`";

export { clearLine, clearScreenDown, cursorTo, moveCursor } from "../tty/escapes.ts";

export const Interface = missingFunction("readline.Interface", HELP);
export const createInterface = missingFunction("readline.createInterface", HELP);
export const emitKeypressEvents = missingFunction("readline.emitKeypressEvents", HELP);
export const promises = lazyExport(() => hostExport("node/readline/promises.ts", "default"));
