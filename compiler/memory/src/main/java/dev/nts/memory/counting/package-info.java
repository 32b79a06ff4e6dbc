/** Decides who holds a count of each reference, and adds the retains and releases. See docs/memory.md. */
@NullMarked
package dev.nts.memory.counting;

import org.jspecify.annotations.NullMarked;
