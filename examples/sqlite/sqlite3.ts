// C bindings in format 1. Edit only this comment, and then run `nts bind c` on this file.
// header <sqlite3.h>
// library sqlite3
// only sqlite3_open
// only sqlite3_close_v2
// only sqlite3_errmsg
// only sqlite3_exec
// only sqlite3_prepare_v2
// only sqlite3_step
// only sqlite3_reset
// only sqlite3_finalize
// only sqlite3_bind_text
// only sqlite3_bind_int64
// only sqlite3_column_text
// only sqlite3_column_int64
// only sqlite3_create_function
// only sqlite3_value_text
// only sqlite3_result_text
// only SQLITE_OK
// only SQLITE_ROW
// only SQLITE_UTF8
// only SQLITE_TRANSIENT
// release sqlite3_close_v2
// release sqlite3_finalize
// rule sqlite3_*_text.return string
// rule sqlite3_exec.errmsg string, owned sqlite3_free

// Checksum of the declarations: 2bd36fac
/* eslint-disable */
/// <reference lib="esnext.disposable" />

/**
 * `int (sqlite3 *)`
 *
 * It releases, or takes over, `1`.
 */
export declare function sqlite3_close_v2(arg1: sqlite3): C.int;
/**
 * `int (sqlite3 *, const char *, int (*)(void *, int, char **, char **), void *, char **)`
 *
 * What it stores in `errmsg` is copied, and freed with `sqlite3_free`.
 */
export declare function sqlite3_exec(
  arg1: sqlite3,
  sql: string | C.Bytes | C.Pointer<C.char>,
  callback: C.Callback<
    (
      arg1: C.Pointer | null,
      arg2: C.int,
      arg3: C.Pointer<C.Pointer<C.char> | null>,
      arg4: C.Pointer<C.Pointer<C.char> | null>,
    ) => C.int
  >,
  arg4: ArrayBufferView | C.Address | null,
  errmsg:
    | C.Pointer<string | null>
    | C.Ref<string | null>
    | (string | C.Bytes | C.Pointer<C.char> | null)[],
): C.int;
/**
 * `int (const char *, sqlite3 **)`
 *
 * What it stores in `ppDb` is yours to release, with `using` or `sqlite3_close_v2`.
 */
export declare function sqlite3_open(
  filename: string | C.Bytes | C.Pointer<C.char>,
  ppDb: C.Pointer<sqlite3 | null> | C.Ref<sqlite3 | null> | (sqlite3 | null)[],
): C.int;
/** `const char *(sqlite3 *)` */
export declare function sqlite3_errmsg(arg1: sqlite3): string | null;
/**
 * `int (sqlite3 *, const char *, int, sqlite3_stmt **, const char **)`
 *
 * What it stores in `ppStmt` is yours to release, with `using` or `sqlite3_finalize`.
 */
export declare function sqlite3_prepare_v2(
  db: sqlite3,
  zSql: string | C.Bytes | C.Pointer<C.char>,
  nByte: C.int,
  ppStmt: C.Pointer<sqlite3_stmt | null> | C.Ref<sqlite3_stmt | null> | (sqlite3_stmt | null)[],
  pzTail:
    | C.Pointer<string | null>
    | C.Ref<string | null>
    | (string | C.Bytes | C.Pointer<C.char> | null)[],
): C.int;
/** `int (sqlite3_stmt *, int, sqlite3_int64)` */
export declare function sqlite3_bind_int64(
  arg1: sqlite3_stmt,
  arg2: C.int,
  arg3: C.longlong | number,
): C.int;
/** `int (sqlite3_stmt *, int, const char *, int, void (*)(void *))` */
export declare function sqlite3_bind_text(
  arg1: sqlite3_stmt,
  arg2: C.int,
  arg3: string | C.Bytes | C.Pointer<C.char>,
  arg4: C.int,
  arg5: C.Callback<(arg1: C.Pointer | null) => void>,
): C.int;
/** `int (sqlite3_stmt *)` */
export declare function sqlite3_step(arg1: sqlite3_stmt): C.int;
/** `sqlite3_int64 (sqlite3_stmt *, int)` */
export declare function sqlite3_column_int64(arg1: sqlite3_stmt, iCol: C.int): C.longlong;
/** `const unsigned char *(sqlite3_stmt *, int)` */
export declare function sqlite3_column_text(arg1: sqlite3_stmt, iCol: C.int): string | null;
/**
 * `int (sqlite3_stmt *)`
 *
 * It releases, or takes over, `pStmt`.
 */
export declare function sqlite3_finalize(pStmt: sqlite3_stmt): C.int;
/** `int (sqlite3_stmt *)` */
export declare function sqlite3_reset(pStmt: sqlite3_stmt): C.int;
/** `int (sqlite3 *, const char *, int, int, void *, void (*)(sqlite3_context *, int, sqlite3_value **), void (*)(sqlite3_context *, int, sqlite3_value **), void (*)(sqlite3_context *))` */
export declare function sqlite3_create_function(
  db: sqlite3,
  zFunctionName: string | C.Bytes | C.Pointer<C.char>,
  nArg: C.int,
  eTextRep: C.int,
  pApp: ArrayBufferView | C.Address | null,
  xFunc: C.Callback<
    (arg1: sqlite3_context, arg2: C.int, arg3: C.Pointer<sqlite3_value | null>) => void
  >,
  xStep: C.Callback<
    (arg1: sqlite3_context, arg2: C.int, arg3: C.Pointer<sqlite3_value | null>) => void
  >,
  xFinal: C.Callback<(arg1: sqlite3_context) => void>,
): C.int;
/** `const unsigned char *(sqlite3_value *)` */
export declare function sqlite3_value_text(arg1: sqlite3_value): string | null;
/** `void (sqlite3_context *, const char *, int, void (*)(void *))` */
export declare function sqlite3_result_text(
  arg1: sqlite3_context,
  arg2: string | C.Bytes | C.Pointer<C.char>,
  arg3: C.int,
  arg4: C.Callback<(arg1: C.Pointer | null) => void>,
): void;

