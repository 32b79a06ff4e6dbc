/**
 * Turns a snapshot into HIR. Settles scopes, evaluation order and the meaning of all syntax; knows
 * nothing of representations, targets or TypeScript's API.
 */
@NullMarked
package dev.nts.lowering;

import org.jspecify.annotations.NullMarked;
