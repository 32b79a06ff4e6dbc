/** Lowers programs: all of ECMAScript and TypeScript, to generic operations and calls of the library. */
@NullMarked
package dev.nts.lowering.program;

import org.jspecify.annotations.NullMarked;
