package dev.nts.lowering.library;

import dev.nts.lowering.code.Output;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Snapshot;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the library's declarations by name. Exported names are unique, so an import needs no path. */
final class Directory {
    private final List<LibraryFile> files;
    private final Map<String, Declaration> shared = new HashMap<>();

    Directory(Snapshot snapshot, Output output) {
        files = snapshot.modules().stream().map(LibraryFile::new).toList();
        for (LibraryFile file : files) {
            for (Declaration declaration : file.declarations()) output.attempt(() -> share(declaration));
        }
    }

    private void share(Declaration declaration) {
        if (declaration.name().contains("#")) return;
        Declaration other = shared.putIfAbsent(declaration.name(), declaration);
        if (other == null) return;
        throw declaration
                .file()
                .error(
                        declaration.node(),
                        declaration.name() + " is also declared in "
                                + other.file().source().path(),
                        "struct names and exported names are unique in the whole library");
    }

    List<LibraryFile> files() {
        return files;
    }

    @Nullable
    Declaration find(LibraryFile file, String name) {
        Declaration own = file.own(name);
        return own != null ? own : shared.get(file.exportedName(name));
    }

    Declaration require(LibraryFile file, Node identifier) {
        Declaration found = identifier.is(Kind.IDENTIFIER) ? find(file, identifier.text()) : null;
        if (found != null) return found;
        throw file.error(identifier, "the library declares no " + file.source().sourceOf(identifier), "");
    }

    Declaration requireStruct(LibraryFile file, Node identifier) {
        Declaration found = require(file, identifier);
        if (!found.is(Kind.CLASS_DECLARATION)) throw file.error(identifier, found.name() + " is not a struct", "");
        return found;
    }

    @Nullable
    Declaration struct(String name) {
        Declaration found = shared.get(name);
        return found != null && found.is(Kind.CLASS_DECLARATION) ? found : null;
    }

    /** The name of the intrinsic or form that a call's callee means, or empty. */
    String ambientName(LibraryFile file, Node callee) {
        Declaration found = callee.is(Kind.IDENTIFIER) ? find(file, callee.text()) : null;
        return found != null && found.isAmbient() ? found.name() : "";
    }
}
