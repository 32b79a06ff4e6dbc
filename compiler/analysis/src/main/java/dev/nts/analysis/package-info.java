/**
 * Whole-program value flow over HIR: what is reachable, and what each value may be. Proves facts and
 * rewrites nothing on their strength; never sees a snapshot, a layout or a target.
 */
@NullMarked
package dev.nts.analysis;

import org.jspecify.annotations.NullMarked;
