/** Hashes and HMAC, over the JDK's providers. */
@NullMarked
package dev.nts.kernel.digest;

import org.jspecify.annotations.NullMarked;
