package dev.nts.java;

import dev.nts.backend.jvm.ClassFiles;
import dev.nts.backend.jvm.JvmBackend;
import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import dev.nts.diagnostics.Place;
import dev.nts.snapshot.JavaUse;
import dev.nts.snapshot.Snapshot;
import java.lang.constant.ClassDesc;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The classes through which a program and Java call each other. */
public final class InteropClasses {
    private InteropClasses() {}

    /** A class keeps its TypeScript name, so that a manifest can name it, and a number tells apart those that share one. */
    public static List<String> heirNames(JavaUse use, String packageName) {
        Set<String> taken = new HashSet<>();
        List<String> names = new ArrayList<>();
        for (JavaUse.Heir heir : use.heirs()) {
            String name = heir.name();
            for (int n = 2; !taken.add(name.toLowerCase(Locale.ROOT)); n++) name = heir.name() + n;
            names.add(packageName + "." + name);
        }
        return names;
    }

    /** @param packageName that of the program's own classes */
    public static ClassFiles write(Hierarchy hierarchy, Snapshot snapshot, String packageName, String heirPackage) {
        JavaUse use = snapshot.java();
        var files = new ClassFiles();
        List<ClassDesc> heirs =
                heirNames(use, heirPackage).stream().map(ClassDesc::of).toList();
        for (int i = 0; i < heirs.size(); i++) {
            JavaUse.Heir heir = use.heirs().get(i);
            var writer = new HeirClass(hierarchy, heir, heirs.get(i), Set.copyOf(use.mentioned()));
            writer.problem().ifPresent(problem -> {
                Place place = snapshot.module(heir.file()).source().place(heir.offset(), heir.offset() + 1);
                throw new DiagnosticException(Diagnostic.error(
                        place, problem, "hold an object of the Java class in a field instead, or rename the method"));
            });
            writer.write(ClassDesc.of(packageName, JvmBackend.MAIN), i, files);
        }
        new TableClass(hierarchy.classPath, packageName, use.calls()).write(heirs, files);
        return files;
    }
}
