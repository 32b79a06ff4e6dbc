/** Lowers MIR's abstract allocations and stores for one way of managing memory. Knows no target. */
@NullMarked
package dev.nts.memory;

import org.jspecify.annotations.NullMarked;
