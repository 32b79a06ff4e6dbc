/** Trims a NativeScript app's native API metadata to what its bundle can use. Shares only the parser with the compiler. */
@NullMarked
package dev.nts.metadata;

import org.jspecify.annotations.NullMarked;
