import { process } from "./process.ts";

let warnedCodes: string[] | undefined;

/** Warns of each code once only. */
export function warnDeprecated(message: string, code: string | undefined): void {
  warnedCodes ??= [];
  if (code !== undefined) {
    if (warnedCodes.includes(code)) return;
    warnedCodes.push(code);
  }
  process.emitWarning(message, "DeprecationWarning", code);
}
