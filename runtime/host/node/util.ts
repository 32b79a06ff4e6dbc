import { invalidArgType, outOfRange } from "../errors/codes.ts";
import { errnoMessage, errnoName, knownErrnos } from "../errors/system.ts";
import { validateAbortSignal, validateNumber } from "../errors/validators.ts";
import { listen, type Signal } from "../events/sources.ts";
import { missingFunction } from "../missing.ts";
import { isDeepEqual } from "../util/deep-equal.ts";
import { warnDeprecated } from "../process/deprecation.ts";

declare const TextDecoderConstructor: Function;
declare const TextEncoderConstructor: Function;

const INTERNAL = "use a documented API: this one is internal to Node";
const MIME = "use a package such as whatwg-mimetype";
const ONE_THREAD = "a program has one thread, so use the signal as it is";

export const _errnoException = missingFunction("util._errnoException", INTERNAL);
export const _exceptionWithHostPort = missingFunction("util._exceptionWithHostPort", INTERNAL);

export function _extend(target: Record<string, unknown>, source: unknown): object {
  warnDeprecated(
    "The `util._extend` API is deprecated. Please use Object.assign() instead.",
    "DEP0060",
  );
  if (typeof source !== "object" || source === null) return target;
  for (const [key, value] of Object.entries(source).reverse()) target[key] = value;
  return target;
}

export { callbackify } from "../util/functions.ts";
export const convertProcessSignalToExitCode = missingFunction(
  "util.convertProcessSignalToExitCode",
  "add 128 to the number in `os.constants.signals`",
);
export { debuglog as debug, debuglog } from "../util/debuglog.ts";
export { deprecate } from "../util/functions.ts";
export { format } from "../util/inspect.ts";
export { styleText } from "../util/style-text.ts";
export { formatWithOptions } from "../util/inspect.ts";
export const getCallSites = missingFunction("util.getCallSites", "no stack frames are recorded");

function checkedErrno(errno: unknown): number {
  validateNumber(errno, "err");
  if (errno >= 0 || !Number.isSafeInteger(errno))
    throw outOfRange("err", "a negative integer", errno);
  return errno;
}

export function getSystemErrorMap(): Map<number, string[]> {
  return new Map(knownErrnos().map((errno) => [errno, [errnoName(errno), errnoMessage(errno)]]));
}

export function getSystemErrorName(errno: unknown): string {
  return errnoName(checkedErrno(errno));
}

export function getSystemErrorMessage(errno: unknown): string {
  return errnoMessage(checkedErrno(errno));
}

export { inherits } from "../util/functions.ts";
export { inspect } from "../util/inspect.ts";

export function isArray(value: unknown): boolean {
  warnDeprecated(
    "The `util.isArray` API is deprecated. Please use `Array.isArray()` instead.",
    "DEP0044",
  );
  return Array.isArray(value);
}

export function isDeepStrictEqual(
  actual: unknown,
  expected: unknown,
  skipsPrototype: unknown,
): boolean {
  return isDeepEqual(actual, expected, skipsPrototype ? "structural" : "strict");
}

export { promisify } from "../util/functions.ts";
export { stripVTControlCharacters } from "../util/style-text.ts";

export function toUSVString(value: unknown): string {
  return `${value}`.toWellFormed();
}

export const transferableAbortSignal = missingFunction("util.transferableAbortSignal", ONE_THREAD);
export const transferableAbortController = missingFunction(
  "util.transferableAbortController",
  ONE_THREAD,
);

export async function aborted(signal: Signal, resource: unknown): Promise<unknown> {
  if (signal === undefined) throw invalidArgType("signal", "an instance of AbortSignal", signal);
  validateAbortSignal(signal, "signal");
  if (Object(resource) !== resource) throw invalidArgType("resource", "of type object", resource);
  if (signal.aborted) return Promise.resolve();
  return new Promise((resolve) => listen(signal, "abort", () => resolve(undefined), true));
}

export { default as types } from "./util/types.ts";
export const parseEnv = missingFunction("util.parseEnv", "use a package such as dotenv");
export { parseArgs } from "../util/parse-args.ts";
export const TextDecoder = TextDecoderConstructor;
export const TextEncoder = TextEncoderConstructor;
export const MIMEType = missingFunction("util.MIMEType", MIME);
export const MIMEParams = missingFunction("util.MIMEParams", MIME);
export { diff } from "../util/diff.ts";
export const setTraceSigInt = missingFunction(
  "util.setTraceSigInt",
  "no stack frames are recorded",
);