export interface sqlite3 extends C.Handle<"struct sqlite3"> {}
export declare const sqlite3: C.Type<sqlite3>;

export interface sqlite3_stmt extends C.Handle<"struct sqlite3_stmt"> {}
export declare const sqlite3_stmt: C.Type<sqlite3_stmt>;

export interface sqlite3_context extends C.Handle<"struct sqlite3_context"> {}
export declare const sqlite3_context: C.Type<sqlite3_context>;

export interface sqlite3_value extends C.Handle<"struct sqlite3_value"> {}
export declare const sqlite3_value: C.Type<sqlite3_value>;
/** 0 */
export declare const SQLITE_OK: C.int;
/** 100 */
export declare const SQLITE_ROW: C.int;
/** 1 */
export declare const SQLITE_UTF8: C.int;
/** -1 */
export declare const SQLITE_TRANSIENT: C.Pointer;

export declare namespace C {
  type char = Integer;
  const char: Type<char>;
  type schar = Integer;
  const schar: Type<schar>;
  type uchar = Integer;
  const uchar: Type<uchar>;
  type short = Integer;
  const short: Type<short>;
  type ushort = Integer;
  const ushort: Type<ushort>;
  type int = Integer;
  const int: Type<int>;
  type uint = Integer;
  const uint: Type<uint>;
  type long = bigint;
  const long: Type<long>;
  type ulong = bigint;
  const ulong: Type<ulong>;
  type longlong = bigint;
  const longlong: Type<longlong>;
  type ulonglong = bigint;
  const ulonglong: Type<ulonglong>;
  type int8_t = Integer;
  const int8_t: Type<int8_t>;
  type uint8_t = Integer;
  const uint8_t: Type<uint8_t>;
  type int16_t = Integer;
  const int16_t: Type<int16_t>;
  type uint16_t = Integer;
  const uint16_t: Type<uint16_t>;
  type int32_t = Integer;
  const int32_t: Type<int32_t>;
  type uint32_t = Integer;
  const uint32_t: Type<uint32_t>;
  type int64_t = bigint;
  const int64_t: Type<int64_t>;
  type uint64_t = bigint;
  const uint64_t: Type<uint64_t>;
  type size_t = Integer;
  const size_t: Type<size_t>;
  type ssize_t = Integer;
  const ssize_t: Type<ssize_t>;
  type ptrdiff_t = Integer;
  const ptrdiff_t: Type<ptrdiff_t>;
  type bool = boolean;
  const bool: Type<bool>;
  type float = Real;
  const float: Type<float>;
  type double = Real;
  const double: Type<double>;
  type pointer = C.Pointer | null;
  const pointer: Type<pointer>;
  type text = string | null;
  const text: Type<text>;
  /** Any pointer. `using` releases what the program owns. */
  interface Address {
    readonly "c:type": string;
    [Symbol.dispose](): void;
  }
  /** A pointer to a struct. */
  interface Handle<Name extends string> extends Address {
    readonly "c:type": Name;
  }
  interface Pointer<T = unknown> extends Address {
    readonly "c:type": "pointer";
    get(index?: number): T;
    set(value: Input<T>, index?: number): void;
    /** A pointer to a later element. */
    at(index: number): Pointer<T>;
    toArray(count: number): T[];
    /** A copy of so many bytes. */
    bytes(count: number): Uint8Array<ArrayBuffer>;
    /** So many bytes of UTF-8, or all up to a zero. */
    string(count?: number): string;
  }
  type Input<T> = T extends bigint ? bigint | number : T extends Handle<string> ? T | object : T;
  interface Type<T> {
    readonly "c:description": { readonly of?: T };
  }
  interface Struct<T, Init> extends Type<T> {
    new (fields?: Partial<Init>): T;
  }
  interface Ref<T> {
    value: T;
    readonly "c:type": "ref";
  }
  interface Kept<F> {
    readonly "c:kept": F;
    [Symbol.dispose](): void;
  }
  type Callback<F> = F | Kept<F> | Pointer;
  type Bytes = Uint8Array | Int8Array | Uint8ClampedArray;
  type Integer = number & { readonly "c:number"?: "integer" };
  type Real = number & { readonly "c:number"?: "integer" | "real" };
  type Enum<Name> = Integer & { readonly "c:enum"?: Name };
  interface LeftOut<Reason> {
    readonly reason: Reason;
  }
  /** A null pointer, for any parameter. Plain `null` is taken only where a rule allows it. */
  const NULL: never;
  /** A variable that C can fill in. */
  function ref<T>(): Ref<T | null>;
  function ref(value: number): Ref<number>;
  function ref(value: bigint): Ref<bigint>;
  function ref(value: boolean): Ref<boolean>;
  function ref<T>(value: T): Ref<T | null>;
  /** A callback that C may keep, until it is disposed of. */
  function keep<F extends (...args: any[]) => unknown>(callback: F): Kept<F>;
  /** Zeroed memory that C may keep, until it is disposed of. */
  function alloc<T>(type: Type<T>, count?: number): Pointer<T>;
  /** Likewise for a string. */
  function allocText(text: string): Pointer<char>;
  /** The same address, as an array of another type. Nothing checks that it is one. */
  function cast<T>(pointer: Address | ArrayBufferView | null, type: Type<T>): Pointer<T>;
  function addressOf(pointer: Address | null): number;
  function sizeOf(type: Type<unknown>): number;
  /** What the last call of C left in `errno`, which is zero before each. */
  function errno(): number;
}
