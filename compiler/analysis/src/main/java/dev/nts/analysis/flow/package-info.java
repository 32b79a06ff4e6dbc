/** The lattice of abstract values, and arithmetic on it. */
@NullMarked
package dev.nts.analysis.flow;

import org.jspecify.annotations.NullMarked;
