// How a Windows path starts: with a drive, a share, a device or a separator.

export const SEPARATORS = "\\/";

export interface Root {
  /** Such as "C:" or "\\server\share". Empty if the path names none. */
  device: string;
  isAbsolute: boolean;
  /** Where the rest of the path starts. */
  end: number;
}

export function isSeparator(character: string | undefined): boolean {
  return character === "\\" || character === "/";
}

export function splitSegments(path: string): string[] {
  return path.replaceAll("/", "\\").split("\\");
}

/** 2 if it starts with a drive's letter and a colon, and otherwise 0. */
export function driveLength(path: string): number {
  const letter = path.charCodeAt(0) | 0x20;
  return path[1] === ":" && letter >= 0x61 && letter <= 0x7a ? 2 : 0;
}

function skip(path: string, start: number, separators: boolean): number {
  let index = start;
  while (index < path.length && isSeparator(path[index]) === separators) index++;
  return index;
}

/** The first two segments after two separators, if there are two. */
export function findShare(
  path: string,
): { server: string; share: string; end: number } | undefined {
  if (!isSeparator(path[0]) || !isSeparator(path[1])) return undefined;
  const serverEnd = skip(path, 2, false);
  const shareStart = skip(path, serverEnd, true);
  if (serverEnd === 2 || shareStart === path.length) return undefined;
  const end = skip(path, shareStart, false);
  return { server: path.slice(2, serverEnd), share: path.slice(shareStart, end), end };
}

export function rootOf(path: string): Root {
  const found = findShare(path);
  if (found === undefined) {
    const drive = driveLength(path);
    const isAbsolute = isSeparator(path[drive]);
    return { device: path.slice(0, drive), isAbsolute, end: isAbsolute ? drive + 1 : drive };
  }
  const { server, share, end } = found;
  if (server === "." || server === "?")
    return { device: `\\\\${server}`, isAbsolute: true, end: 4 };
  return { device: `\\\\${server}\\${share}`, isAbsolute: true, end };
}

/** The length of the root as it is written, with the separator that follows it. */
export function writtenRootLength(path: string): number {
  const found = findShare(path);
  return found === undefined ? rootOf(path).end : Math.min(found.end + 1, path.length);
}

/** Whether Windows keeps the name for a device, as it does "CON" and "COM1". */
export function isReservedName(name: string): boolean {
  const upper = name.toUpperCase();
  if (upper.length === 3)
    return upper === "CON" || upper === "PRN" || upper === "AUX" || upper === "NUL";
  const isPort = upper.startsWith("COM") || upper.startsWith("LPT");
  return isPort && upper.length === 4 && "123456789¹²³".includes(upper[3]);
}

/** With its colon, or empty. */
export function reservedPrefix(path: string): string {
  const colon = path.indexOf(":");
  return colon > 0 && isReservedName(path.slice(0, colon)) ? path.slice(0, colon + 1) : "";
}
