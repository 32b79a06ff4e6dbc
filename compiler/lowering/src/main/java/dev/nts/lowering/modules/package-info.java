/** Links a program's modules: which are evaluated, in what order, and what their imports name. Emits no code. */
@NullMarked
package dev.nts.lowering.modules;

import org.jspecify.annotations.NullMarked;
