package dev.nts.metadata;

import dev.nts.metadata.bundle.Site;
import dev.nts.metadata.bundle.TextFile;
import dev.nts.metadata.bundle.Usage;
import dev.nts.metadata.io.Inputs;
import dev.nts.metadata.model.Host;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Turns what the bundle and the resources name into entries. */
final class UsedNames {
    private static final Pattern WORD = Pattern.compile("[\\w$.]++");

    private final Host host;
    private final Selection selection;

    private final CatalogNames names;

    UsedNames(Host host, Selection selection) {
        this.names = new CatalogNames(host.catalog());
        this.host = host;
        this.selection = selection;
    }

    void keep(Usage usage) {
        usage.names.forEach((name, site) -> keep(name, "is named", site));
        usage.strings.forEach((text, site) -> {
            host.namesInString(text).forEach(name -> keep(name, "is named in a string", site));
            if (usage.probesUnknownNames) keep(text, "may be tested for, being a string", site);
        });
        if (!usage.wholes.isEmpty()) selection.catalog.named().forEach(id -> keepIfInWhole(id, usage.wholes));
    }

    private void keepIfInWhole(int id, Map<String, Site> wholes) {
        String name = selection.catalog.get(id).name();
        for (int dot = name.indexOf('.'); dot > 0; dot = name.indexOf('.', dot + 1)) {
            String outer = name.substring(0, dot);
            Site site = wholes.getOrDefault(outer, wholes.get("$" + outer));
            if (site != null)
                selection.keep(id, new Selection.Cause("is in " + outer + ", of which any part may be used", site));
        }
    }

    private void keep(String name, String reason, Site site) {
        names.find(name).forEach(id -> selection.keep(id, new Selection.Cause(reason, site)));
    }

    /** Any word counts, so every encoding and every format of these files works, binary ones included. */
    void keepNamedIn(Path resource) {
        var file = new TextFile(resource, Inputs.text(resource).replace("\0", ""));
        Set<String> seen = new HashSet<>();
        WORD.matcher(file.source().text())
                .results()
                .filter(word -> seen.add(word.group()))
                .forEach(word -> {
                    var cause = new Selection.Cause("is named", new Site(file, word.start(), word.end()));
                    host.namesInResource(word.group())
                            .flatMap(name -> selection.catalog.find(name).stream())
                            .filter(id -> selection.catalog.get(id).isType())
                            .forEach(id -> selection.keep(id, cause));
                });
    }
}
