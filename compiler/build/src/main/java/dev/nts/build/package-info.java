/**
 * Runs the stages in order, caches what they make and writes the output. Prints nothing, and knows
 * nothing of the command line.
 */
@NullMarked
package dev.nts.build;

import org.jspecify.annotations.NullMarked;
