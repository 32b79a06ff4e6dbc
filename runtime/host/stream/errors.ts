import { codedError, codedTypeError, describeReceived, invalidArgType } from "../errors/codes.ts";

export function notImplemented(method: string): Error {
  return codedError("ERR_METHOD_NOT_IMPLEMENTED", `The ${method} method is not implemented`);
}

export function multipleCallback(): Error {
  return codedError("ERR_MULTIPLE_CALLBACK", "Callback called multiple times");
}

export function prematureClose(): Error {
  return codedError("ERR_STREAM_PREMATURE_CLOSE", "Premature close");
}

export function isPrematureClose(error: any): boolean {
  return error?.code === "ERR_STREAM_PREMATURE_CLOSE";
}

export function alreadyDestroyed(method: string): Error {
  return codedError("ERR_STREAM_DESTROYED", `Cannot call ${method} after a stream was destroyed`);
}

export function nullValue(): Error {
  return codedTypeError("ERR_STREAM_NULL_VALUES", "May not write null values to stream");
}

export function invalidChunk(chunk: unknown): Error {
  const expected = "of type string or an instance of Buffer, TypedArray, or DataView";
  return invalidArgType("chunk", expected, chunk);
}

export function notAStream(value: unknown): Error {
  const expected = "an instance of ReadableStream, WritableStream, or Stream";
  return invalidArgType("stream", expected, value);
}

export function invalidReturn(expected: string, source: string, value: unknown): Error {
  const message = `Expected ${expected} to be returned from the "${source}" function but got`;
  return codedTypeError("ERR_INVALID_RETURN_VALUE", `${message} ${describeReceived(value)}.`);
}

/** One error for two, where either may be absent. The main one gives its message and code. */
export function combineErrors(other: any, main: any): unknown {
  if (!other || !main || other === main) return other || main;
  if (Array.isArray(main.errors)) {
    main.errors.push(other);
    return main;
  }
  const both: Error & { code?: unknown } = new AggregateError([main, other], main.message);
  both.code = main.code;
  return both;
}
