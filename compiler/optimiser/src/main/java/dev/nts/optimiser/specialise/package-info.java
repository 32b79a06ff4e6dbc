/** Turns each instance's HIR into MIR, doing inline what the facts allow and calling the core for the rest. */
@NullMarked
package dev.nts.optimiser.specialise;

import org.jspecify.annotations.NullMarked;
