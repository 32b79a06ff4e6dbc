/** Metadata for Android: the three {@code .dat} streams, and rules for the generator and R8. */
@NullMarked
package dev.nts.metadata.android;

import org.jspecify.annotations.NullMarked;
