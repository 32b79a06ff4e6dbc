/** Gathers the functions, structs, globals and static data that the program's MIR is made of. */
@NullMarked
package dev.nts.optimiser.link;

import org.jspecify.annotations.NullMarked;
