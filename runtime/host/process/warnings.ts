import { invalidArgType } from "../errors/codes.ts";
import { validateString } from "../errors/validators.ts";
import { process } from "./process.ts";

declare function queueWarning(warning: Error): void;

interface WarningOptions {
  type?: unknown;
  code?: unknown;
  detail?: unknown;
}

/** A function among the arguments is only there to cut a stack short. */
function readOptions(type: unknown, code: unknown): WarningOptions {
  if (typeof type === "function") return {};
  if (typeof type !== "object" || type === null || Array.isArray(type)) return { type, code };
  const options: WarningOptions = type;
  return { type: options.type || undefined, code: options.code, detail: options.detail };
}

function createWarning(
  message: string,
  type: string | undefined,
  code: unknown,
  detail: unknown,
): Error {
  const warning: Error & WarningOptions = new Error(message);
  warning.name = type || "Warning";
  if (typeof code === "string") warning.code = code;
  if (typeof detail === "string") warning.detail = detail;
  return warning;
}

export function emitWarning(
  given: unknown,
  typeOrOptions: unknown,
  givenCode: unknown,
  _above: unknown,
): void {
  const { type, code, detail } = readOptions(typeOrOptions, givenCode);
  if (type !== undefined) validateString(type, "type");
  if (code !== undefined && typeof code !== "function") validateString(code, "code");
  const warning = typeof given === "string" ? createWarning(given, type, code, detail) : given;
  if (!(warning instanceof Error)) {
    throw invalidArgType("warning", "of type string or an instance of Error", given);
  }
  const isDeprecation = warning.name === "DeprecationWarning";
  if (isDeprecation && process.noDeprecation) return;
  if (isDeprecation && process.throwDeprecation) {
    process.nextTick(() => {
      throw warning;
    });
  } else {
    queueWarning(warning);
  }
}
