/** Passes over MIR. They know machine operations and structs, and nothing of JavaScript. */
@NullMarked
package dev.nts.optimiser.pass;

import org.jspecify.annotations.NullMarked;
