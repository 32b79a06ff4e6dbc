/**
 * The abstract heap: objects by allocation site, and what their properties and fields may hold. Reading
 * a fact subscribes the running task to it, so nobody can forget a dependency.
 */
@NullMarked
package dev.nts.analysis.heap;

import org.jspecify.annotations.NullMarked;
