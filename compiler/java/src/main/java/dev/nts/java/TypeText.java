package dev.nts.java;

import static java.lang.classfile.ClassFile.ACC_VARARGS;

import java.lang.classfile.Signature;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Spells Java's types in TypeScript. What may be passed for a type is more than what a value of it turns out to be. */
final class TypeText {
    private static final Map<String, String> PLAIN = Map.ofEntries(
            Map.entry("java.lang.String", "string"),
            Map.entry("java.lang.Character", "string"),
            Map.entry("java.lang.Boolean", "boolean"),
            Map.entry("java.lang.Long", "bigint"),
            Map.entry("java.lang.Integer", "number"),
            Map.entry("java.lang.Short", "number"),
            Map.entry("java.lang.Byte", "number"),
            Map.entry("java.lang.Float", "number"),
            Map.entry("java.lang.Double", "number"),
            Map.entry("java.lang.Void", "void"));

    /** The supertypes of those, and the primitives that they may therefore be. */
    private static final Map<String, String> PRIMITIVE_TOO = Map.of(
            "java.lang.CharSequence", "string",
            "java.lang.Number", "number | bigint",
            "java.lang.Comparable", "string | number | bigint | boolean",
            "java.io.Serializable", "string | number | bigint | boolean");

    private static final Set<String> LISTS = Set.of("java.util.List", "java.util.Collection", "java.lang.Iterable");

    private final Hierarchy hierarchy;
    private final Consumer<JavaType> mention;
    private final Set<String> variables;

    /** @param variables the type variables that are in scope */
    TypeText(Hierarchy hierarchy, Consumer<JavaType> mention, Set<String> variables) {
        this.hierarchy = hierarchy;
        this.mention = mention;
        this.variables = variables;
    }

    TypeText with(List<String> more) {
        return new TypeText(
                hierarchy,
                mention,
                Stream.concat(variables.stream(), more.stream()).collect(Collectors.toSet()));
    }

    static String parameters(List<String> names, String suffix) {
        return names.isEmpty()
                ? ""
                : names.stream().map(name -> name + suffix).collect(Collectors.joining(", ", "<", ">"));
    }

    /** What a package's module is imported as. No Java package has a name that would give the same. */
    static String aliasOf(String packageName) {
        return "$" + packageName.replace('.', '$');
    }

    /** A value that Java gives. One that is not annotated is taken not to be null, as Kotlin takes it. */
    String given(Signature type, Nullness nullness) {
        String text = given(type, "unknown");
        return nullness == Nullness.NULLABLE ? text + " | null" : text;
    }

    private String given(Signature type, String forObject) {
        return switch (type) {
            case Signature.BaseTypeSig base -> primitive(base.baseType());
            case Signature.TypeVarSig variable ->
                variables.contains(variable.identifier()) ? variable.identifier() : forObject;
            case Signature.ArrayTypeSig array ->
                isBytes(array) ? "globalThis.Uint8Array" : grouped(given(array.componentSignature(), forObject)) + "[]";
            case Signature.ClassTypeSig named -> {
                String name = JavaType.nameOf(named);
                if (PLAIN.containsKey(name)) yield Objects.requireNonNull(PLAIN.get(name));
                if (name.equals(JavaType.OBJECT)) yield forObject;
                yield reference(named, "") + (PRIMITIVE_TOO.containsKey(name) ? " | " + PRIMITIVE_TOO.get(name) : "");
            }
        };
    }

    /** A value that Java takes. */
    String taken(Signature type, Nullness nullness, boolean allowsFunction) {
        String text = taken(type, allowsFunction);
        boolean takesNull = nullness == Nullness.NULLABLE
                || (nullness == Nullness.UNKNOWN && !(type instanceof Signature.TypeVarSig));
        return takesNull && !(type instanceof Signature.BaseTypeSig) && !text.equals("unknown")
                ? text + " | null"
                : text;
    }

    private String taken(Signature type, boolean allowsFunction) {
        String plain = given(type, "unknown");
        if (plain.equals("bigint")) return "bigint | number";
        if (type instanceof Signature.ArrayTypeSig array) return takenArray(array, allowsFunction);
        if (!(type instanceof Signature.ClassTypeSig named)) return plain;
        String name = JavaType.nameOf(named);
        if (name.equals("java.math.BigInteger")) return plain + " | bigint";
        if (LISTS.contains(name))
            return plain + " | readonly "
                    + grouped(
                            named.typeArgs().isEmpty()
                                    ? "any"
                                    : argument(named.typeArgs().getFirst())) + "[]";
        JavaType found = declared(named);
        if (found == null || !found.isInterface() || PRIMITIVE_TOO.containsKey(name)) return plain;
        List<JavaMember> required = hierarchy.requiredBy(found);
        if (hasImplementation(found))
            plain = withoutRequired(plain, found) + " | " + reference(named, ".Implementation");
        if (!allowsFunction || required.size() != 1) return plain;
        if (looksLikeFunction(found)
                && named.typeArgs().size() == found.typeParameters().size()) {
            String arguments = named.typeArgs().stream().map(this::argument).collect(Collectors.joining(", "));
            plain = "globalThis.NoInfer<" + plain + "> | { readonly " + argumentsMark(found) + ": [" + arguments
                    + "] }";
        }
        return plain + " | (" + function(required.getFirst().inherited(name, Signatures.bind(found, named)), " => ")
                + ")";
    }

