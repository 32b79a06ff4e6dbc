import { missingFunction } from "../../missing.ts";

const HELP = "use a package such as web-streams-polyfill";

export const ReadableStream = missingFunction("stream.web.ReadableStream", HELP);
export const ReadableStreamDefaultReader = missingFunction(
  "stream.web.ReadableStreamDefaultReader",
  HELP,
);
export const ReadableStreamBYOBReader = missingFunction(
  "stream.web.ReadableStreamBYOBReader",
  HELP,
);
export const ReadableStreamBYOBRequest = missingFunction(
  "stream.web.ReadableStreamBYOBRequest",
  HELP,
);
export const ReadableByteStreamController = missingFunction(
  "stream.web.ReadableByteStreamController",
  HELP,
);
export const ReadableStreamDefaultController = missingFunction(
  "stream.web.ReadableStreamDefaultController",
  HELP,
);
export const TransformStream = missingFunction("stream.web.TransformStream", HELP);
export const TransformStreamDefaultController = missingFunction(
  "stream.web.TransformStreamDefaultController",
  HELP,
);
export const WritableStream = missingFunction("stream.web.WritableStream", HELP);
export const WritableStreamDefaultWriter = missingFunction(
  "stream.web.WritableStreamDefaultWriter",
  HELP,
);
export const WritableStreamDefaultController = missingFunction(
  "stream.web.WritableStreamDefaultController",
  HELP,
);
export const ByteLengthQueuingStrategy = missingFunction(
  "stream.web.ByteLengthQueuingStrategy",
  HELP,
);
export const CountQueuingStrategy = missingFunction("stream.web.CountQueuingStrategy", HELP);
export const TextEncoderStream = missingFunction("stream.web.TextEncoderStream", HELP);
export const TextDecoderStream = missingFunction("stream.web.TextDecoderStream", HELP);
export const CompressionStream = missingFunction("stream.web.CompressionStream", HELP);
export const DecompressionStream = missingFunction("stream.web.DecompressionStream", HELP);
