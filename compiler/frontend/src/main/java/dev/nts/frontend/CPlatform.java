package dev.nts.frontend;

import dev.nts.diagnostics.SourceText;
import java.nio.file.Path;
import java.util.function.Predicate;

/** The C that a program is built against. */
@FunctionalInterface
public interface CPlatform {
    /** How every file of bindings starts. */
    String MARK = "// C bindings in format ";

    /** The JavaScript module that implements those of a file's declarations that are wanted. */
    String stubs(Path file, SourceText bindings, Predicate<String> isWanted);
}
