// TextDecoder, for UTF-8, UTF-16 and windows-1252.

import { throwTypeError } from "../core/errors.ts";
import { globalObject, ObjectPrototype } from "../core/intrinsics.ts";
import { get, isNullish, isObject, prototypeFor, toBoolean, toText } from "../core/operations.ts";
import { codeUnitAt, substring } from "../core/strings.ts";
import { JsObject } from "../core/structs.ts";
import { toStringTagSymbol } from "../core/symbols.ts";
import { customInspectSymbol } from "../es/symbol/constructor.ts";
import { ASSIGNED_ATTRIBUTES } from "../node/attributes.ts";
import {
  codedError,
  CodedRangeErrorPrototype,
  CodedTypeErrorPrototype,
  throwArgumentType,
  throwInvalidThis,
} from "../node/errors.ts";
import { CONFIGURABLE } from "../support/descriptor.ts";
import { asciiLowerCase, isOneOf } from "../support/text.ts";
import { decodeUtf8 } from "../support/utf8.ts";
import { ByteRange, rangeOfBufferSource } from "./buffer-source.ts";
import { decodeUtf16, decodeWindows1252, unfinishedUtf16 } from "./legacy-decoders.ts";
import { isWellFormedUtf8, unfinishedUtf8 } from "./utf8-sequences.ts";

const UTF8_LABELS = " utf-8 utf8 unicode-1-1-utf-8 unicode11utf8 unicode20utf8 x-unicode20utf8 ";
const UTF16LE_LABELS = " utf-16le utf-16 csunicode iso-10646-ucs-2 ucs-2 unicode unicodefeff ";
const UTF16BE_LABELS = " utf-16be unicodefffe ";
const WINDOWS_1252_LABELS =
  " windows-1252 latin1 ascii us-ascii iso-8859-1 iso8859-1 iso88591 iso_8859-1 iso_8859-1:1987 " +
  "ansi_x3.4-1968 cp1252 cp819 csisolatin1 ibm819 iso-ir-100 l1 x-cp1252 ";
const BYTE_ORDER_MARK = 0xfeff;

class JsTextDecoder extends JsObject {
  encoding: string = "utf-8";
  fatal: boolean = false;
  keepsMark: boolean = false;
  /** Some of the current stream's text has been given out. */
  started: boolean = false;
  /** The start of a sequence that the last chunk cut short. */
  unfinished: Bytes = newBytes(0);
}

function trimSpace(text: string): string {
  let start: i32 = 0;
  let end: i32 = text.length;
  while (start < end && codeUnitAt(text, start) <= 0x20) start++;
  while (end > start && codeUnitAt(text, end - 1) <= 0x20) end--;
  return substring(text, start, end);
}

function encodingLabelled(label: string): string {
  const word = asciiLowerCase(trimSpace(label));
  if (isOneOf(word, UTF8_LABELS)) return "utf-8";
  if (isOneOf(word, UTF16LE_LABELS)) return "utf-16le";
  if (isOneOf(word, UTF16BE_LABELS)) return "utf-16be";
  if (isOneOf(word, WINDOWS_1252_LABELS)) return "windows-1252";
  const message = 'The "' + label + '" encoding is not supported';
  throw codedError(CodedRangeErrorPrototype, "ERR_ENCODING_NOT_SUPPORTED", message);
}

function readFlag(options: unknown, name: string): boolean {
  if (isNullish(options)) return false;
  if (!isObject(options)) throwArgumentType("options", "of type object", options);
  return toBoolean(get(options, name));
}

function TextDecoder(this: unknown, label?: unknown, options?: unknown): unknown {
  const target = newTarget();
  if (target === undefined) {
    throwTypeError("Class constructor TextDecoder cannot be invoked without 'new'");
  }
  const encoding = encodingLabelled(label === undefined ? "utf-8" : toText(label));
  const decoder = new JsTextDecoder(prototypeFor(target, TextDecoderPrototype));
  decoder.encoding = encoding;
  decoder.fatal = readFlag(options, "fatal");
  decoder.keepsMark = readFlag(options, "ignoreBOM");
  return decoder;
}

function thisDecoder(receiver: unknown): JsTextDecoder {
  if (receiver instanceof JsTextDecoder) return receiver;
  throwInvalidThis("TextDecoder");
}

