/** Rewrites constructors, before the analysis, so that an instance is made whole by one instruction. */
@NullMarked
package dev.nts.optimiser.fusion;

import org.jspecify.annotations.NullMarked;
