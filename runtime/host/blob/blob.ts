import {
  codedTypeError,
  describeReceived,
  invalidArgValue,
  invalidThis,
  missingArgs,
} from "../errors/codes.ts";
import { makeByteStream } from "../web-streams/internals.ts";
import { attempt } from "../web-streams/promises.ts";
import type { ReadableStream } from "../web-streams/readable.ts";
import { showAs, tagged } from "../web-streams/showing.ts";
import {
  customInspect,
  type Inspect,
  type InspectOptions,
  isIterable,
  isObjectLike,
  LISTED,
} from "../web/interfaces.ts";
import { joinParts, partOf, type Parts, sizeOf, sliceParts } from "./parts.ts";

declare function webSetCloner(object: object, cloner: (original: never) => object): void;
declare function bytesDecode(view: Uint8Array, start: number, end: number, as: "utf8"): string;

interface Options {
  endings?: unknown;
  type?: unknown;
  lastModified?: unknown;
}

interface Contents {
  parts: Parts;
  size: number;
  type: string;
}

let findContents: (value: object) => Contents | undefined;

function contentsOf(value: unknown): Contents {
  const contents = isObjectLike(value) ? findContents(value) : undefined;
  if (contents === undefined) throw invalidThis("Blob");
  return contents;
}

export function isBlob(value: unknown): value is Blob {
  return isObjectLike(value) && findContents(value) !== undefined;
}

/** A copy of all its bytes. */
export function bytesOfBlob(blob: Blob): Uint8Array<ArrayBuffer> {
  return joinParts(contentsOf(blob).parts);
}

function readOptions(options: unknown): Options | undefined {
  if (options === undefined || options === null) return undefined;
  if (isObjectLike(options)) return options;
  const rule = 'The "options" argument must be a dictionary';
  throw codedTypeError("ERR_INVALID_ARG_TYPE", `${rule}. Received ${describeReceived(options)}`);
}

function readParts(sources: unknown, endings: unknown = "transparent"): Parts {
  const style = `${endings}`;
  if (style !== "transparent" && style !== "native")
    throw invalidArgValue("options.endings", style);
  if (!isIterable(sources)) {
    throw codedTypeError("ERR_INVALID_ARG_TYPE", "Value can not be converted to sequence.");
  }
  const parts: Uint8Array[] = [];
  for (const source of sources) {
    if (isBlob(source)) for (const part of contentsOf(source).parts) parts.push(part);
    else parts.push(partOf(source, style === "native"));
  }
  return parts.filter((part) => part.length > 0);
}

function readType(given: unknown = ""): string {
  const type = `${given}`;
  for (let i = 0; i < type.length; i++) if (type[i] < " " || type[i] > "~") return "";
  return type.toLowerCase();
}

/** Node takes it as a plain integer of Web IDL, so an infinite one is zero. */
function readPosition(given: unknown, size: number): number {
  const exact = +(given as number);
  const position = Number.isFinite(exact) ? Math.trunc(exact) : 0;
  return position < 0 ? Math.max(size + position, 0) : Math.min(position, size);
}

function decode(bytes: Uint8Array): string {
  const hasMark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  return bytesDecode(bytes, hasMark ? 3 : 0, bytes.length, "utf8");
}

function cloneBlob(original: Blob): Blob {
  const { type } = contentsOf(original);
  if (!(original instanceof File)) return new Blob([original], { type });
  return new File([original], original.name, { type, lastModified: original.lastModified });
}

export class Blob {
  #contents: Contents;

  static {
    findContents = (value) => (#contents in value ? value.#contents : undefined);
  }

  constructor(sources: unknown = [], givenOptions?: unknown) {
    const options = readOptions(givenOptions);
    const parts = readParts(sources, options?.endings);
    this.#contents = { parts, size: sizeOf(parts), type: readType(options?.type) };
    webSetCloner(this, cloneBlob);
  }

  get type(): string {
    return contentsOf(this).type;
  }

  get size(): number {
    return contentsOf(this).size;
  }

  slice(start: unknown = 0, end: unknown = this.size, type: unknown = ""): Blob {
    const whole = contentsOf(this);
    const from = readPosition(start, whole.size);
    const parts = sliceParts(whole.parts, from, readPosition(end, whole.size));
    const slice = new Blob();
    slice.#contents = { parts, size: sizeOf(parts), type: readType(type) };
    return slice;
  }

  arrayBuffer(): Promise<ArrayBuffer> {
    return attempt(() => Promise.resolve(bytesOfBlob(this).buffer));
  }

  text(): Promise<string> {
    return attempt(() => Promise.resolve(bytesOfBlob(this)).then(decode));
  }

  bytes(): Promise<Uint8Array> {
    return attempt(() => Promise.resolve(bytesOfBlob(this)));
  }

  stream(): ReadableStream {
    const { parts } = contentsOf(this);
    let next = 0;
    return makeByteStream({
      pull(feed) {
        if (next < parts.length) feed.enqueue(parts[next++].slice());
        else feed.close();
      },
    });
  }

  [customInspect](depth: number, options: InspectOptions, inspect: Inspect): unknown {
    return showAs("Blob", { size: this.size, type: this.type }, depth, options, inspect) ?? this;
  }
}

export class File extends Blob {
  readonly #name: string;
  readonly #lastModified: number;

  static #checked(value: unknown): File {
    if (isObjectLike(value) && #name in value) return value;
    throw invalidThis("File");
  }

  constructor(sources: unknown, name: unknown, options: unknown = undefined) {
    if (arguments.length < 2) throw missingArgs('"fileBits" and "fileName" arguments');
    super(sources, options);
    const time = readOptions(options)?.lastModified;
    this.#lastModified = time === undefined ? Date.now() : +(time as number) || 0;
    this.#name = `${name}`.toWellFormed();
  }

  get name(): string {
    return File.#checked(this).#name;
  }

  get lastModified(): number {
    return File.#checked(this).#lastModified;
  }

  override [customInspect](depth: number, options: InspectOptions, inspect: Inspect): unknown {
    const { size, type, name, lastModified } = this;
    return showAs("File", { size, type, name, lastModified }, depth, options, inspect) ?? this;
  }
}

Object.defineProperties(Blob.prototype, {
  type: LISTED,
  size: LISTED,
  slice: LISTED,
  arrayBuffer: LISTED,
  text: LISTED,
  bytes: LISTED,
  stream: LISTED,
  [Symbol.toStringTag]: tagged("Blob"),
});
Object.defineProperties(File.prototype, {
  name: LISTED,
  lastModified: LISTED,
  [Symbol.toStringTag]: tagged("File"),
});
