// The globals of Node 24 that we lack.

import { globalObject } from "../core/intrinsics.ts";
import { asClass, asMethod, asWebAssembly } from "./stand-in.ts";

const NO_ENGINE = "use a JavaScript build of the module: the output holds no engine to run it";
const BYTES = "use Buffer";
const URL_PATTERNS = "use a regular expression";
const EVENTS = "use CustomEvent";
const STREAMS = "use async generators, or a package such as web-streams-polyfill";
const TEXT_STREAMS = "use TextEncoder, or TextDecoder with `{ stream: true }`";
const COMPRESSION = "use a package such as fflate";
const MESSAGES = "use MessageChannel or EventTarget";
const TIMING = "measure with `performance.now()`";
const NETWORK = "there is no networking: pass the data in as an argument or import it";
const CRYPTOGRAPHY = "use a package such as @noble/hashes, @noble/ciphers or @noble/curves";

defineMembers(globalObject, {
  WebAssembly: missing("`WebAssembly` is not implemented", NO_ENGINE, asWebAssembly),
  Blob: missing("`Blob` is not implemented", BYTES, asClass),
  File: missing("`File` is not implemented", BYTES, asClass),
  URLPattern: missing("`URLPattern` is not implemented", URL_PATTERNS, asClass),
  CloseEvent: missing("`CloseEvent` is not implemented", EVENTS, asClass),
  TransformStream: missing("`TransformStream` is not implemented", STREAMS, asClass),
  TransformStreamDefaultController: missing(
    "`TransformStreamDefaultController` is not implemented",
    STREAMS,
    asClass,
  ),
  WritableStream: missing("`WritableStream` is not implemented", STREAMS, asClass),
  WritableStreamDefaultController: missing(
    "`WritableStreamDefaultController` is not implemented",
    STREAMS,
    asClass,
  ),
  WritableStreamDefaultWriter: missing(
    "`WritableStreamDefaultWriter` is not implemented",
    STREAMS,
    asClass,
  ),
  ReadableStream: missing("`ReadableStream` is not implemented", STREAMS, asClass),
  ReadableStreamDefaultReader: missing(
    "`ReadableStreamDefaultReader` is not implemented",
    STREAMS,
    asClass,
  ),
  ReadableStreamBYOBReader: missing(
    "`ReadableStreamBYOBReader` is not implemented",
    STREAMS,
    asClass,
  ),
  ReadableStreamBYOBRequest: missing(
    "`ReadableStreamBYOBRequest` is not implemented",
    STREAMS,
    asClass,
  ),
  ReadableByteStreamController: missing(
    "`ReadableByteStreamController` is not implemented",
    STREAMS,
    asClass,
  ),
  ReadableStreamDefaultController: missing(
    "`ReadableStreamDefaultController` is not implemented",
    STREAMS,
    asClass,
  ),
  ByteLengthQueuingStrategy: missing(
    "`ByteLengthQueuingStrategy` is not implemented",
    STREAMS,
    asClass,
  ),
  CountQueuingStrategy: missing("`CountQueuingStrategy` is not implemented", STREAMS, asClass),
  TextEncoderStream: missing("`TextEncoderStream` is not implemented", TEXT_STREAMS, asClass),
  TextDecoderStream: missing("`TextDecoderStream` is not implemented", TEXT_STREAMS, asClass),
  CompressionStream: missing("`CompressionStream` is not implemented", COMPRESSION, asClass),
  DecompressionStream: missing("`DecompressionStream` is not implemented", COMPRESSION, asClass),
  BroadcastChannel: missing("`BroadcastChannel` is not implemented", MESSAGES, asClass),
  Performance: missing("`Performance` is not implemented", TIMING, asClass),
  PerformanceEntry: missing("`PerformanceEntry` is not implemented", TIMING, asClass),
  PerformanceMark: missing("`PerformanceMark` is not implemented", TIMING, asClass),
  PerformanceMeasure: missing("`PerformanceMeasure` is not implemented", TIMING, asClass),
  PerformanceObserver: missing("`PerformanceObserver` is not implemented", TIMING, asClass),
  PerformanceObserverEntryList: missing(
    "`PerformanceObserverEntryList` is not implemented",
    TIMING,
    asClass,
  ),
  PerformanceResourceTiming: missing(
    "`PerformanceResourceTiming` is not implemented",
    TIMING,
    asClass,
  ),
  fetch: missing("`fetch` is not implemented", NETWORK, asMethod),
  FormData: missing("`FormData` is not implemented", NETWORK, asClass),
  Headers: missing("`Headers` is not implemented", NETWORK, asClass),
  Request: missing("`Request` is not implemented", NETWORK, asClass),
  Response: missing("`Response` is not implemented", NETWORK, asClass),
  WebSocket: missing("`WebSocket` is not implemented", NETWORK, asClass),
  CryptoKey: missing("`CryptoKey` is not implemented", CRYPTOGRAPHY, asClass),
  SubtleCrypto: missing("`SubtleCrypto` is not implemented", CRYPTOGRAPHY, asClass),
});
