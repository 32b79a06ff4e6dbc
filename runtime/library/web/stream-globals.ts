// Blobs and web streams, which only a program that names them gets.

import { globalObject } from "../core/intrinsics.ts";

function makeBlob(): unknown {
  return namedExport("blob/blob.ts", "Blob");
}

function makeFile(): unknown {
  return namedExport("blob/blob.ts", "File");
}

function makeTransformStream(): unknown {
  return namedExport("web-streams/transform.ts", "TransformStream");
}

function makeTransformStreamDefaultController(): unknown {
  return namedExport("web-streams/transform.ts", "TransformStreamDefaultController");
}

function makeWritableStream(): unknown {
  return namedExport("web-streams/writable.ts", "WritableStream");
}

function makeWritableStreamDefaultController(): unknown {
  return namedExport("web-streams/writable.ts", "WritableStreamDefaultController");
}

function makeWritableStreamDefaultWriter(): unknown {
  return namedExport("web-streams/writer.ts", "WritableStreamDefaultWriter");
}

function makeReadableStream(): unknown {
  return namedExport("web-streams/readable.ts", "ReadableStream");
}

function makeReadableStreamDefaultReader(): unknown {
  return namedExport("web-streams/reader.ts", "ReadableStreamDefaultReader");
}

function makeReadableStreamBYOBReader(): unknown {
  return namedExport("web-streams/byob-reader.ts", "ReadableStreamBYOBReader");
}

function makeReadableStreamBYOBRequest(): unknown {
  return namedExport("web-streams/byte-interfaces.ts", "ReadableStreamBYOBRequest");
}

function makeReadableByteStreamController(): unknown {
  return namedExport("web-streams/byte-interfaces.ts", "ReadableByteStreamController");
}

function makeReadableStreamDefaultController(): unknown {
  return namedExport("web-streams/value-controller.ts", "ReadableStreamDefaultController");
}

function makeByteLengthQueuingStrategy(): unknown {
  return namedExport("web-streams/strategies.ts", "ByteLengthQueuingStrategy");
}

function makeCountQueuingStrategy(): unknown {
  return namedExport("web-streams/strategies.ts", "CountQueuingStrategy");
}

function makeTextEncoderStream(): unknown {
  return namedExport("web-streams/text.ts", "TextEncoderStream");
}

function makeTextDecoderStream(): unknown {
  return namedExport("web-streams/text.ts", "TextDecoderStream");
}

function makeCompressionStream(): unknown {
  return namedExport("web-streams/compression.ts", "CompressionStream");
}

function makeDecompressionStream(): unknown {
  return namedExport("web-streams/compression.ts", "DecompressionStream");
}

defineMembers(globalObject, {
  Blob: lazy(makeBlob),
  File: lazy(makeFile),
  TransformStream: lazy(makeTransformStream),
  TransformStreamDefaultController: lazy(makeTransformStreamDefaultController),
  WritableStream: lazy(makeWritableStream),
  WritableStreamDefaultController: lazy(makeWritableStreamDefaultController),
  WritableStreamDefaultWriter: lazy(makeWritableStreamDefaultWriter),
  ReadableStream: lazy(makeReadableStream),
  ReadableStreamDefaultReader: lazy(makeReadableStreamDefaultReader),
  ReadableStreamBYOBReader: lazy(makeReadableStreamBYOBReader),
  ReadableStreamBYOBRequest: lazy(makeReadableStreamBYOBRequest),
  ReadableByteStreamController: lazy(makeReadableByteStreamController),
  ReadableStreamDefaultController: lazy(makeReadableStreamDefaultController),
  ByteLengthQueuingStrategy: lazy(makeByteLengthQueuingStrategy),
  CountQueuingStrategy: lazy(makeCountQueuingStrategy),
  TextEncoderStream: lazy(makeTextEncoderStream),
  TextDecoderStream: lazy(makeTextDecoderStream),
  CompressionStream: lazy(makeCompressionStream),
  DecompressionStream: lazy(makeDecompressionStream),
});
