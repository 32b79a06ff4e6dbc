package dev.nts.frontend;

import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import dev.nts.snapshot.JavaUse;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The Java packages that a program's files name, type-only imports included. */
final class JavaImports {
    private static final Pattern SPECIFIER =
            Pattern.compile("(?:\\bfrom|\\bimport|\\brequire)\\s*\\(?\\s*([\"']java:([\\p{L}\\p{N}_$.]+)[\"'])");

    private final SortedSet<String> packages = new TreeSet<>();
    private final Project project;
    private final JavaPlatform platform;

    JavaImports(Project project, JavaPlatform platform) {
        this.project = project;
        this.platform = platform;
    }

    /** The build makes its own from the class path, so those that the user has made are for the editor alone. */
    static boolean isBindings(Path file) {
        return SourceFiles.isDeclarations(file) && SourceFiles.read(file).startsWith(JavaPlatform.MARK);
    }

    /** This comes before there is a tree for each file, and a mention in a comment does no harm. */
    SortedSet<String> in(Collection<Path> files) {
        for (Path file : files) {
            if (SourceFiles.isDeclarations(file) && project.isInstalled(file)) continue;
            SPECIFIER.matcher(SourceFiles.read(file)).results().forEach(found -> packages.add(found.group(2)));
        }
        packages.removeIf(name -> platform.classesIn(name).isEmpty());
        return packages;
    }

    /** Refuses an import of a package that is not there, before the checker blames npm for it. */
    static void check(List<ParsedFile> files, @Nullable JavaPlatform platform) {
        List<Diagnostic> errors = new ArrayList<>();
        for (ParsedFile file : files) {
            for (Node statement : file.root().list(Role.STATEMENTS)) {
                Node specifier = statement.optional(Role.MODULE_SPECIFIER);
                if (specifier == null || !specifier.text().startsWith(JavaUse.PREFIX)) continue;
                String name = specifier.text().substring(JavaUse.PREFIX.length());
                if (platform == null)
                    errors.add(error(
                            file,
                            specifier,
                            "only a program for the JVM can import Java",
                            "build it with --backend jvm"));
                else if (platform.classesIn(name).isEmpty())
                    errors.add(error(
                            file,
                            specifier,
                            "no class on the class path is in the package " + name,
                            "check the name, or add its jar to the class path"));
                else checkNames(file, statement, name, platform.classesIn(name), errors);
            }
        }
        DiagnosticException.throwIfAny(errors);
    }

    private static void checkNames(
            ParsedFile file, Node statement, String packageName, List<String> classes, List<Diagnostic> errors) {
        statement.walk(node -> {
            if (!node.is(Kind.IMPORT_SPECIFIER) && !node.is(Kind.EXPORT_SPECIFIER)) return;
            Node name = node.child(node.has(Role.PROPERTY_NAME) ? Role.PROPERTY_NAME : Role.NAME);
            if (classes.contains(name.text())) return;
            errors.add(error(
                    file,
                    name,
                    "the class path has no public class " + packageName + "." + name.text(),
                    "check the name, or add its jar to the class path"));
        });
    }

    static Diagnostic error(ParsedFile file, Node node, String cause, String help) {
        return Diagnostic.error(file.source().place(node.start(), node.end()), cause, help);
    }
}
