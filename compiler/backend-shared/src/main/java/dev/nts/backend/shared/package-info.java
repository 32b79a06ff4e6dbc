/**
 * What the native back ends share: the layout of structs, the plan of units, and the C compiler's part in
 * making an executable. Never spells a unit, and never decides what a program means.
 */
@NullMarked
package dev.nts.backend.shared;

import org.jspecify.annotations.NullMarked;
