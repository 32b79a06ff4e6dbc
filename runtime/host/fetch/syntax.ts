// The lexical rules of HTTP's fields.

const TOKEN_SIGNS = "!#$%&'*+-.^_`|~";
const TAB = 0x09;
const LINE_FEED = 0x0a;
const RETURN = 0x0d;
const SPACE = 0x20;
const HYPHEN = 0x2d;
const DELETE = 0x7f;

function isTokenUnit(unit: number): boolean {
  const letter = unit | 0x20;
  if (letter >= 0x61 && letter <= 0x7a) return true;
  if (unit === HYPHEN || (unit >= 0x30 && unit <= 0x39)) return true;
  return TOKEN_SIGNS.includes(String.fromCharCode(unit));
}

export function isToken(text: string): boolean {
  for (let i = 0; i < text.length; i++) if (!isTokenUnit(text.charCodeAt(i))) return false;
  return text !== "";
}

/** Whether it has only bytes, and no control character but the tab. */
export function isFieldText(text: string): boolean {
  for (let i = 0; i < text.length; i++) {
    const unit = text.charCodeAt(i);
    if (unit < SPACE ? unit !== TAB : unit === DELETE || unit > 0xff) return false;
  }
  return true;
}

/** Whether it has a character that would end a header's line. */
export function breaksLine(text: string): boolean {
  for (let i = 0; i < text.length; i++) {
    const unit = text.charCodeAt(i);
    if (unit === 0 || unit === LINE_FEED || unit === RETURN) return true;
  }
  return false;
}

export function isNumeral(text: string): boolean {
  for (let i = 0; i < text.length; i++) if (text[i] < "0" || text[i] > "9") return false;
  return text !== "";
}

function isWhitespace(unit: number): boolean {
  return unit === SPACE || unit === TAB || unit === LINE_FEED || unit === RETURN;
}

export function skipWhitespace(text: string, start: number): number {
  let at = start;
  while (at < text.length && isWhitespace(text.charCodeAt(at))) at++;
  return at;
}

export function trimWhitespaceEnd(text: string): string {
  let end = text.length;
  while (end > 0 && isWhitespace(text.charCodeAt(end - 1))) end--;
  return end === text.length ? text : text.slice(0, end);
}

export function trimWhitespace(text: string): string {
  const start = skipWhitespace(text, 0);
  return trimWhitespaceEnd(start === 0 ? text : text.slice(start));
}

/** The index of the first of the characters, or the text's length. */
export function findAnyOf(text: string, characters: string, start: number): number {
  let at = start;
  while (at < text.length && !characters.includes(text[at])) at++;
  return at;
}

/** The items of a list such as `Connection` has, in lower case. */
export function listItems(value: string | null): string[] {
  return value === null ? [] : value.toLowerCase().split(",").map(trimWhitespace);
}
