// Taking the values of headers apart.

const TAB = 0x09;
const LINE_FEED = 0x0a;
const RETURN = 0x0d;
const SPACE = 0x20;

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
