// @opaque
// The structs whose fields the compiler reads, writes and lays out as static data. It finds fields by
// name, and starts any that it does not know as zero, false or null.

/** Every string. Static strings are flat and interned, and their hash is not yet computed. */
export class JsString {
  length: i32 = 0;
  /** Zero until it is needed. */
  hash: i32 = 0;
  /** Where the first code unit is in `bytes`, counted in bytes. Slices share their parent's. */
  offset: i32 = 0;
  /** Two bytes for each code unit rather than one. A wide string may hold only Latin-1. */
  wide: boolean = false;
  /** Two interned strings are equal only if they are identical. */
  interned: boolean = false;
  /** Null while the string is a rope. */
  bytes: Bytes | null = null;
}
