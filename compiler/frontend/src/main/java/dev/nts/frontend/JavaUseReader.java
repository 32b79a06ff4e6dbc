package dev.nts.frontend;

import dev.nts.snapshot.ExportedApi;
import dev.nts.snapshot.JavaUse;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gathers what a checked program has to do with Java. */
final class JavaUseReader {
    private final JavaPlatform platform;
    private final List<ParsedFile> files;
    private final Set<String> words = new HashSet<>();

    /** The names of the members that the program gives its objects. */
    private final Set<String> defined = new HashSet<>();

    JavaUseReader(JavaPlatform platform, List<ParsedFile> files) {
        this.platform = platform;
        this.files = files;
        files.forEach(file -> file.root().walk(this::note));
    }

    private void note(Node node) {
        if (node.is(Kind.IDENTIFIER) || node.is(Kind.STRING_LITERAL)) words.add(node.text());
        boolean isMember = node.role() == Role.MEMBERS || node.role() == Role.PROPERTIES;
        boolean isAssigned = node.is(Kind.PROPERTY_ACCESS_EXPRESSION) && node.role() == Role.LEFT;
        if ((isMember || isAssigned) && node.has(Role.NAME))
            defined.add(node.child(Role.NAME).text());
    }

    /** @param bindings what the checker was given */
    JavaUse read(Project project, TypeScriptProgram program, @Nullable Path bindings, @Nullable ExportedApi api) {
        List<ParsedFile> checked = files.stream()
                .filter(file -> program.files().contains(file.path())
                        && file.ownSyntaxErrors().isEmpty())
                .toList();
        // The checker does not see the JavaScript of packages, which may import Java too.
        List<Path> paths = Stream.concat(
                        program.files().stream().filter(file -> !file.equals(bindings)),
                        files.stream().map(ParsedFile::path))
                .distinct()
                .toList();
        SortedSet<String> packages = new JavaImports(project, platform).in(paths);
        if (packages.isEmpty() && platform.role() == JavaUse.Role.PROGRAM) return JavaUse.NONE;
        JavaTags tags = bindings == null ? null : new JavaTags(program, bindings);
        Set<String> members = packages.isEmpty() ? Set.of() : JavaTags.membersIn(platform.declarations(packages));
        Map<String, List<String>> imports = new TreeMap<>();
        for (String name : packages)
            imports.put(
                    name,
                    platform.classesIn(name).stream().filter(words::contains).toList());
        List<ExportedApi.Member> exported =
                api == null ? List.of() : api.allMembers().toList();
        Stream<String> callable = defined.stream().filter(members::contains);
        return new JavaUse(
                platform.role(),
                imports,
                tags == null ? List.of() : new JavaSites(program, platform, tags).attach(checked),
                tags == null ? List.of() : new JavaHeirs(program, tags).attach(checked),
                sorted(Stream.concat(callable, exported.stream().map(ExportedApi.Member::name))),
                sorted(exported.stream()
                        .filter(member -> member instanceof ExportedApi.Property property && property.isWritable())
                        .map(ExportedApi.Member::name)),
                sorted(words.stream().filter(members::contains)));
    }

    private static List<String> sorted(Stream<String> names) {
        return names.distinct().sorted().toList();
    }
}
