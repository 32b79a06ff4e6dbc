import { codedTypeError, missingArgs } from "../errors/codes.ts";
import { isIterable, isObjectLike } from "../web/interfaces.ts";
import { cloneWithTransfer } from "./transfer.ts";

declare function webClone(value: unknown, originals: object[], substitutes: object[]): unknown;

function wrongOptions(fault: string): Error {
  return codedTypeError("ERR_INVALID_ARG_TYPE", `Failed to execute 'structuredClone': ${fault}`);
}

function transferListOf(options: unknown): unknown[] {
  if (!isObjectLike(options)) throw wrongOptions("Options cannot be converted to a dictionary");
  const { transfer = [] } = options as { transfer?: unknown };
  if (!isIterable(transfer))
    throw wrongOptions("transfer in Options can not be converted to sequence.");
  const list = [...transfer];
  if (list.every(isObjectLike)) return list;
  throw codedTypeError("ERR_INVALID_ARG_TYPE", "Value is not an object");
}

export function structuredClone(value: unknown, options: unknown): unknown {
  if (arguments.length === 0) throw missingArgs('"The value argument must be specified" argument');
  if (options === undefined || options === null) return webClone(value, [], []);
  return cloneWithTransfer(value, transferListOf(options)).data;
}
