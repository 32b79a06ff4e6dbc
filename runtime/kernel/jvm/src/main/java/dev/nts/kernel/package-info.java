/**
 * What compiled code needs of the JVM. An intrinsic is a public static method with its name, in a class that is
 * marked {@link Intrinsics}. Everything here runs on Java 17 and on Android API 26.
 */
@NullMarked
package dev.nts.kernel;

import org.jspecify.annotations.NullMarked;
