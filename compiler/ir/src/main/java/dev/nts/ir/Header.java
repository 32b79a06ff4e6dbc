package dev.nts.ir;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * All about a function but its body.
 *
 * @param name unique in the program; see {@link Names}
 * @param displayName the {@code name} property of its function objects
 * @param length the {@code length} property of its function objects
 * @param parameters the declared types of the positional parameters
 * @param result the declared type of the result
 * @param parentClass for the constructor of a class that extends a class named in the source, that
 *     class's constructor, else empty; a guess that the optimiser verifies
 * @param source its text, for a function that the program wrote
 */
public record Header(
        String name,
        String displayName,
        int length,
        Kind kind,
        Set<Trait> traits,
        List<Type> parameters,
        Type result,
        String parentClass,
        Origin origin,
        @Nullable Source source) {

    /** A range of the string that is the initial value of a global. */
    public record Source(String global, int start, int end) {}

    public Header(
            String name,
            String displayName,
            int length,
            Kind kind,
            Set<Trait> traits,
            List<Type> parameters,
            Type result,
            String parentClass,
            Origin origin) {
        this(name, displayName, length, kind, traits, parameters, result, parentClass, origin, null);
    }

    /** Decides the prototype and own properties of the function's objects, and how they may be invoked. */
    public enum Kind {
        /** Called or constructed, with a {@code prototype} made on first use. */
        ORDINARY,
        /** Only called: arrows, methods, accessors and the library's functions. */
        METHOD,
        /** Only constructed. {@link Operation#LINK_CLASS} gives it its prototypes. */
        CLASS,
        /** Called or constructed, with no {@code prototype} unless it is given one. */
        BUILTIN_CONSTRUCTOR,
        GENERATOR,
        ASYNC,
        ASYNC_GENERATOR
    }

    /** Flags; docs/library.md describes those that the library sets with tags. */
    public enum Trait {
        /** Its declared types are trusted. */
        LIBRARY,
        /** Of the host layer: comes with the library, but its types are no more trusted than a program's. */
        HOST,
        /** Of the host layer, and yet optimised on guesses as a program's code is. */
        HOT,
        /** Of a package, where what cannot be compiled throws and does not fail the build. */
        PACKAGE,
        OPAQUE,
        SHARED,
        INLINE,
        COLD,
        /** Its result depends only on its arguments, so a call may be put off, or removed if that is unused. */
        REMOVABLE,
        /** At most one closure of it is ever made, and that one has no scope. */
        SINGLETON,
        /** An ordinary function in sloppy code, whose objects have an {@code arguments} and a {@code caller}. */
        SLOPPY,
        /**
         * An ordinary function that has no {@code this} or {@code new.target}. Its body is only ever called, and the
         * core's {@code constructByCalling} does the rest of {@code new}.
         */
        IGNORES_NEW,
        /** The body of a module. */
        RUNS_ONCE,
        /** MIR: runs only for arguments that do not have their declared types. */
        FALLBACK,
        /** MIR: its size counts for more than its speed. */
        COMPACT,
        /** MIR: a library function as it is specialised for one call site. */
        COPY,
        /** MIR: reached through its address. */
        ENTRY,
        /** Foreign code calls it, at any time after the entry, with arguments that have its parameters' types. */
        EXPORTED,
        /** MIR: a stub for a function of the prebuilt library, which may do anything that its traits allow. */
        EXTERNAL,
        /** MIR: no exception leaves it. */
        NEVER_THROWS
    }

    /** The header of a function that the compiler makes up. */
    public static Header generated(String name, Set<Trait> traits, Origin origin) {
        return new Header(name, "", 0, Kind.METHOD, traits, List.of(), Type.ANY, "", origin);
    }

    /** Whether it comes with the library, and is not worth the size that guesses add. */
    public boolean isPlain() {
        return isProvided() && !has(Trait.HOT);
    }

    /** Whether the optimiser and LLVM are not to inline it. An opaque function has no copies, so that is all that sharing it can mean. */
    public boolean staysApart() {
        return has(Trait.OPAQUE) && has(Trait.SHARED);
    }

    public boolean has(Trait trait) {
        return traits.contains(trait);
    }

    /** Whether it comes with the compiler, and so has a lone instance that is the same in every program. */
    public boolean isProvided() {
        return has(Trait.LIBRARY) || has(Trait.HOST);
    }

    public Header renamed(String newName) {
        return new Header(newName, displayName, length, kind, traits, parameters, result, parentClass, origin, source);
    }

    public Header withParameters(List<Type> types) {
        return new Header(name, displayName, length, kind, traits, types, result, parentClass, origin, source);
    }

    public Header with(Trait trait) {
        Set<Trait> more = EnumSet.of(trait);
        more.addAll(traits);
        return new Header(name, displayName, length, kind, more, parameters, result, parentClass, origin, source);
    }
}
