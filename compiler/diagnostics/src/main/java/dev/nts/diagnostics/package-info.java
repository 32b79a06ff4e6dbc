/**
 * Errors as values, and the one place that turns them into text. Knows no stage of the compiler.
 */
@NullMarked
package dev.nts.diagnostics;

import org.jspecify.annotations.NullMarked;
