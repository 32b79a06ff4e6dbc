// What a regular expression literal becomes. The lowering compiles each literal once.

import { type CompiledRegExp, compileRegExp, compileRegExpWithoutProperties } from "./compiled.ts";
import { newRegExp, RegExpPrototype } from "./structs.ts";

/** For a literal with no \p or \P, which then links no property tables. */
export function compileRegExpLiteral(source: string, flags: string): CompiledRegExp {
  return compileRegExpWithoutProperties(source, flags);
}

export function compileRegExpLiteralWithProperties(source: string, flags: string): CompiledRegExp {
  return compileRegExp(source, flags);
}

export function createRegExp(compiled: CompiledRegExp): unknown {
  return newRegExp(RegExpPrototype, compiled);
}
