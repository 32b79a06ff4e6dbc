/**
 * Turns the HIR of a program and of the library into MIR. Everything about what JavaScript means is
 * settled here; nothing here knows a target or a memory provider.
 */
@NullMarked
package dev.nts.optimiser;

import org.jspecify.annotations.NullMarked;
