// What a program's `Error.prepareStackTrace` is given. No frames are recorded, yet packages such as depd
// take it that their callers have sites. So each site answers as V8's does for a frame of which it knows
// no source.

const UNKNOWN = {
  getColumnNumber: null,
  getEnclosingColumnNumber: null,
  getEnclosingLineNumber: null,
  getEvalOrigin: undefined,
  getFileName: null,
  getFunction: undefined,
  getFunctionName: null,
  getLineNumber: null,
  getMethodName: null,
  getPosition: 0,
  getPromiseIndex: null,
  getScriptNameOrSourceURL: null,
  getScriptHash: "",
  getThis: undefined,
  getTypeName: null,
  isAsync: false,
  isConstructor: false,
  isEval: false,
  isNative: false,
  isPromiseAll: false,
  isToplevel: false,
};

/** V8's usual limit, since a program may set one of Infinity. */
const MOST_SITES = 10;

class CallSite {
  toString(): string {
    return "<anonymous>";
  }
}

for (const [name, answer] of Object.entries(UNKNOWN)) {
  Object.defineProperty(CallSite.prototype, name, { value: () => answer });
}

export function unknownCallSites(limit: unknown): CallSite[] {
  const length = typeof limit === "number" ? Math.min(limit, MOST_SITES) : 0;
  return Array.from({ length }, () => new CallSite());
}
