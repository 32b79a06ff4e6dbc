// The well-known symbols.

export const iteratorSymbol = builtinSymbol("Symbol.iterator");
export const asyncIteratorSymbol = builtinSymbol("Symbol.asyncIterator");
export const toStringTagSymbol = builtinSymbol("Symbol.toStringTag");
export const toPrimitiveSymbol = builtinSymbol("Symbol.toPrimitive");
export const hasInstanceSymbol = builtinSymbol("Symbol.hasInstance");
export const speciesSymbol = builtinSymbol("Symbol.species");
export const isConcatSpreadableSymbol = builtinSymbol("Symbol.isConcatSpreadable");
export const unscopablesSymbol = builtinSymbol("Symbol.unscopables");
export const matchSymbol = builtinSymbol("Symbol.match");
export const matchAllSymbol = builtinSymbol("Symbol.matchAll");
export const replaceSymbol = builtinSymbol("Symbol.replace");
export const searchSymbol = builtinSymbol("Symbol.search");
export const splitSymbol = builtinSymbol("Symbol.split");
export const disposeSymbol = builtinSymbol("Symbol.dispose");
export const asyncDisposeSymbol = builtinSymbol("Symbol.asyncDispose");
