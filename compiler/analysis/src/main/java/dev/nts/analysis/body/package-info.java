/** Puts a function's HIR in the form that the analysis works on. */
@NullMarked
package dev.nts.analysis.body;

import org.jspecify.annotations.NullMarked;
