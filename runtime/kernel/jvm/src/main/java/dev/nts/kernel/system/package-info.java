/** The operating system, as Java shows it. As in a native process, all of a process's instances share this state. */
@NullMarked
package dev.nts.kernel.system;

import org.jspecify.annotations.NullMarked;
