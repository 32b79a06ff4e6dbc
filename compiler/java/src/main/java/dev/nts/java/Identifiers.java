package dev.nts.java;

import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Which names from class files can stand in TypeScript. A class file may hold nearly any text as a name. */
final class Identifiers {
    private static final Pattern NAME = Pattern.compile("[\\p{L}_$][\\p{L}\\p{Nd}_$]*");
    private static final Set<String> RESERVED = Set.of("""
            arguments await break case catch class const continue debugger default delete do else enum eval export extends
            false finally for function if implements import in instanceof interface let new null package private protected
            public return static super switch this throw true try typeof var void while with yield
            """.strip().split("\\s+"));

    private Identifiers() {}

    static boolean isName(String name) {
        return NAME.matcher(name).matches();
    }

    static boolean isBindable(String name) {
        return isName(name) && !RESERVED.contains(name);
    }

    /** @param path its own name, after those of the classes that it is in */
    static boolean canNameClass(String path) {
        return Stream.of(path.split("\\.", -1)).allMatch(Identifiers::isBindable);
    }
}
