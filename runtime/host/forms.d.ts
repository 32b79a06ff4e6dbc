// Compile-time forms of the host layer. The path starts from this folder, and both arguments are literals.

/** An export of a module that is evaluated on first use, and linked only if this call may run. */
declare function hostExport<T>(path: string, name: string): T;

/** The same in a program whose text has the name, or one of the words if any are given. In any other it is a function that throws. */
declare function namedExport<T>(path: string, name: string, ...words: string[]): T;

/** Likewise for an export that is not a function. Its stand-in is an object. */
declare function namedObject<T>(path: string, name: string): T;
