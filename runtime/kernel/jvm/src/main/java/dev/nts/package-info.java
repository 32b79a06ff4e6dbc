/** The few classes that the Java users of a compiled library see, besides its own API. */
@NullMarked
package dev.nts;

import org.jspecify.annotations.NullMarked;
