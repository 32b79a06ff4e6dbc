/**
 * Makes a C API of a library's exports: the header, the C functions, and the HIR behind them. Knows no target and no
 * toolchain. See docs/c-libraries.md.
 */
@NullMarked
package dev.nts.c.api;

import org.jspecify.annotations.NullMarked;
