/** Reads the trimmer's inputs within limits, and writes its outputs whole or not at all. Knows no format. */
@NullMarked
package dev.nts.metadata.io;

import org.jspecify.annotations.NullMarked;
