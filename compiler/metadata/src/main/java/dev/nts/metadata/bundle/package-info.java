/** Finds the native names that emitted JavaScript can use. Knows no metadata format and no rule file. */
@NullMarked
package dev.nts.metadata.bundle;

import org.jspecify.annotations.NullMarked;
