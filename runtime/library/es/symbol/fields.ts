// @opaque

import type { JsSymbol } from "../../core/structs.ts";

export function symbolDescription(symbol: symbol): string | null {
  return cast<JsSymbol>(symbol).description;
}

/** SymbolDescriptiveString. */
export function symbolText(symbol: symbol): string {
  const description = symbolDescription(symbol);
  return description === null ? "Symbol()" : "Symbol(" + description + ")";
}

export function isRegisteredSymbol(symbol: symbol): boolean {
  return cast<JsSymbol>(symbol).registered;
}

export function markSymbolRegistered(symbol: symbol): void {
  cast<JsSymbol>(symbol).registered = true;
}
