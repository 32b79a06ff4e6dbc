/** Edits the symbols of object files, which no tool that every toolchain has can do. */
@NullMarked
package dev.nts.backend.shared.objects;

import org.jspecify.annotations.NullMarked;
