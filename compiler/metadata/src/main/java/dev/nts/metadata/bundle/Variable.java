package dev.nts.metadata.bundle;

import dev.nts.snapshot.Node;
import java.util.ArrayList;
import java.util.List;

/** A declared name, and the identifiers that stand for it. */
final class Variable {
    final List<Node> reads = new ArrayList<>();

    /** Those that declare it or are assigned to. */
    final List<Node> writes = new ArrayList<>();

    /** The names under which other files import it. */
    final List<String> exportedAs = new ArrayList<>(0);

    /** Sloppy code hoists a function out of its block only in some cases, so the name may still be a global's. */
    boolean mayBeAbsent;
}
