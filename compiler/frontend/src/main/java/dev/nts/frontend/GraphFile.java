package dev.nts.frontend;

import dev.nts.diagnostics.SourceText;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Placement;
import dev.nts.snapshot.Resolution;
import dev.nts.snapshot.SourceModule;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A file of the {@link ModuleGraph}, while that is being found. */
final class GraphFile {
    final Path path;
    final SourceText source;
    final SourceModule.Format format;
    final Node root;
    final Map<String, Resolution> imports = new HashMap<>();
    final Map<String, Resolution> requires = new HashMap<>();
    final Set<Placement.Trait> traits = EnumSet.noneOf(Placement.Trait.class);
    /** The files that it cannot be loaded without. */
    final List<Path> needs = new ArrayList<>();

    String syntaxError = "";

    GraphFile(Path path, SourceText source, SourceModule.Format format, Node root) {
        this.path = path;
        this.source = source;
        this.format = format;
        this.root = root;
    }

    Map<String, Resolution> resolutions(boolean isRequired) {
        return isRequired ? requires : imports;
    }

    SourceModule toModule() {
        var placement = new Placement(path.toString(), traits, syntaxError);
        Node tree = syntaxError.isEmpty() ? root : new Node(Kind.SOURCE_FILE, 0, 0);
        return new SourceModule(source, format, tree, imports, requires, placement);
    }
}
