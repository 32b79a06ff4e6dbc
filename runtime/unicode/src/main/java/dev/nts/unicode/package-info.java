/**
 * Writes the runtime library's Unicode tables from ICU4J's data when the compiler is built. The
 * compiler itself never depends on this module. The library's {@code es/unicode/tables.ts} reads them.
 */
@NullMarked
package dev.nts.unicode;

import org.jspecify.annotations.NullMarked;
