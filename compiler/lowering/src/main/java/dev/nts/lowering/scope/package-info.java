/**
 * Resolves names ahead of lowering: which variable each identifier means, which variables closures
 * capture, and which accesses may come before initialisation. Emits no code.
 */
@NullMarked
package dev.nts.lowering.scope;

import org.jspecify.annotations.NullMarked;
