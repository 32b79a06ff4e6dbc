// Which locale a call asks for. We hold the data of American English alone, and refuse any other.

declare function defaultLocale(): string;

export type Options = Record<string, unknown>;

/** Tags that no locale answers to, so that the next one in the list, or the default, applies. */
const UNMATCHED = ["default", "und"];

let defaultTag: string | undefined;

export function notImplemented(api: string, what: string, help: string): Error {
  return new Error(`\`${api}\` is not implemented for ${what}: ${help}`);
}

export function unknownLocale(api: string, tag: string): Error {
  return notImplemented(api, `the locale "${tag}"`, 'pass "en-US", or run with LC_ALL=en_US.UTF-8');
}

function isLetters(text: string, shortest: number, longest: number): boolean {
  const fits = text.length >= shortest && text.length <= longest;
  return (
    fits &&
    [...text].every(
      (letter) => (letter >= "a" && letter <= "z") || (letter >= "A" && letter <= "Z"),
    )
  );
}

/** Takes only a language, or a language and a region. */
function canonicalTag(tag: string, api: string): string {
  if (tag === "en-US" || tag === "en" || UNMATCHED.includes(tag)) return tag;
  const [language, region, more] = tag.split("-");
  const hasValidRegion = region === undefined || isLetters(region, 2, 2);
  if (!isLetters(language, 2, 2) || !hasValidRegion || more !== undefined)
    throw unknownLocale(api, tag);
  return language.toLowerCase() + (region === undefined ? "" : "-" + region.toUpperCase());
}

/** The process's locale. It is "und" if the variable that decides it is empty. */
export function defaultLanguageTag(api = "navigator.language"): string {
  if (defaultTag !== undefined) return defaultTag;
  const name = defaultLocale();
  const tag = name === "C" || name === "POSIX" ? "en-US" : name.replace("_", "-") || "und";
  defaultTag = canonicalTag(tag, api);
  return defaultTag;
}

export function requestedTags(locales: unknown, api: string): string[] {
  if (locales === undefined) return [];
  if (locales === null) throw new TypeError("Cannot convert undefined or null to object");
  const list = typeof locales === "string" ? [locales] : (locales as ArrayLike<unknown>);
  const tags: string[] = [];
  for (let i = 0; i < list.length; i++) {
    if (!(i in list)) continue;
    const tag = list[i];
    if (typeof tag !== "string" && (typeof tag !== "object" || tag === null)) {
      throw new TypeError("Language ID should be string or object.");
    }
    tags.push(canonicalTag(`${tag}`, api));
  }
  return tags;
}

/** "en-US", "en" or "und". The last sorts text and writes numbers as English does, but not dates. */
export function resolveLocale(locales: unknown, api: string): string {
  const requested = locales === undefined ? undefined : requestedTags(locales, api).find(isMatched);
  const tag = requested ?? defaultLanguageTag(api);
  if (tag === "en-US" || tag === "en" || tag === "und") return tag;
  throw unknownLocale(api, tag);
}

function isMatched(tag: string): boolean {
  return !UNMATCHED.includes(tag);
}

export function requireDateLocale(locales: unknown, api: string): string {
  const tag = resolveLocale(locales, api);
  if (tag === "und") throw unknownLocale(api, tag);
  return tag;
}

/** Only these languages have rules of their own for changing case. */
export function requirePlainCasing(locales: unknown, api: string): void {
  const tag = requestedTags(locales, api)[0] ?? defaultLocale();
  const language = tag.replace("_", "-").split("-")[0];
  if (["az", "el", "lt", "tr"].includes(language)) throw unknownLocale(api, tag);
}
