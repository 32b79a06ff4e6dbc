import { isLetter } from "./percent.ts";

/** -1 for a scheme that has none. */
export function defaultPortOf(scheme: string): number {
  if (scheme === "http" || scheme === "ws") return 80;
  if (scheme === "https" || scheme === "wss") return 443;
  return scheme === "ftp" ? 21 : -1;
}

export function isSpecialScheme(scheme: string): boolean {
  return scheme === "file" || defaultPortOf(scheme) >= 0;
}

export function isDriveLetter(text: string): boolean {
  return text.length === 2 && isLetter(text.charCodeAt(0)) && (text[1] === ":" || text[1] === "|");
}

/** A URL as the standard models it. Every part is already percent-encoded. */
export class UrlRecord {
  scheme: string;
  username = "";
  password = "";
  host: string | null = null;
  /** Empty for none, or for the scheme's default. */
  port = "";
  /** Unless it is opaque, each segment follows a slash. */
  path = "";
  hasOpaquePath = false;
  query: string | null = null;
  fragment: string | null = null;

  constructor(scheme: string) {
    this.scheme = scheme;
  }

  isSpecial(): boolean {
    return isSpecialScheme(this.scheme);
  }

  hasCredentials(): boolean {
    return this.username !== "" || this.password !== "";
  }

  canHaveCredentialsOrPort(): boolean {
    return this.host !== null && this.host !== "" && this.scheme !== "file";
  }

  setPort(port: number): void {
    this.port = port === defaultPortOf(this.scheme) ? "" : `${port}`;
  }

  copyAuthority(other: UrlRecord): void {
    this.username = other.username;
    this.password = other.password;
    this.host = other.host;
    this.port = other.port;
  }

  hostAndPort(): string {
    return (this.host ?? "") + (this.port === "" ? "" : ":" + this.port);
  }

  serialize(): string {
    let text = this.scheme + ":";
    if (this.host !== null) {
      const password = this.password === "" ? "" : ":" + this.password;
      text += "//" + (this.hasCredentials() ? this.username + password + "@" : "");
      text += this.hostAndPort();
    } else if (this.path.startsWith("//")) {
      // Otherwise the path would be read back as a host.
      text += "/.";
    }
    text += this.path;
    if (this.query !== null) text += "?" + this.query;
    return this.fragment === null ? text : text + "#" + this.fragment;
  }
}
