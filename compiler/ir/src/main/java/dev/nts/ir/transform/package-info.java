/** Rewrites of the control-flow graph that serve both IRs and know no operation's meaning. */
@NullMarked
package dev.nts.ir.transform;

import org.jspecify.annotations.NullMarked;
