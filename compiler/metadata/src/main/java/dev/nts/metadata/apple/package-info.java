/** Metadata for iOS and macOS: the {@code .nsmd} format, the framework that embeds it, and typings. */
@NullMarked
package dev.nts.metadata.apple;

import org.jspecify.annotations.NullMarked;
