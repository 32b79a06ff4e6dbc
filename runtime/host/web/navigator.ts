import { illegalConstructor } from "../errors/codes.ts";
import { defaultLanguageTag } from "../intl/locales.ts";
import { missingFunction } from "../missing.ts";
import { availableParallelism } from "../node/os.ts";
import { LISTED } from "./interfaces.ts";

declare const processObject: { platform: string; arch: string };

let languages: readonly string[] | undefined;

export class Navigator {
  constructor() {
    throw illegalConstructor();
  }

  get hardwareConcurrency(): number {
    return availableParallelism();
  }

  get locks(): never {
    return missingFunction("navigator.locks", "chain the work on a promise")();
  }

  get language(): string {
    return defaultLanguageTag();
  }

  get languages(): readonly string[] {
    return (languages ??= Object.freeze([this.language]));
  }

  get userAgent(): string {
    return "Node.js/24";
  }

  get platform(): string {
    if (processObject.platform === "darwin") return "MacIntel";
    return `Linux ${processObject.arch === "x64" ? "x86_64" : processObject.arch}`;
  }
}

export const navigator: Navigator = Object.create(Navigator.prototype);

Object.defineProperties(Navigator.prototype, {
  hardwareConcurrency: LISTED,
  locks: LISTED,
  language: LISTED,
  languages: LISTED,
  userAgent: LISTED,
  platform: LISTED,
});
