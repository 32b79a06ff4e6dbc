import { missingFunction } from "../missing.ts";

const HELP = "use async generators, or a package such as readable-stream";

export const isDestroyed = missingFunction("stream.isDestroyed", HELP);
export const isDisturbed = missingFunction("stream.isDisturbed", HELP);
export const isErrored = missingFunction("stream.isErrored", HELP);
export const isReadable = missingFunction("stream.isReadable", HELP);
export const isWritable = missingFunction("stream.isWritable", HELP);
export const Readable = missingFunction("stream.Readable", HELP);
export const Writable = missingFunction("stream.Writable", HELP);
export const Duplex = missingFunction("stream.Duplex", HELP);
export const Transform = missingFunction("stream.Transform", HELP);
export const PassThrough = missingFunction("stream.PassThrough", HELP);
export const duplexPair = missingFunction("stream.duplexPair", HELP);
export const pipeline = missingFunction("stream.pipeline", HELP);
export const addAbortSignal = missingFunction("stream.addAbortSignal", HELP);
export const finished = missingFunction("stream.finished", HELP);
export const destroy = missingFunction("stream.destroy", HELP);
export const compose = missingFunction("stream.compose", HELP);
export const setDefaultHighWaterMark = missingFunction("stream.setDefaultHighWaterMark", HELP);
export const getDefaultHighWaterMark = missingFunction("stream.getDefaultHighWaterMark", HELP);
export const promises = missingFunction("stream.promises", HELP);
export const Stream = missingFunction("stream.Stream", HELP);

// What `require` gives is the class Stream, which holds all the rest.
export default Object.assign(Stream, {
  isDestroyed,
  isDisturbed,
  isErrored,
  isReadable,
  isWritable,
  Readable,
  Writable,
  Duplex,
  Transform,
  PassThrough,
  duplexPair,
  pipeline,
  addAbortSignal,
  finished,
  destroy,
  compose,
  setDefaultHighWaterMark,
  getDefaultHighWaterMark,
  promises,
  Stream,
});
