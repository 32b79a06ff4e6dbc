package dev.nts.conformance;

import java.io.IOException;
import java.util.List;

/** Something that tests are run in. It may be used from several threads. */
interface Engine {
    /** Gives an outcome for each variant, in the same order. */
    List<Outcome> run(List<Variant> variants) throws IOException;
}
