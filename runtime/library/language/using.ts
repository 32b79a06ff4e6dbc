// The resources of a block with `using` declarations. The block's own code loops over them, since
// it may have to await between one and the next.

import { notePlace } from "../core/errors.ts";
import { get, isNullish } from "../core/operations.ts";
import { asyncDisposeSymbol, disposeSymbol } from "../core/symbols.ts";
import {
  checkedDisposeMethod,
  combineFailures,
  requireResourceObject,
} from "../es/disposal/resources.ts";
import { newPromise, rejectWithCaught } from "../es/promise/promise.ts";

/** Disposal is a plain call. */
const SYNC = 0;
/** Disposal's result is awaited. */
const ASYNC = 1;
/** `await using` of an object with only Symbol.dispose, whose result is ignored. */
const ASYNC_FROM_SYNC = 2;
/** `await using` of null or undefined, which forces one await if nothing else does. */
const ONLY_AWAIT = 3;

class Resource {
  kind: i32;
  value: unknown;
  method: unknown;
  below: Resource | null;

  constructor(kind: i32, value: unknown, method: unknown, below: Resource | null) {
    this.kind = kind;
    this.value = value;
    this.method = method;
    this.below = below;
  }
}

export class ResourceScope {
  top: Resource | null = null;
  /** The exception in flight, or the hole. */
  failure: unknown = HOLE;
  needsAwait: boolean = false;
  hasAwaited: boolean = false;

  push(kind: i32, value: unknown, method: unknown): void {
    this.top = new Resource(kind, value, method, this.top);
  }

  owesAwait(): boolean {
    return this.needsAwait && !this.hasAwaited;
  }
}

export function newResourceScope(): ResourceScope {
  return new ResourceScope();
}

export function useResource(scope: ResourceScope, value: unknown): void {
  if (isNullish(value)) return;
  requireResourceObject(value);
  scope.push(SYNC, value, checkedDisposeMethod(get(value, disposeSymbol)));
}

export function useAsyncResource(scope: ResourceScope, value: unknown): void {
  if (isNullish(value)) {
    scope.push(ONLY_AWAIT, undefined, undefined);
    return;
  }
  requireResourceObject(value);
  const method = get(value, asyncDisposeSymbol);
  if (!isNullish(method)) scope.push(ASYNC, value, checkedDisposeMethod(method));
  else scope.push(ASYNC_FROM_SYNC, value, checkedDisposeMethod(get(value, disposeSymbol)));
}

export function noteResourceFailure(scope: ResourceScope, exception: unknown): void {
  notePlace(exception, lastThrowPlace());
  scope.failure = combineFailures(exception, scope.failure);
}

export function hasResources(scope: ResourceScope): boolean {
  return scope.top !== null || scope.owesAwait();
}

/** Takes one step of DisposeResources. Gives what must then be awaited, or the hole. */
export function disposeNextResource(scope: ResourceScope): unknown {
  const resource = scope.top;
  if (resource === null || (resource.kind === SYNC && scope.owesAwait())) {
    scope.needsAwait = false;
    return undefined;
  }
  scope.top = resource.below;
  if (resource.kind === ONLY_AWAIT) {
    scope.needsAwait = true;
    return HOLE;
  }
  const result =
    resource.kind === ASYNC_FROM_SYNC
      ? disposeAsPromised(resource)
      : call(resource.method, resource.value);
  if (resource.kind === SYNC) return HOLE;
  scope.hasAwaited = true;
  return result;
}

function disposeAsPromised(resource: Resource): unknown {
  try {
    call(resource.method, resource.value);
    return undefined;
  } catch (error) {
    const failed = newPromise();
    rejectWithCaught(failed, error);
    return failed;
  }
}

export function throwResourceFailure(scope: ResourceScope): void {
  if (scope.failure !== HOLE) throw scope.failure;
}
