/**
 * Spells MIR as class files, for the kernel in {@code runtime/kernel/jvm}. Never sees the snapshot, and never decides
 * what a program means.
 */
@NullMarked
package dev.nts.backend.jvm;

import org.jspecify.annotations.NullMarked;
