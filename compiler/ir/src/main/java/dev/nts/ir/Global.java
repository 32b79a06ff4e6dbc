package dev.nts.ir;

import org.jspecify.annotations.Nullable;

/**
 * A variable of which there is one: the library's, or a captured variable of a module.
 *
 * @param initial null when the variable is always written before it is read
 */
public record Global(String name, Type type, @Nullable Constant initial) {}
