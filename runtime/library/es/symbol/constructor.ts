import { describe, throwNotConstructor, throwTypeError } from "../../core/errors.ts";
import { globalObject, SymbolPrototype } from "../../core/intrinsics.ts";
import { newSymbol, toText } from "../../core/operations.ts";
import { JsPrimitiveWrapper } from "../../core/structs.ts";
import {
  asyncDisposeSymbol,
  asyncIteratorSymbol,
  disposeSymbol,
  hasInstanceSymbol,
  isConcatSpreadableSymbol,
  iteratorSymbol,
  matchAllSymbol,
  matchSymbol,
  replaceSymbol,
  searchSymbol,
  speciesSymbol,
  splitSymbol,
  toPrimitiveSymbol,
  toStringTagSymbol,
  unscopablesSymbol,
} from "../../core/symbols.ts";
import { CONFIGURABLE } from "../../support/descriptor.ts";
import { JsMap } from "../collections/structs.ts";
import {
  isRegisteredSymbol,
  markSymbolRegistered,
  symbolDescription,
  symbolText,
} from "./fields.ts";

const CUSTOM_INSPECT_KEY = "nodejs.util.inspect.custom";
/** Static, so that the analysis can tell which objects have a method under it. */
export const customInspectSymbol = builtinSymbol("nodejs.util.inspect.custom");

let registry: JsMap | null = null;

/** @name Symbol */
function createSymbol(description?: unknown): unknown {
  if (newTarget() !== undefined) throwNotConstructor("Symbol");
  return newSymbol(description === undefined ? null : toText(description), false);
}

/**
 * What `Symbol.for` gives.
 * @shared
 */
export function registeredSymbol(key: string): unknown {
  if (registry === null) registry = new JsMap(null);
  const entry = registry.find(key);
  if (entry >= 0) return registry.values[entry];
  const symbol = newSymbol(key, false);
  markSymbolRegistered(symbol);
  registry.put(key, symbol);
  return symbol;
}

function thisSymbol(receiver: unknown, method: string): symbol {
  const value = receiver instanceof JsPrimitiveWrapper ? receiver.value : receiver;
  if (typeof value !== "symbol") throwTypeError(method + " requires that 'this' be a Symbol");
  return value;
}

export const SymbolConstructor = builtinConstructor(createSymbol, SymbolPrototype);
defineMembers(globalObject, { Symbol: SymbolConstructor });

defineMembers(SymbolConstructor, {
  for(key: unknown): unknown {
    const name = toText(key);
    if (name !== CUSTOM_INSPECT_KEY) return registeredSymbol(name);
    markSymbolRegistered(customInspectSymbol);
    return customInspectSymbol;
  },

  keyFor(symbol: unknown): unknown {
    if (typeof symbol !== "symbol") throwTypeError(describe(symbol) + " is not a symbol");
    return isRegisteredSymbol(symbol) ? cast<string>(symbolDescription(symbol)) : undefined;
  },
});
defineMembers(
  SymbolConstructor,
  {
    asyncIterator: asyncIteratorSymbol,
    hasInstance: hasInstanceSymbol,
    isConcatSpreadable: isConcatSpreadableSymbol,
    iterator: iteratorSymbol,
    match: matchSymbol,
    matchAll: matchAllSymbol,
    replace: replaceSymbol,
    search: searchSymbol,
    species: speciesSymbol,
    split: splitSymbol,
    toPrimitive: toPrimitiveSymbol,
    toStringTag: toStringTagSymbol,
    unscopables: unscopablesSymbol,
    dispose: disposeSymbol,
    asyncDispose: asyncDisposeSymbol,
  },
  0,
);

defineMembers(SymbolPrototype, {
  toString(this: unknown): unknown {
    return symbolText(thisSymbol(this, "Symbol.prototype.toString"));
  },

  valueOf(this: unknown): unknown {
    return thisSymbol(this, "Symbol.prototype.valueOf");
  },

  get description(): unknown {
    const description = symbolDescription(thisSymbol(this, "Symbol.prototype.description"));
    return description === null ? undefined : description;
  },
});
defineMembers(
  SymbolPrototype,
  {
    [toStringTagSymbol]: "Symbol",

    [toPrimitiveSymbol](this: unknown, _hint: unknown): unknown {
      return thisSymbol(this, "Symbol.prototype [ @@toPrimitive ]");
    },
  },
  CONFIGURABLE,
);
