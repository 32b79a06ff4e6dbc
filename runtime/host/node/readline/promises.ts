import { missingFunction } from "../../missing.ts";

const HELP = "read standard input with `fs.readFileSync(0)`";

export const Interface = missingFunction("readline.promises.Interface", HELP);
export const Readline = missingFunction("readline.promises.Readline", HELP);
export const createInterface = missingFunction("readline.promises.createInterface", HELP);
