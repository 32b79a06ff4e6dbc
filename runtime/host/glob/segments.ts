// One segment of a pattern, which matches one name: `*`, `?`, `[a-z]` and groups such as `+(a|b)`.

const POSIX_CLASSES = new Map([
  ["alnum", "\\p{L}\\p{Nl}\\p{Nd}"],
  ["alpha", "\\p{L}\\p{Nl}"],
  ["ascii", "\\x00-\\x7f"],
  ["blank", "\\p{Zs}\\t"],
  ["cntrl", "\\p{Cc}"],
  ["digit", "\\p{Nd}"],
  ["lower", "\\p{Ll}"],
  ["punct", "\\p{P}"],
  ["space", "\\p{Z}\\t\\r\\n\\v\\f"],
  ["upper", "\\p{Lu}"],
  ["word", "\\p{L}\\p{Nl}\\p{Nd}\\p{Pc}"],
  ["xdigit", "A-Fa-f0-9"],
]);
const CLASS = /\[([!^]?)(\]?(?:\[:[a-z]+:\]|[^\]])*)\]/uy;
const CLASS_MEMBER = /\[:([a-z]+):\]|(.)-(.)|./gsu;

/** A part of a segment as a regular expression, given what must follow it. `isFirst` if it may begin the name. */
type Part = (rest: string, isFirst: boolean) => string;

function escaped(character: string): string {
  return `\\u{${character.codePointAt(0)?.toString(16)}}`;
}

/** Only a dot that is spelt out matches one at the start of a name. */
function wildcard(source: string): Part {
  return (_rest, isFirst) => (isFirst ? `(?!^\\.)${source}` : source);
}

function classMember(member: string, name?: string, low?: string, high?: string): string {
  if (name !== undefined) return POSIX_CLASSES.get(name) ?? "";
  if (low === undefined || high === undefined) return escaped(member);
  return low <= high ? `${escaped(low)}-${escaped(high)}` : "";
}

function joined(parts: Part[], rest: string, isFirst: boolean): string {
  return parts.reduceRight(
    (source, part, index) => part(source + rest, isFirst && index === 0) + source,
    "",
  );
}

function group(kind: string, choices: Part[][]): Part {
  return (rest, isFirst) => {
    const any = `(?:${choices.map((parts) => joined(parts, rest, isFirst)).join("|")})`;
    if (kind === "!") return wildcard(`(?!${any}${rest}$).*?`)(rest, isFirst);
    return kind === "@" ? any : any + kind;
  };
}

class SegmentParser {
  readonly #text: string;
  #at = 0;
  hasWildcards = false;

  constructor(text: string) {
    this.#text = text;
  }

  /** Inside a group, it stops before a bar or the closing bracket. */
  parts(isInGroup: boolean): Part[] {
    const parts: Part[] = [];
    while (this.#at < this.#text.length && !(isInGroup && "|)".includes(this.#text[this.#at]))) {
      const special = this.#group() ?? this.#class() ?? this.#wildcard();
      this.hasWildcards ||= special !== undefined;
      parts.push(special ?? this.#literal());
    }
    return parts;
  }

  #group(): Part | undefined {
    const start = this.#at;
    const kind = this.#text[start];
    if (
      !"?*+@!".includes(kind) ||
      this.#text[start + 1] !== "(" ||
      !this.#text.includes(")", start)
    )
      return undefined;
    const choices: Part[][] = [];
    this.#at++;
    do {
      this.#at++;
      choices.push(this.parts(true));
    } while (this.#text[this.#at] === "|");
    this.#at++;
    return group(kind, choices);
  }

  #class(): Part | undefined {
    CLASS.lastIndex = this.#at;
    const match = CLASS.exec(this.#text);
    if (match === null || match[2] === "") return undefined;
    this.#at = CLASS.lastIndex;
    const source = `[${match[1] && "^"}${match[2].replace(CLASS_MEMBER, classMember)}]`;
    return match[0] === "[.]" ? () => source : wildcard(source);
  }

  #wildcard(): Part | undefined {
    const character = this.#text[this.#at];
    if (character !== "*" && character !== "?") return undefined;
    do this.#at++;
    while (character === "*" && this.#text[this.#at] === "*" && this.#text[this.#at + 1] !== "(");
    return wildcard(character === "*" ? ".*?" : ".");
  }

  #literal(): Part {
    const character = String.fromCodePoint(this.#text.codePointAt(this.#at) as number);
    this.#at += character.length;
    return () => escaped(character);
  }
}

/** The text itself if it has no wildcards. No wildcard matches an empty name, `.` or `..`. */
export function compileSegment(text: string, ignoresCase: boolean): string | RegExp {
  const parser = new SegmentParser(text);
  const parts = parser.parts(false);
  if (!parser.hasWildcards) return text;
  return new RegExp(`^(?!\\.{0,2}$)${joined(parts, "", true)}$`, ignoresCase ? "isu" : "su");
}
