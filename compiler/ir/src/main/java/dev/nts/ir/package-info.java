/**
 * The two intermediate representations. HIR and MIR share one control-flow graph in SSA form and
 * differ in their operations. Knows nothing of TypeScript's syntax or of any target.
 */
@NullMarked
package dev.nts.ir;

import org.jspecify.annotations.NullMarked;
