package dev.nts.conformance;

import java.util.List;

/** @param path relative to the suite's {@code test} folder */
record TestFile(String path, String source, Metadata metadata) {
    List<Variant> variants() {
        return metadata.modes().stream().map(mode -> new Variant(this, mode)).toList();
    }
}
