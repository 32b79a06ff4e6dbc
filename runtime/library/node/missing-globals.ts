// The globals of Node 24 that we lack.

import { globalObject } from "../core/intrinsics.ts";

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
  WebAssembly: missing("`WebAssembly` is not implemented", NO_ENGINE),
  Blob: missing("`Blob` is not implemented", BYTES),
  File: missing("`File` is not implemented", BYTES),
  URLPattern: missing("`URLPattern` is not implemented", URL_PATTERNS),
  CloseEvent: missing("`CloseEvent` is not implemented", EVENTS),
  TransformStream: missing("`TransformStream` is not implemented", STREAMS),
  TransformStreamDefaultController: missing(
    "`TransformStreamDefaultController` is not implemented",
    STREAMS,
  ),
  WritableStream: missing("`WritableStream` is not implemented", STREAMS),
  WritableStreamDefaultController: missing(
    "`WritableStreamDefaultController` is not implemented",
    STREAMS,
  ),
  WritableStreamDefaultWriter: missing("`WritableStreamDefaultWriter` is not implemented", STREAMS),
  ReadableStream: missing("`ReadableStream` is not implemented", STREAMS),
  ReadableStreamDefaultReader: missing("`ReadableStreamDefaultReader` is not implemented", STREAMS),
  ReadableStreamBYOBReader: missing("`ReadableStreamBYOBReader` is not implemented", STREAMS),
  ReadableStreamBYOBRequest: missing("`ReadableStreamBYOBRequest` is not implemented", STREAMS),
  ReadableByteStreamController: missing(
    "`ReadableByteStreamController` is not implemented",
    STREAMS,
  ),
  ReadableStreamDefaultController: missing(
    "`ReadableStreamDefaultController` is not implemented",
    STREAMS,
  ),
  ByteLengthQueuingStrategy: missing("`ByteLengthQueuingStrategy` is not implemented", STREAMS),
  CountQueuingStrategy: missing("`CountQueuingStrategy` is not implemented", STREAMS),
  TextEncoderStream: missing("`TextEncoderStream` is not implemented", TEXT_STREAMS),
  TextDecoderStream: missing("`TextDecoderStream` is not implemented", TEXT_STREAMS),
  CompressionStream: missing("`CompressionStream` is not implemented", COMPRESSION),
  DecompressionStream: missing("`DecompressionStream` is not implemented", COMPRESSION),
  BroadcastChannel: missing("`BroadcastChannel` is not implemented", MESSAGES),
  Performance: missing("`Performance` is not implemented", TIMING),
  PerformanceEntry: missing("`PerformanceEntry` is not implemented", TIMING),
  PerformanceMark: missing("`PerformanceMark` is not implemented", TIMING),
  PerformanceMeasure: missing("`PerformanceMeasure` is not implemented", TIMING),
  PerformanceObserver: missing("`PerformanceObserver` is not implemented", TIMING),
  PerformanceObserverEntryList: missing(
    "`PerformanceObserverEntryList` is not implemented",
    TIMING,
  ),
  PerformanceResourceTiming: missing("`PerformanceResourceTiming` is not implemented", TIMING),
  fetch: missing("`fetch` is not implemented", NETWORK),
  FormData: missing("`FormData` is not implemented", NETWORK),
  Headers: missing("`Headers` is not implemented", NETWORK),
  Request: missing("`Request` is not implemented", NETWORK),
  Response: missing("`Response` is not implemented", NETWORK),
  WebSocket: missing("`WebSocket` is not implemented", NETWORK),
  CryptoKey: missing("`CryptoKey` is not implemented", CRYPTOGRAPHY),
  SubtleCrypto: missing("`SubtleCrypto` is not implemented", CRYPTOGRAPHY),
});
