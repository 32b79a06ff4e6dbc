/** Gives hot loops a fast copy with no slow paths in it, and then makes the most of what that copy may assume. */
@NullMarked
package dev.nts.optimiser.loop;

import org.jspecify.annotations.NullMarked;
