/**
 * Lowers the runtime library, whose dialect docs/library.md describes. Evaluates its top level at compile
 * time, and trusts its declared types.
 */
@NullMarked
package dev.nts.lowering.library;

import org.jspecify.annotations.NullMarked;
