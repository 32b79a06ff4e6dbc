package dev.nts.optimiser.regexp;

import dev.nts.ir.Constant;

/** What a matcher needs from the program that it is linked into. */
interface Linkage {
    /** The MIR name of one of the library's exports, which is then linked. */
    String libraryFunction(String name);

    /** Static bytes, one for each char of this ASCII text. */
    Constant bytes(String text);
}
