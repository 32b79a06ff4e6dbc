/** The JDK has no Brotli, and this says so. */
@NullMarked
package dev.nts.kernel.brotli;

import org.jspecify.annotations.NullMarked;
