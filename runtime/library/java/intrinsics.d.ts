// The intrinsics that only the JVM's kernel has. What they call neutral is a Java object that stands
// for a value on its way to or from Java; nothing but they may look at one.

/** @writes Tells the kernel which function Java's calls enter by. */
declare function javaAttach(code: Code, dispatcher: FunctionStruct): void;
/** @calls The requests are those of runtime/host/java/protocol.ts. */
declare function javaAsk(request: i32, operands: Slots): unknown;
/** @pure One of the kinds in neutral.ts. */
declare function javaKind(neutral: unknown): i32;
/** @allocates */
declare function javaString(bytes: Bytes, offset: i32, length: i32, wide: boolean): unknown;
/** @allocates From the neutral string of its digits. */
declare function javaBigInteger(decimal: unknown): unknown;
/** @reads Whether a string, or the digits of a big integer, need two bytes for each unit. */
declare function javaIsWide(neutral: unknown): boolean;
/** @allocates Those units. */
declare function javaUnits(neutral: unknown, wide: boolean): Bytes;
/** @allocates */
declare function javaByteView(bytes: Bytes, start: i32, count: i32): unknown;
/** @reads The buffer of a view that Java made. */
declare function javaBytes(view: unknown): Bytes;
/** @allocates A reference to a JavaScript value, for Java to hold. */
declare function javaScript(value: unknown, kind: i32): unknown;
/** @reads That value again, or undefined for a reference to a Java object. */
declare function javaScriptValue(reference: unknown): unknown;

/** @pure The value itself, which the caller has found not to be a built-in. It tells the analysis so. */
declare function exceptBuiltIns(value: unknown): unknown;
