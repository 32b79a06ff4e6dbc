/**
 * Spells MIR as C, and compiles and links that with the kernel. Never sees the snapshot, and never
 * decides what a program means or where a barrier goes; those are settled upstream.
 */
@NullMarked
package dev.nts.backend.c;

import org.jspecify.annotations.NullMarked;
