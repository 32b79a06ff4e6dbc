// FinalizationRegistry. The collector tells nobody what died, so the event loop looks through the
// registrations between tasks, whenever there has been a collection.

import { describe, throwTypeError } from "../../core/errors.ts";
import { globalObject, ObjectPrototype } from "../../core/intrinsics.ts";
import { isCallable, prototypeFor } from "../../core/operations.ts";
import { JsObject } from "../../core/structs.ts";
import { toStringTagSymbol } from "../../core/symbols.ts";
import { CONFIGURABLE } from "../../support/descriptor.ts";
import { throwIncompatibleReceiver, throwRequiresNew } from "../object/checks.ts";
import { holdsTarget } from "./pairs.ts";
import { canBeHeldWeakly, JsWeakMap } from "./structs.ts";

/** What the registrations made with one unregister token share. */
class TokenGroup {
  waiting: i32 = 0;
  cancelled: boolean = false;
}

class Registration {
  target: Slots;
  held: unknown;
  cleanup: unknown;
  group: TokenGroup | null;
  next: Registration | null = null;

  constructor(target: unknown, held: unknown, cleanup: unknown, group: TokenGroup | null) {
    this.target = newWeakSlots<unknown>(1);
    this.target[0] = weaken(target);
    this.held = held;
    this.cleanup = cleanup;
    this.group = group;
  }

  isCancelled(): boolean {
    return this.group !== null && this.group.cancelled;
  }
}

/** The registrations whose targets were alive when last looked at. */
let watched: Registration | null = null;
/** Those whose targets have died, waiting for their callbacks. */
let due: Registration | null = null;
/** Weakly holds an object that nothing else does, and so is emptied by the next collection. */
let canary: Slots | null = null;

function resetCanary(): void {
  const slot = newWeakSlots<unknown>(1);
  slot[0] = weaken(new JsObject(null));
  canary = slot;
}

function sortOutRegistrations(): void {
  let registration = watched;
  watched = null;
  while (registration !== null) {
    const next: Registration | null = registration.next;
    if (!holdsTarget(registration.target, 0)) {
      registration.next = due;
      due = registration;
    } else if (!registration.isCancelled()) {
      registration.next = watched;
      watched = registration;
    }
    registration = next;
  }
}

/** Calls one cleanup callback that is due, if any is. The event loop calls it between tasks. */
export function runFinalizer(): boolean {
  if (due === null && watched !== null && canary !== null && !holdsTarget(canary, 0)) {
    sortOutRegistrations();
    resetCanary();
  }
  while (due !== null) {
    const registration: Registration = due;
    due = registration.next;
    if (registration.isCancelled()) continue;
    if (registration.group !== null) registration.group.waiting--;
    call(registration.cleanup, undefined, registration.held);
    return true;
  }
  return false;
}

export class JsFinalizationRegistry extends JsObject {
  cleanup: unknown;
  /** From unregister tokens to their groups. */
  groups: JsWeakMap;

  constructor(prototype: JsObject, cleanup: unknown) {
    super(prototype);
    this.cleanup = cleanup;
    this.groups = new JsWeakMap(null);
  }

  findGroup(token: unknown): TokenGroup | null {
    if (!canBeHeldWeakly(token)) {
      throwTypeError("Invalid unregisterToken ('" + describe(token) + "')");
    }
    const at = this.groups.find(token);
    return at < 0 ? null : cast<TokenGroup>(strengthen(this.groups.pairs[at + 1]));
  }

  joinGroup(token: unknown): TokenGroup {
    let group = this.findGroup(token);
    if (group === null) {
      group = new TokenGroup();
      this.groups.put(token, group);
    }
    group.waiting++;
    return group;
  }
}

function FinalizationRegistry(cleanup: unknown): unknown {
  const target = newTarget();
  if (target === undefined) throwRequiresNew("FinalizationRegistry");
  if (!isCallable(cleanup)) throwTypeError("FinalizationRegistry: cleanup must be callable");
  return new JsFinalizationRegistry(prototypeFor(target, RegistryPrototype), cleanup);
}

function thisRegistry(receiver: unknown, method: string): JsFinalizationRegistry {
  if (!(receiver instanceof JsFinalizationRegistry)) throwIncompatibleReceiver(method, receiver);
  return receiver;
}

const RegistryPrototype = builtinObject(ObjectPrototype);
const RegistryConstructor = builtinConstructor(FinalizationRegistry, RegistryPrototype);
defineMembers(globalObject, { FinalizationRegistry: RegistryConstructor });

defineMembers(RegistryPrototype, {
  register(this: unknown, target: unknown, held: unknown, token?: unknown): unknown {
    const method = "FinalizationRegistry.prototype.register";
    const registry = thisRegistry(this, method);
    if (!canBeHeldWeakly(target)) throwTypeError(method + ": invalid target");
    if (target === held) throwTypeError(method + ": target and holdings must not be same");
    const group = token === undefined ? null : registry.joinGroup(token);
    const registration = new Registration(target, held, registry.cleanup, group);
    registration.next = watched;
    watched = registration;
    if (canary === null) resetCanary();
    return undefined;
  },

  unregister(this: unknown, token: unknown): unknown {
    const registry = thisRegistry(this, "FinalizationRegistry.prototype.unregister");
    const group = registry.findGroup(token);
    if (group === null) return false;
    registry.groups.remove(token);
    group.cancelled = true;
    return group.waiting > 0;
  },
});
defineMembers(RegistryPrototype, { [toStringTagSymbol]: "FinalizationRegistry" }, CONFIGURABLE);
