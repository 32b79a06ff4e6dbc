// @opaque

import { throwSyntaxError } from "../../core/errors.ts";
import { hashString } from "../../core/strings.ts";
import type { PatternProgram } from "./engine/bytecode.ts";
import { emitPattern } from "./engine/emit.ts";
import { parseRegExpFlags, REGEXP_EITHER_UNICODE } from "./flags.ts";
import type { NamedGroup } from "./syntax/group-names.ts";
import { parsePattern, PatternParser } from "./syntax/parse.ts";
import { resolvePatternProperties } from "./syntax/properties.ts";
import type { KnownProperty } from "./syntax/reader.ts";

/** A pattern with its flags, ready to match. It never changes, so RegExp objects share it. */
export class CompiledRegExp {
  source: string;
  flags: i32;
  /** Not counting the whole match, which is group 0. */
  groupCount: i32;
  names: NamedGroup | null;
  /** Null in a PrecompiledRegExp. */
  program: PatternProgram | null;

  constructor(parser: PatternParser, program: PatternProgram) {
    this.source = parser.source;
    this.flags = parser.patternFlags;
    this.groupCount = parser.groupCount;
    this.names = parser.names;
    this.program = program;
  }

  /** @inline */
  hasFlag(flag: i32): boolean {
    return (this.flags & flag) !== 0;
  }
}

/**
 * A literal whose matchers the optimiser has generated. It exists only as static data.
 *
 * A matcher takes a PatternSearch whose subject is flat, and whose first two bounds are the first and the last
 * index where a match may start. It fills in the bounds of a match, or else makes the first -1.
 */
export class PrecompiledRegExp extends CompiledRegExp {
  narrowMatcher!: Code;
  wideMatcher!: Code;
  /** Made on first use, if one of the matchers hands its searches to the interpreter. */
  fallback: PatternProgram | null = null;
}

/** @inline */
export function fallbackProgram(literal: PrecompiledRegExp): PatternProgram {
  return (literal.fallback ??= cast<PatternProgram>(
    compile(literal.source, literal.flags, null).program,
  ));
}

const CACHE_SIZE = 128;
/** Programs often make the same RegExp again and again. Each pattern has one place here. */
let cache: Slots | null = null;

export function compileRegExp(source: string, flagText: string): CompiledRegExp {
  const flags = requireFlags(flagText);
  const unicode = (flags & REGEXP_EITHER_UNICODE) !== 0;
  return (
    recall(source, flags) ??
    compile(source, flags, unicode ? resolvePatternProperties(source) : null)
  );
}

/** For a pattern that cannot have a property escape. This links none of their tables. */
export function compileRegExpWithoutProperties(source: string, flagText: string): CompiledRegExp {
  const flags = requireFlags(flagText);
  return recall(source, flags) ?? compile(source, flags, null);
}

function requireFlags(text: string): i32 {
  const flags = parseRegExpFlags(text);
  if (flags < 0) throwSyntaxError("Invalid flags supplied to RegExp constructor '" + text + "'");
  return flags;
}

function placeInCache(source: string, flags: i32): i32 {
  return (hashString(source) ^ flags ^ (flags >> 4)) & (CACHE_SIZE - 1);
}

function recall(source: string, flags: i32): CompiledRegExp | null {
  const cached = cache === null ? null : cache[placeInCache(source, flags)];
  if (!(cached instanceof CompiledRegExp)) return null;
  return cached.flags === flags && cached.source === source ? cached : null;
}

function compile(source: string, flags: i32, properties: KnownProperty | null): CompiledRegExp {
  const parser = new PatternParser(source, flags, properties);
  const tree = parsePattern(parser);
  const program = emitPattern(tree, parser.groupCount, parser.names, parser.unicode);
  const compiled = new CompiledRegExp(parser, program);
  cache ??= newSlots<unknown>(CACHE_SIZE);
  cache[placeInCache(source, flags)] = compiled;
  return compiled;
}
