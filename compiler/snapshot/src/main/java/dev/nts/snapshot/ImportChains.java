package dev.nts.snapshot;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The shortest way from the entry to each file, for messages. */
public final class ImportChains {
    private final Map<String, String> importers = new HashMap<>();

    public ImportChains(Snapshot snapshot) {
        var pending = new ArrayDeque<>(List.of(snapshot.entry()));
        while (!pending.isEmpty()) {
            SourceModule module = snapshot.module(pending.remove());
            Stream.concat(module.resolutions().values().stream(), module.requires().values().stream())
                    .forEach(resolution -> {
                        if (resolution instanceof Resolution.Source(String path)
                                && !path.equals(snapshot.entry())
                                && importers.putIfAbsent(path, module.path()) == null) {
                            pending.add(path);
                        }
                    });
        }
    }

    /** The files that lead to this one, starting with the entry. */
    public List<String> to(String path) {
        List<String> chain = new ArrayList<>();
        for (String at = importers.get(path); at != null; at = importers.get(at)) chain.add(at);
        return chain.reversed();
    }
}
