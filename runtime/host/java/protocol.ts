// What the program and the JVM's kernel ask of each other. The numbers are those of its `Requests` and `Entry`.

declare function hostAskJava(request: number, operands: Neutral[]): Neutral;

/** The kernel's hold on a Java object, or on a value of ours. */
export interface Reference {
  readonly brand: "Reference";
}

export type Neutral =
  undefined | null | boolean | number | string | bigint | Reference | Uint8Array | Neutral[];

export const CLASS_NAMED = 0;
export const HEIR_CLASS = 1;
export const CLASS_OBJECT = 2;
export const DESCRIBE = 3;
export const NESTED_CLASS = 4;
export const IS_INSTANCE = 5;
export const DECLARE_INTERFACE = 6;
export const FIND_WRAPPER = 7;
export const KEEP_WRAPPER = 8;
export const CALL = 9;
export const CALL_STATIC = 10;
export const CONSTRUCT = 11;
export const CONSTRUCT_HEIR = 12;
export const GET = 13;
export const SET = 14;
export const RUN = 15;
export const AWAIT = 16;
export const IS_BUSY = 17;
export const WAIT = 18;
export const STARTED = 19;
export const FAILED = 20;

export function ask(request: number, ...operands: Neutral[]): Neutral {
  return hostAskJava(request, operands);
}

// An answer may be any neutral value for all that the analysis knows, and converting such a value costs it much.

export function asNumber(neutral: Neutral): number {
  return typeof neutral === "number" ? neutral : NaN;
}

export function asText(neutral: Neutral): string {
  return typeof neutral === "string" ? neutral : "";
}

export function asList(neutral: Neutral): Neutral[] {
  return Array.isArray(neutral) ? neutral : [];
}

/** Only a library's API uses those from `GET` on. */
export const Entry = {
  THROW: 0,
  THROW_TYPE_ERROR: 1,
  TURN: 2,
  CHECKPOINT: 3,
  TEXT: 4,
  CALL_FUNCTION: 5,
  CALL_METHOD: 6,
  HAS_METHOD: 7,
  ELEMENTS: 8,
  STORE_ELEMENTS: 9,
  BYTES: 10,
  MAKE_PROMISE: 11,
  MAKE_TYPE_ERROR: 12,
  ADOPT: 13,
  HOLD: 14,
  GET: 15,
  SET: 16,
  CONSTRUCT: 17,
  ENTRIES: 18,
  MAKE_OBJECT: 19,
  MAKE_FUNCTION: 20,
  SUBSCRIBE: 21,
} as const;
