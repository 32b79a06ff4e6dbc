package dev.nts.kernel;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Marks a class whose public static methods implement {@code kernel.d.ts}. One whose first parameter is an {@link
 * Instance} is given the running one, ahead of its declared arguments.
 */
@Target(ElementType.TYPE)
public @interface Intrinsics {}
