package dev.nts.build;

import dev.nts.backend.jvm.JvmBackend;
import dev.nts.java.ClassPath;
import dev.nts.java.InteropClasses;
import dev.nts.snapshot.JavaUse;
import java.util.List;
import java.util.TreeSet;
import javax.lang.model.SourceVersion;

/** What R8 must leave alone: all that the program finds by name at run time. */
final class KeepRules {
    private static final String COMMON = """
            -keepattributes SourceFile,LineNumberTable,InnerClasses,EnclosingMethod,Exceptions,Signature,*Annotation*
            -keepclasseswithmembernames,includedescriptorclasses class * { native <methods>; }
            -dontwarn org.jspecify.annotations.**
            -dontwarn java.net.UnixDomainSocketAddress
            """;

    private KeepRules() {}

    static String of(JvmProgram program, String ownPackage, String heirPackage) {
        JavaUse use = program.use();
        StringBuilder rules = new StringBuilder(COMMON);
        rules.append("-keep class ")
                .append(ownPackage)
                .append('.')
                .append(JvmBackend.MAIN)
                .append(" { <init>(); }\n");
        InteropClasses.heirNames(use, heirPackage)
                .forEach(name -> rules.append("-keep class ").append(name).append(" { public *; }\n"));
        try (var packed = new ClassPath(program.packed())) {
            for (String name : new TreeSet<>(packed.packagesOfJars())) {
                if (!SourceVersion.isName(name)) continue;
                // An untyped call may want any member of a class that survives, and a closure may stand for any
                // interface.
                rules.append(
                        "-keepnames public class %1$s.*\n-keepclassmembers public class %1$s.* { public protected *; }\n-keep public interface %1$s.*\n"
                                .formatted(name));
                for (String imported : use.imports().getOrDefault(name, List.of()))
                    rules.append("-keep public class %1$s.%2$s, %1$s.%2$s$*\n".formatted(name, imported));
            }
        }
        return rules.toString();
    }
}
