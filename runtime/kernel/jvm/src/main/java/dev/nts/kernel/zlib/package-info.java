/** Deflate, over {@code java.util.zip}. That has streams of gzip only in a form that blocks, so frames are read and written here. */
@NullMarked
package dev.nts.kernel.zlib;

import org.jspecify.annotations.NullMarked;
