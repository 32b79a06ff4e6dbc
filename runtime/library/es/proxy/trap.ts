import { throwTypeError } from "../../core/errors.ts";
import { get, isCallable, isNullish } from "../../core/operations.ts";
import { JsObject } from "../../core/structs.ts";
import { throwPropertyNotCallable } from "../object/checks.ts";
import { ProxyState } from "./structs.ts";

/** One use of a trap. It keeps the target and handler, as looking the trap up may revoke them. */
export class Trap {
  name: string;
  target: JsObject;
  handler: JsObject;
  /** Undefined if the handler has none. */
  method: unknown;

  /** @inline */
  constructor(state: ProxyState, name: string) {
    this.name = name;
    this.target = state.liveTarget(name);
    this.handler = cast<JsObject>(state.handler);
    const method = get(this.handler, name);
    if (!isNullish(method) && !isCallable(method)) {
      throwPropertyNotCallable(method, name, this.handler);
    }
    this.method = isNullish(method) ? undefined : method;
  }
}

/**
 * Reports a result that breaks one of the invariants of objects.
 * @shared
 */
export function throwTrapFault(trap: string, problem: string): never {
  throwTypeError("'" + trap + "' on proxy: " + problem);
}
