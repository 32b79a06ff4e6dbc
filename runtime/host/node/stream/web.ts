import { lazyExport } from "../../lazy.ts";

export const ReadableStream = lazyExport(() =>
  hostExport("web-streams/readable.ts", "ReadableStream"),
);
export const ReadableStreamDefaultReader = lazyExport(() =>
  hostExport("web-streams/reader.ts", "ReadableStreamDefaultReader"),
);
export const ReadableStreamBYOBReader = lazyExport(() =>
  hostExport("web-streams/byob-reader.ts", "ReadableStreamBYOBReader"),
);
export const ReadableStreamBYOBRequest = lazyExport(() =>
  hostExport("web-streams/byte-interfaces.ts", "ReadableStreamBYOBRequest"),
);
export const ReadableByteStreamController = lazyExport(() =>
  hostExport("web-streams/byte-interfaces.ts", "ReadableByteStreamController"),
);
export const ReadableStreamDefaultController = lazyExport(() =>
  hostExport("web-streams/value-controller.ts", "ReadableStreamDefaultController"),
);
export const TransformStream = lazyExport(() =>
  hostExport("web-streams/transform.ts", "TransformStream"),
);
export const TransformStreamDefaultController = lazyExport(() =>
  hostExport("web-streams/transform.ts", "TransformStreamDefaultController"),
);
export const WritableStream = lazyExport(() =>
  hostExport("web-streams/writable.ts", "WritableStream"),
);
export const WritableStreamDefaultWriter = lazyExport(() =>
  hostExport("web-streams/writer.ts", "WritableStreamDefaultWriter"),
);
export const WritableStreamDefaultController = lazyExport(() =>
  hostExport("web-streams/writable.ts", "WritableStreamDefaultController"),
);
export const ByteLengthQueuingStrategy = lazyExport(() =>
  hostExport("web-streams/strategies.ts", "ByteLengthQueuingStrategy"),
);
export const CountQueuingStrategy = lazyExport(() =>
  hostExport("web-streams/strategies.ts", "CountQueuingStrategy"),
);
export const TextEncoderStream = lazyExport(() =>
  hostExport("web-streams/text.ts", "TextEncoderStream"),
);
export const TextDecoderStream = lazyExport(() =>
  hostExport("web-streams/text.ts", "TextDecoderStream"),
);
export const CompressionStream = lazyExport(() =>
  namedExport("web-streams/compression.ts", "CompressionStream"),
);
export const DecompressionStream = lazyExport(() =>
  namedExport("web-streams/compression.ts", "DecompressionStream"),
);
