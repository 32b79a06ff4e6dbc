/**
 * Rewrites of HIR, before the analysis, that make it more precise. Each rests on assumptions that only the
 * analysis can confirm; where it cannot, it is run again on HIR without that rewrite.
 */
@NullMarked
package dev.nts.optimiser.assume;

import org.jspecify.annotations.NullMarked;
