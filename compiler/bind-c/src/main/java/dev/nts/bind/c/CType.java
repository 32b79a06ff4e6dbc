package dev.nts.bind.c;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** A C type, with what the rules say about how its values cross. */
sealed interface CType {
    /** As messages name it. */
    String name();

    /** In bytes, or zero if it has no values. */
    long size();

    default long alignment() {
        return Math.max(size(), 1);
    }

    /** A number or a boolean. */
    sealed interface Scalar extends CType {}

    record Nothing() implements CType {
        @Override
        public String name() {
            return "void";
        }

        @Override
        public long size() {
            return 0;
        }
    }

    /** @param name says what it is, such as "long double" */
    record Unsupported(String name) implements CType {
        @Override
        public long size() {
            return 0;
        }
    }

    record Bool() implements Scalar {
        @Override
        public String name() {
            return "bool";
        }

        @Override
        public long size() {
            return 1;
        }
    }

    /**
     * @param bits fewer than its size holds, in a bit-field
     * @param enumeration the name of its enum, or empty
     */
    record Int(IntegerKind kind, long size, int bits, boolean isSigned, boolean isBigInt, String enumeration)
            implements Scalar {
        @Override
        public String name() {
            return enumeration.isEmpty() ? kind.inC() : enumeration;
        }

        boolean isWide() {
            return size == Long.BYTES;
        }

        Int asBigInt(boolean wanted) {
            return new Int(kind, size, bits, isSigned, wanted, enumeration);
        }
    }

    record Real(long size) implements Scalar {
        @Override
        public String name() {
            return size == Float.BYTES ? "float" : "double";
        }
    }

    /**
     * @param release the function that releases it, if the program owns what C gives here; else empty
     * @param least how many elements a parameter that is declared as an array has; else zero
     */
    record Pointer(CType target, long size, Set<Trait> traits, String release, long least) implements CType {
        /** The first eight are flags at run time, in the order of runtime/host/c/types.ts. */
        enum Trait {
            CONST,
            NULLABLE,
            NONNULL,
            TAKES_TEXT,
            OWNED,
            BORROWED,
            INDEPENDENT,
            CONSUMED,
            GIVES_TEXT,
            /** It may be given a function of the program. */
            CALLBACK
        }

        @Override
        public String name() {
            return target instanceof Function ? target.name() : target.name() + " *";
        }

        boolean has(Trait trait) {
            return traits.contains(trait);
        }

        Pointer with(Trait trait, boolean wanted) {
            Set<Trait> changed = EnumSet.noneOf(Trait.class);
            changed.addAll(traits);
            if (wanted) changed.add(trait);
            else changed.remove(trait);
            return new Pointer(target, size, changed, release, least);
        }

        Pointer with(Trait trait) {
            return with(trait, true);
        }

        Pointer to(CType other) {
            return new Pointer(other, size, traits, release, least);
        }

        Pointer releasedBy(String function) {
            return new Pointer(target, size, traits, function, least);
        }

        int flags() {
            return traits.stream().mapToInt(trait -> 1 << trait.ordinal()).sum() & 0xff;
        }

        boolean isToChar() {
            return target instanceof Int character && character.kind() == IntegerKind.CHAR;
        }

        boolean isToBytes() {
            return target instanceof Nothing || (target instanceof Int && target.size() == 1);
        }
    }

    /** @param length zero for a flexible array member */
    record Array(CType element, long length, View view) implements CType {
        /** What the program sees. */
        enum View {
            LIST,
            TEXT,
            POINTER
        }

        @Override
        public String name() {
            return element.name() + "[" + length + "]";
        }

        @Override
        public long size() {
            return element.size() * length;
        }

        @Override
        public long alignment() {
            return element.alignment();
        }
    }

    /** A struct or a union. */
    record Struct(Aggregate aggregate) implements CType {
        @Override
        public String name() {
            return aggregate.name;
        }

        @Override
        public long size() {
            return aggregate.size;
        }

        @Override
        public long alignment() {
            return aggregate.alignment;
        }
    }

    /** @param name empty if the header gives none */
    record Parameter(String name, CType type) {}

    record Function(CType result, List<Parameter> parameters, boolean isVariadic) implements CType {
        @Override
        public String name() {
            List<String> names =
                    parameters.stream().map(each -> each.type().name()).toList();
            return result.name() + " (" + String.join(", ", names) + (isVariadic ? ", ...)" : ")");
        }

        @Override
        public long size() {
            return 0;
        }

        /** Why a call cannot cross, in either direction; or empty. */
        String obstacle() {
            if (isVariadic) return "it takes a variable number of arguments";
            for (Parameter parameter : parameters) {
                if (parameter.type().size() == 0)
                    return "it takes a " + parameter.type().name() + " by value";
            }
            return result.size() == 0 && !(result instanceof Nothing) ? "it returns a " + result.name() : "";
        }

        /** How rules and messages name a parameter. */
        String label(int index) {
            String name = parameters.get(index).name();
            return name.isEmpty() ? Integer.toString(index + 1) : name;
        }
    }
}