function inputRange(input: unknown): ByteRange {
  const range = input === undefined ? new ByteRange(newBytes(0), 0, 0) : rangeOfBufferSource(input);
  if (range !== null) return range;
  const message =
    'The "list" argument must be an instance of SharedArrayBuffer, ArrayBuffer or ArrayBufferView.';
  throw codedError(CodedTypeErrorPrototype, "ERR_INVALID_ARG_TYPE", message);
}

function joinRanges(head: Bytes, tail: ByteRange): ByteRange {
  if (head.length === 0) return tail;
  const joined = newBytes(head.length + tail.count);
  copyBytes(joined, 0, head, 0, head.length);
  copyBytes(joined, head.length, tail.bytes, tail.start, tail.count);
  return new ByteRange(joined, 0, joined.length);
}

function unfinishedCount(encoding: string, range: ByteRange): i32 {
  const end: i32 = range.start + range.count;
  if (encoding === "utf-8") return unfinishedUtf8(range.bytes, range.start, end);
  if (encoding === "windows-1252") return 0;
  return unfinishedUtf16(range.bytes, range.start, end, encoding === "utf-16be");
}

/** Null if the decoder is fatal and the bytes are ill-formed. */
function decodeWhole(decoder: JsTextDecoder, bytes: Bytes, start: i32, end: i32): string | null {
  if (decoder.encoding === "windows-1252") return decodeWindows1252(bytes, start, end);
  if (decoder.encoding !== "utf-8") {
    return decodeUtf16(bytes, start, end, decoder.encoding === "utf-16be", decoder.fatal);
  }
  if (decoder.fatal && !isWellFormedUtf8(bytes, start, end)) return null;
  return decodeUtf8(bytes, start, end - start);
}

/** @shared */
function decodeChunk(decoder: JsTextDecoder, chunk: ByteRange, streaming: boolean): string {
  const range = joinRanges(decoder.unfinished, chunk);
  const held = streaming ? unfinishedCount(decoder.encoding, range) : 0;
  const end: i32 = range.start + range.count - held;
  const mayHaveMark = !decoder.started && !decoder.keepsMark;
  const text = decodeWhole(decoder, range.bytes, range.start, end);
  if (text === null) {
    decoder.unfinished = newBytes(0);
    const message = "The encoded data was not valid for encoding " + decoder.encoding;
    throw codedError(CodedTypeErrorPrototype, "ERR_ENCODING_INVALID_ENCODED_DATA", message);
  }
  decoder.unfinished = newBytes(held);
  copyBytes(decoder.unfinished, 0, range.bytes, end, held);
  decoder.started = streaming && (decoder.started || text.length > 0);
  const hasMark = mayHaveMark && text.length > 0 && codeUnitAt(text, 0) === BYTE_ORDER_MARK;
  return hasMark ? substring(text, 1, text.length) : text;
}

const TextDecoderPrototype = builtinObject(ObjectPrototype);
export const TextDecoderConstructor = builtinConstructor(TextDecoder, TextDecoderPrototype);
defineMembers(globalObject, { TextDecoder: TextDecoderConstructor });
defineMembers(
  TextDecoderPrototype,
  {
    decode(this: unknown, input?: unknown, options?: unknown): string {
      const decoder = thisDecoder(this);
      const streaming = readFlag(options, "stream");
      return decodeChunk(decoder, inputRange(input), streaming);
    },
    get encoding(): unknown {
      return thisDecoder(this).encoding;
    },
    get fatal(): unknown {
      return thisDecoder(this).fatal;
    },
    get ignoreBOM(): unknown {
      return thisDecoder(this).keepsMark;
    },
  },
  ASSIGNED_ATTRIBUTES,
);
defineMembers(TextDecoderPrototype, {
  [customInspectSymbol](
    this: unknown,
    _depth: unknown,
    options: unknown,
    inspect: unknown,
  ): unknown {
    const decoder = thisDecoder(this);
    const facts = objectLiteral({
      encoding: decoder.encoding,
      fatal: decoder.fatal,
      ignoreBOM: decoder.keepsMark,
    });
    return "TextDecoder " + toText(call(inspect, undefined, facts, options));
  },
});
defineMembers(TextDecoderPrototype, { [toStringTagSymbol]: "TextDecoder" }, CONFIGURABLE);
