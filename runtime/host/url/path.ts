import { isLetter, PATH_SET, percentEncode } from "./percent.ts";
import { isDriveLetter, type UrlRecord } from "./record.ts";

/** Unlike the standard, Node lets anything follow the colon. */
export function isNormalDriveLetter(segment: string): boolean {
  return isLetter(segment.charCodeAt(0)) && segment[1] === ":";
}

export function segmentsOf(path: string): string[] {
  return path.split("/").slice(1);
}

/** Drops the last segment, unless it is a file's drive. */
export function shorten(url: UrlRecord, segments: string[]): void {
  const isDrive =
    url.scheme === "file" && segments.length === 1 && isNormalDriveLetter(segments[0]);
  if (!isDrive) segments.pop();
}

function plainDots(segment: string): string {
  const mayBeEscaped = segment.length <= 6 && segment.includes("%2");
  return mayBeEscaped ? segment.toLowerCase().replaceAll("%2e", ".") : segment;
}

/** Sets the path to `segments` followed by those of `text`, which has no leading slash. */
export function extendPath(url: UrlRecord, segments: string[], text: string): void {
  const slashed = url.isSpecial() ? text.replaceAll("\\", "/") : text;
  const parts = percentEncode(slashed, PATH_SET).split("/");
  for (let i = 0; i < parts.length; i++) {
    const dots = plainDots(parts[i]);
    if (dots === "..") shorten(url, segments);
    if (dots === "." || dots === "..") {
      if (i === parts.length - 1) segments.push("");
    } else if (url.scheme === "file" && segments.length === 0 && isDriveLetter(parts[i])) {
      segments.push(parts[i][0] + ":");
    } else {
      segments.push(parts[i]);
    }
  }
  url.path = "/" + segments.join("/");
}

export function isSlashAt(url: UrlRecord, text: string, at: number): boolean {
  return text[at] === "/" || (text[at] === "\\" && url.isSpecial());
}

/** The text is all that follows the host. */
export function setPath(url: UrlRecord, text: string): void {
  if (text === "" && !url.isSpecial()) url.path = "";
  else extendPath(url, [], isSlashAt(url, text, 0) ? text.slice(1) : text);
}
