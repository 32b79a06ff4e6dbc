/**
 * Runs test262 against the compiler, and keeps the list of known failures and the compatibility page. A
 * test's own metadata is the only oracle.
 */
@NullMarked
package dev.nts.conformance;

import org.jspecify.annotations.NullMarked;
