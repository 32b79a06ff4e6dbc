package dev.nts.conformance;

import dev.nts.ir.Library;
import dev.nts.ir.Names;
import dev.nts.lowering.modules.HostModules;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The last section of {@code docs/compatibility.md}: which exports of Node's modules the host layer has. */
final class ModuleTable {
    static final String HEADING = "\n## Node's modules\n";

    private static final String INTRODUCTION = """

            Using an export that is lacking is a build error in your own code, and a [warning](host.md) in a package. A
            module that is not listed is lacking altogether. Constants, with names in capitals, are left out.
            `scripts/test.sh -Dtest=ModuleTableTest -Dupdate` writes this table from the host layer's exports.

            | Module | Has | Lacks |
            | ------ | --- | ----- |
            """;

    private ModuleTable() {}

    static String render(Library library) {
        var host = new HostModules(library);
        StringBuilder text = new StringBuilder(HEADING + INTRODUCTION);
        for (String module : modulesOf(library)) {
            Map<Boolean, List<String>> names = host.exportNames(module).stream()
                    .filter(ModuleTable::isShown)
                    .sorted(String.CASE_INSENSITIVE_ORDER)
                    .collect(Collectors.partitioningBy(
                            name -> host.standIn(module, name).isEmpty()));
            text.append("| `%s` | %s | %s |\n".formatted(module, list(names.get(true)), list(names.get(false))));
        }
        return text.toString();
    }

    private static SortedSet<String> modulesOf(Library library) {
        return library.namesStartingWith(Names.NODE_MODULES).stream()
                .map(name -> name.substring(Names.NODE_MODULES.length(), name.indexOf(".ts#")))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private static boolean isShown(String name) {
        boolean isConstant = name.equals(name.toUpperCase(Locale.ROOT)) && !name.equals("URL");
        return !name.equals("default") && !name.startsWith("_") && !isConstant;
    }

    private static String list(@Nullable List<String> names) {
        return String.join(", ", Objects.requireNonNull(names));
    }
}