    /**
     * Every function has the methods call and apply, from which TypeScript would infer that a closure's result is
     * unknown. Such an interface has its type arguments inferred from a mark instead, which exists only as a type.
     */
    boolean looksLikeFunction(JavaType type) {
        if (!type.isInterface() || type.typeParameters().isEmpty()) return false;
        List<JavaMember> required = hierarchy.requiredBy(type);
        return required.size() == 1
                && Set.of("call", "apply", "bind").contains(required.getFirst().name());
    }

    /** An object literal's method gets its parameters' types only if one member of a union has that method. */
    private String withoutRequired(String text, JavaType type) {
        Set<String> required = hierarchy.requiredBy(type).stream()
                .map(JavaMember::name)
                .collect(Collectors.toCollection(TreeSet::new));
        // Type arguments are not inferred through Omit, and with nothing left it would fit any value.
        if (!type.typeParameters().isEmpty()
                || required.isEmpty()
                || required.containsAll(hierarchy.methodsOf(type).keySet())) return text;
        return "globalThis.Omit<" + text + ", "
                + required.stream().map(name -> '"' + name + '"').collect(Collectors.joining(" | ")) + ">";
    }

    static String argumentsMark(JavaType type) {
        return aliasOf(type.name()) + "$arguments";
    }

    private String takenArray(Signature.ArrayTypeSig array, boolean allowsFunction) {
        if (isBytes(array)) return "globalThis.Uint8Array | globalThis.Int8Array | readonly number[]";
        String element = taken(array.componentSignature(), allowsFunction);
        return array.componentSignature() instanceof Signature.BaseTypeSig base
                        && base.baseType() != 'C'
                        && base.baseType() != 'Z'
                ? "globalThis.ArrayLike<" + element + ">"
                : "readonly " + grouped(element) + "[]";
    }

    /** Whether the interface has more than an implementation must supply, and so a second type with only that. */
    boolean hasImplementation(JavaType type) {
        int all =
                hierarchy.methodsOf(type).values().stream().mapToInt(List::size).sum();
        boolean hasProtocol = Protocols.NAMES.stream().anyMatch(name -> hierarchy.isSubtype(type.name(), name));
        return hasProtocol || all > hierarchy.requiredBy(type).size();
    }

    /** A method as TypeScript implements it, and Java calls it. */
    String function(JavaMember method, String arrow) {
        String parameters = IntStream.range(0, method.parameters().size())
                .mapToObj(i -> nameOf(method, i) + ": "
                        + given(method.parameters().get(i).type(), "any")
                        + (method.parameters().get(i).nullness() == Nullness.NULLABLE ? " | null" : ""))
                .collect(Collectors.joining(", "));
        return "(" + parameters + ")" + arrow + taken(method.result(), method.resultNullness(), false);
    }

    /** The parameters of a method as TypeScript calls it. */
    String parametersOf(JavaMember method) {
        StringJoiner text = new StringJoiner(", ", "(", ")");
        for (int i = 0; i < method.parameters().size(); i++) {
            JavaMember.Parameter parameter = method.parameters().get(i);
            if (method.is(ACC_VARARGS)
                    && i == method.parameters().size() - 1
                    && parameter.type() instanceof Signature.ArrayTypeSig rest) {
                text.add("..." + nameOf(method, i) + ": " + grouped(taken(rest.componentSignature(), true)) + "[]");
            } else {
                text.add(nameOf(method, i) + ": " + taken(parameter.type(), parameter.nullness(), true));
            }
        }
        return text.toString();
    }

    private static String nameOf(JavaMember method, int index) {
        String name = method.parameters().get(index).name();
        return Identifiers.isBindable(name) ? name : "p" + index;
    }

    /** The class itself, even if its values are primitives to TypeScript. */
    String reference(Signature.ClassTypeSig type, String member) {
        JavaType found = declared(type);
        if (found == null) return "object";
        mention.accept(found);
        String arguments = type.typeArgs().size() != found.typeParameters().size()
                ? ""
                : parameters(type.typeArgs().stream().map(this::argument).toList(), "");
        return aliasOf(found.packageName()) + "." + pathOf(found) + member + arguments;
    }

    private String pathOf(JavaType type) {
        return type.outer().isEmpty()
                ? type.simpleName()
                : pathOf(hierarchy.classPath.get(type.outer())) + "." + type.simpleName();
    }

    private @Nullable JavaType declared(Signature.ClassTypeSig type) {
        return hierarchy
                .classPath
                .find(JavaType.nameOf(type))
                .filter(hierarchy.classPath::isPublic)
                .filter(found -> Identifiers.canNameClass(pathOf(found)))
                .orElse(null);
    }

    private String argument(Signature.TypeArg argument) {
        return given(Signatures.boundOf(argument), "any");
    }

    private static boolean isBytes(Signature.ArrayTypeSig array) {
        return array.componentSignature() instanceof Signature.BaseTypeSig base && base.baseType() == 'B';
    }

    private static String grouped(String type) {
        return type.contains(" ") ? "(" + type + ")" : type;
    }

    private static String primitive(char code) {
        return switch (code) {
            case 'V' -> "void";
            case 'Z' -> "boolean";
            case 'C' -> "string";
            case 'J' -> "bigint";
            default -> "number";
        };
    }
}
