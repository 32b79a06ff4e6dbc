/** Tells a user what the optimiser could not remove, and why. It changes nothing. */
@NullMarked
package dev.nts.optimiser.explain;

import org.jspecify.annotations.NullMarked;
