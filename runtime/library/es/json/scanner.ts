// @opaque
// Checks JSON's grammar, and reports the values one by one. It does not recurse, so any depth will do.

import { throwSyntaxError } from "../../core/errors.ts";
import { substring } from "../../core/strings.ts";
import { IntList } from "../../support/int-list.ts";
import { MINUS_SIGN } from "../number/characters.ts";
import { isAsciiDigit } from "../unicode/code-points.ts";
import {
  JSON_CLOSE_BRACE,
  JSON_CLOSE_BRACKET,
  JSON_COLON,
  JSON_COMMA,
  JSON_OPEN_BRACE,
  JSON_OPEN_BRACKET,
  JSON_QUOTE,
} from "./characters.ts";
import { JsonLexer } from "./lexer.ts";
import { throwUnexpectedJson } from "./syntax-errors.ts";

// What the scanner has come to. After a string or a number, the caller has the lexer read it.
export const AT_JSON_STRING = 0;
export const AT_JSON_NUMBER = 1;
export const AT_JSON_TRUE = 2;
export const AT_JSON_FALSE = 3;
export const AT_JSON_NULL = 4;
export const AT_JSON_OBJECT = 5;
export const AT_JSON_ARRAY = 6;
export const AT_JSON_CLOSE = 7;

const SMALL_F = 0x66;
const SMALL_N = 0x6e;
const SMALL_T = 0x74;
const TOP_LEVEL = 0;

export class JsonScanner extends JsonLexer {
  /** The bracket that will close the innermost object or array, and those of the others. */
  closer: i32 = TOP_LEVEL;
  outerClosers: IntList = new IntList();
  /** The innermost object or array has no member yet. */
  isEmpty: boolean = false;
  /** The key of the latest member of an object. */
  key: string = "";
  valueStart: i32 = 0;

  /** Moves to the next value, or past the end of an object or array. */
  next(): i32 {
    if (this.closer === TOP_LEVEL) return this.enterValue(this.peek());
    const unit = this.peek();
    if (unit === this.closer) return this.close();
    if (!this.isEmpty) this.skipComma(unit);
    if (this.closer === JSON_CLOSE_BRACE) this.readMemberKey();
    this.isEmpty = false;
    return this.enterValue(this.peek());
  }

  /** The source of the primitive value that was just read. */
  source(): string {
    return substring(this.text, this.valueStart, this.position);
  }

  requireEnd(): void {
    if (this.peek() >= 0) this.fail("Unexpected non-whitespace character after", this.position);
  }

  /** @inline */
  skipComma(unit: i32): void {
    if (unit !== JSON_COMMA) this.failForComma();
    this.position++;
  }

  failForComma(): never {
    const inArray = this.closer === JSON_CLOSE_BRACKET;
    const rest = inArray ? "']' after array element in" : "'}' after property value in";
    this.fail("Expected ',' or " + rest, this.position);
  }

  /** @inline */
  readMemberKey(): void {
    if (this.peek() !== JSON_QUOTE) {
      const wanted = this.isEmpty ? "property name or '}'" : "double-quoted property name";
      this.fail("Expected " + wanted + " in", this.position);
    }
    this.key = this.readKey(this.key);
    if (this.peek() !== JSON_COLON) this.fail("Expected ':' after property name in", this.position);
    this.position++;
  }

  enterValue(unit: i32): i32 {
    this.valueStart = this.position;
    if (unit === JSON_QUOTE) return AT_JSON_STRING;
    if (isAsciiDigit(unit) || unit === MINUS_SIGN) return AT_JSON_NUMBER;
    if (unit === JSON_OPEN_BRACE) return this.open(JSON_CLOSE_BRACE, AT_JSON_OBJECT);
    if (unit === JSON_OPEN_BRACKET) return this.open(JSON_CLOSE_BRACKET, AT_JSON_ARRAY);
    if (unit === SMALL_T) return this.skipWord("true", AT_JSON_TRUE);
    if (unit === SMALL_F) return this.skipWord("false", AT_JSON_FALSE);
    if (unit === SMALL_N) return this.skipWord("null", AT_JSON_NULL);
    throwUnexpectedJson(this.text, this.position);
  }

  skipWord(spelling: string, event: i32): i32 {
    this.readWord(spelling);
    return event;
  }

  open(closer: i32, event: i32): i32 {
    this.position++;
    this.outerClosers.push(this.closer);
    this.closer = closer;
    this.isEmpty = true;
    return event;
  }

  close(): i32 {
    this.position++;
    this.closer = this.outerClosers.items[--this.outerClosers.length];
    this.isEmpty = false;
    return AT_JSON_CLOSE;
  }
}

/** Throws unless the text is one primitive value with no white space around it. */
export function requireJsonPrimitive(text: string): void {
  const scanner = new JsonScanner(text);
  if (text.length > 0) {
    const event = scanner.enterValue(scanner.unitAt(0));
    if (event === AT_JSON_STRING) scanner.readString();
    else if (event === AT_JSON_NUMBER) scanner.readNumber();
    else if (event >= AT_JSON_OBJECT) throwUnexpectedJson(text, 0);
    if (scanner.position === text.length) return;
  }
  throwSyntaxError("Invalid value for JSON.rawJSON");
}
