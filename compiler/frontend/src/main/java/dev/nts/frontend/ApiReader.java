package dev.nts.frontend;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.nts.diagnostics.Place;
import dev.nts.snapshot.ExportedApi;
import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Asks the checker for the types of what a module exports. */
final class ApiReader {
    // TypeScript's flags for types.
    private static final int UNDEFINED = 1 << 2;
    private static final int NULL = 1 << 3;
    private static final int VOID = 1 << 4;
    private static final int NUMBER_LITERAL = 1 << 11;
    private static final int NEVER = 1 << 18;
    private static final int BIGINT_LIKE = 1 << 7 | 1 << 12;
    private static final int OBJECT = 1 << 20;
    private static final int UNION = 1 << 27;
    private static final int INTERSECTION = 1 << 28;

    // And for symbols.
    private static final int IS_CLASS = 1 << 5;
    private static final int IS_ENUM = 1 << 7 | 1 << 8;
    private static final int IS_MODULE = 1 << 9;
    private static final int IS_CALLABLE = 1 << 4 | 1 << 13;
    private static final int IS_VALUE = 111_551;
    private static final int IS_ALIAS = 1 << 21;
    private static final int IS_OPTIONAL = 1 << 24;

    private static final int CALL = 0;
    private static final int CONSTRUCT = 1;

    /** A generic type can give rise to ever more types. Past this many, the rest are opaque. */
    private static final int MOST_SHAPES = 2000;

    private static final int DEEPEST = 40;

    private final Project project;
    private final TypeScriptProgram program;
    private final TypeReducer primitives;
    private final Map<String, ParsedFile> filesById = new HashMap<>();
    private final Map<Long, ExportedApi.Type> known = new HashMap<>();
    private final Map<String, ExportedApi.Shape> shapes = new TreeMap<>();
    private final Map<String, Map<String, Object>> enums = new TreeMap<>();
    private final Set<String> names = new HashSet<>();
    /** A named type's members are read after whatever led to it is known, since they may lead back there. */
    private final Deque<Runnable> unreadShapes = new ArrayDeque<>();

    private int depth;

    ApiReader(Project project, TypeScriptProgram program, List<ParsedFile> files) {
        this.project = project;
        this.program = program;
        primitives = new TypeReducer(program, false);
        files.forEach(file -> filesById.put(file.fileId(), file));
    }

    ExportedApi read() {
        List<ExportedApi.Member> members = new ArrayList<>();
        if (program.ask("getSymbolOfSourceFile", "file", project.entry()) instanceof JsonObject module) {
            for (JsonObject export : Json.objects(about("getExportsOfModule", module))) {
                JsonObject symbol = has(export, IS_ALIAS)
                        ? about("getAliasedSymbol", export).getAsJsonObject()
                        : export;
                if (has(symbol, IS_ENUM)) enums.put(nameOf(export), constantsOf(symbol));
                if (has(symbol, IS_VALUE))
                    members.add(
                            has(symbol, IS_CLASS)
                                    ? exportedClass(nameOf(export), symbol)
                                    : member(nameOf(export), symbol, true));
            }
        }
        while (!unreadShapes.isEmpty()) unreadShapes.remove().run();
        return new ExportedApi(members, shapes, enums);
    }

    private Map<String, Object> constantsOf(JsonObject enumeration) {
        Map<String, Object> constants = new LinkedHashMap<>();
        for (JsonObject member : Json.objects(
                program.ask("getPropertiesOfType", "type", typeOf(enumeration).get("id")))) {
            JsonObject type = typeOf(member);
            if (!(type.get("value") instanceof JsonPrimitive value)) continue;
            // A number that JSON cannot hold comes as its text.
            String text = value.getAsString();
            constants.put(nameOf(member), has(type, NUMBER_LITERAL) ? (Object) Double.valueOf(text) : text);
        }
        return constants;
    }

    private ExportedApi.Member exportedClass(String name, JsonObject symbol) {
        JsonObject type = typeOf(symbol);
        boolean isAbstract = declarationOf(symbol) instanceof Node node && node.has(Flag.ABSTRACT);
        List<ExportedApi.Signature> constructors = isAbstract ? List.of() : signatures(type, CONSTRUCT, name);
        return new ExportedApi.ExportedClass(
                name,
                sourceOf(symbol),
                constructors,
                members(type).stream()
                        .filter(member -> !member.name().equals("prototype"))
                        .toList());
    }

    /** @param isExport whether it cannot be assigned, and is a method if it holds a function */
    private ExportedApi.Member member(String name, JsonObject symbol, boolean isExport) {
        JsonObject type = typeOf(symbol);
        List<ExportedApi.Signature> overloads =
                isExport || has(symbol, IS_CALLABLE) ? signatures(type, CALL, name) : List.of();
        if (!overloads.isEmpty()) return new ExportedApi.Method(name, sourceOf(symbol), overloads);
        ExportedApi.Type held = convert(type, name);
        boolean isWritable = !isExport && !about("isReadonlySymbol", symbol).getAsBoolean();
        return new ExportedApi.Property(
                name, sourceOf(symbol), has(symbol, IS_OPTIONAL) ? optional(held, true) : held, isWritable);
    }

    private List<ExportedApi.Member> members(JsonObject type) {
        return Json.objects(program.ask("getPropertiesOfType", "type", type.get("id"))).stream()
                .filter(symbol -> !nameOf(symbol).startsWith("__") && !isHidden(declarationOf(symbol)))
                .map(symbol -> member(nameOf(symbol), symbol, false))
                .toList();
    }

    private static boolean isHidden(@Nullable Node declaration) {
        return declaration != null && (declaration.has(Flag.PRIVATE) || declaration.has(Flag.PROTECTED));
    }

    private List<ExportedApi.Signature> signatures(JsonObject type, int kind, String hint) {
        List<ExportedApi.Signature> found = new ArrayList<>();
        for (JsonObject signature :
                Json.objects(program.ask("getSignaturesOfType", "type", type.get("id"), "kind", kind))) {
            if (isHidden(nodeAt(signature.get("declaration")))) continue;
            List<JsonObject> parameters =
                    Json.objects(program.ask("getParametersOfSignature", "objectId", signature.get("id")));
            JsonObject result = program.ask("getReturnTypeOfSignature", "objectId", signature.get("id"))
                    .getAsJsonObject();
            found.add(new ExportedApi.Signature(
                    parameters.stream().map(symbol -> parameter(symbol, hint)).toList(),
                    convert(result, hint + "Result")));
        }
        return found;
    }

    private ExportedApi.Parameter parameter(JsonObject symbol, String hint) {
        Node node = declarationOf(symbol);
        String name = nameOf(symbol).startsWith("__") ? "options" : nameOf(symbol);
        ExportedApi.Type type = convert(typeOf(symbol), hint + capitalised(name));
        boolean isOptional = node != null && (node.has(Flag.OPTIONAL) || node.has(Role.INITIALIZER));
        boolean isRest = node != null && node.has(Flag.REST) && type instanceof ExportedApi.ListOf;
        return new ExportedApi.Parameter(name, type, isOptional, isRest, node == null);
    }

    private ExportedApi.Type convert(JsonObject type, String hint) {
        long id = type.get("id").getAsLong();
        ExportedApi.Type found = known.get(id);
        if (found != null) return found;
        // A type such as `type Tree = Tree[]` leads back to itself with no name on the way.
        known.put(id, ExportedApi.Simple.ANY);
        depth++;
        found = depth > DEEPEST ? ExportedApi.Simple.ANY : classify(type, hint);
        depth--;
        known.put(id, found);
        return found;
    }

    private ExportedApi.Type classify(JsonObject type, String hint) {
        if (has(type, UNDEFINED | VOID | NEVER)) return ExportedApi.Simple.VOID;
        if (has(type, BIGINT_LIKE)) return ExportedApi.Simple.BIGINT;
        if (has(type, UNION)) return union(type, hint);
        return switch (primitives.reduce(type)) {
            case NUMBER -> ExportedApi.Simple.NUMBER;
            case STRING -> ExportedApi.Simple.STRING;
            case BOOLEAN -> ExportedApi.Simple.BOOLEAN;
            default ->
                has(type, OBJECT | INTERSECTION) && !Json.flag(type, "isTupleType", false)
                        ? object(type, hint)
                        : ExportedApi.Simple.ANY;
        };
    }

    private ExportedApi.Type union(JsonObject type, String hint) {
        List<JsonObject> parts = Json.objects(program.ask("getTypesOfType", "objectId", type.get("id")));
        List<JsonObject> present = parts.stream()
                .filter(part -> !has(part, UNDEFINED | NULL | VOID))
                .toList();
        if (present.stream().filter(part -> has(part, OBJECT | INTERSECTION)).count() > 1)
            return ExportedApi.Simple.ANY;
        List<ExportedApi.Type> types =
                present.stream().map(part -> convert(part, hint)).distinct().toList();
        if (types.isEmpty() && parts.stream().noneMatch(part -> has(part, NULL))) return ExportedApi.Simple.VOID;
        if (types.size() != 1) return ExportedApi.Simple.ANY;
        return present.size() == parts.size()
                ? types.getFirst()
                : optional(types.getFirst(), parts.stream().anyMatch(part -> has(part, UNDEFINED | VOID)));
    }

    private static ExportedApi.Type optional(ExportedApi.Type type, boolean isUndefined) {
        return type instanceof ExportedApi.Optional || type == ExportedApi.Simple.ANY
                ? type
                : new ExportedApi.Optional(type, isUndefined);
    }

    private ExportedApi.Type object(JsonObject type, String hint) {
        JsonObject symbol =
                program.ask("getSymbolOfType", "objectId", type.get("id")) instanceof JsonObject found ? found : null;
        boolean isBuiltIn = symbol != null && !nameOf(symbol).startsWith("__") && isOfTheLanguage(symbol);
        if (symbol != null && isBuiltIn) return builtIn(type, nameOf(symbol), hint);
        List<JsonObject> indexes = Json.objects(program.ask("getIndexInfosOfType", "type", type.get("id")));
        // An enum has its names under its numbers too, but is wanted for its members.
        if (!indexes.isEmpty() && !(symbol != null && has(symbol, IS_ENUM)))
            return new ExportedApi.MapOf(convert(indexes.getFirst().getAsJsonObject("valueType"), hint + "Value"));
        if (names.size() >= MOST_SHAPES) return ExportedApi.Simple.ANY;
        JsonObject named = program.ask("getAliasSymbolOfType", "objectId", type.get("id")) instanceof JsonObject alias
                ? alias
                : symbol;
        boolean hasName = named != null
                && !nameOf(named).startsWith("__")
                && !has(named, IS_CALLABLE)
                // The name of a file's module is its path, in quotes.
                && !(has(named, IS_MODULE) && nameOf(named).startsWith("\""))
                && !nameOf(named).equals("default");
        String name = unique(named != null && hasName ? nameOf(named) : capitalised(hint));
        known.put(type.get("id").getAsLong(), new ExportedApi.Named(name));
        String doc = named != null && hasName ? docOf(named) : "";
        unreadShapes.add(() -> shapes.put(name, shape(type, name, symbol != null && has(symbol, IS_CLASS), doc)));
        return new ExportedApi.Named(name);
    }

    private ExportedApi.Shape shape(JsonObject type, String name, boolean isClass, String doc) {
        List<ExportedApi.Signature> calls = signatures(type, CALL, name);
        if (!calls.isEmpty())
            return new ExportedApi.Shape(
                    ExportedApi.Sort.FUNCTION,
                    doc,
                    List.of(new ExportedApi.Method("call", ExportedApi.Source.NONE, List.of(calls.getLast()))),
                    Set.of());
        List<ExportedApi.Member> members = members(type);
        if (isClass) return new ExportedApi.Shape(ExportedApi.Sort.CLASS, doc, members, brands(type));
        boolean isData = members.stream().allMatch(ExportedApi.Property.class::isInstance);
        return new ExportedApi.Shape(
                isData ? ExportedApi.Sort.DATA : ExportedApi.Sort.INTERFACE, doc, members, brands(type));
    }

    private Set<String> brands(JsonObject type) {
        return Json.objects(program.ask("getPropertiesOfType", "type", type.get("id"))).stream()
                .filter(symbol -> nameOf(symbol).startsWith("__#")
                        || (declarationOf(symbol) instanceof Node node && node.has(Flag.PRIVATE)))
                .map(symbol -> String.valueOf(placeOf(symbol.get("valueDeclaration"))))
                .collect(Collectors.toSet());
    }

    /** Declared by TypeScript's own libraries, by Node's, or for Java. */
    private boolean isOfTheLanguage(JsonObject symbol) {
        return Json.strings(symbol.get("declarations")).stream()
                .anyMatch(handle -> handle.matches("(?s).*(/lib\\.[\\w.]+\\.d\\.ts|/@types/node/.*|/nts-store/.*)"));
    }

    private ExportedApi.Type builtIn(JsonObject type, String name, String hint) {
        return switch (name) {
            case "Uint8Array" -> ExportedApi.Simple.BYTES;
            case "Array", "ReadonlyArray" -> new ExportedApi.ListOf(argument(type, hint + "Item"));
            case "Promise", "PromiseLike" -> new ExportedApi.PromiseOf(argument(type, hint));
            default -> new ExportedApi.BuiltIn(name);
        };
    }

    private ExportedApi.Type argument(JsonObject type, String hint) {
        return convert(
                Json.objects(program.ask("getTypeArguments", "type", type.get("id")))
                        .getFirst(),
                hint);
    }

    private String unique(String hint) {
        String name = hint;
        for (int n = 2; !names.add(name.toLowerCase(Locale.ROOT)); n++) name = hint + n;
        return name;
    }

    private static String capitalised(String name) {
        return name.isEmpty() ? name : Character.toUpperCase(name.charAt(0)) + name.substring(1);
    }

    private JsonElement about(String method, JsonObject symbol) {
        return program.ask(method, "symbol", symbol.get("reference"));
    }

    private JsonObject typeOf(JsonObject symbol) {
        return about("getTypeOfSymbol", symbol).getAsJsonObject();
    }

    private ExportedApi.Source sourceOf(JsonObject symbol) {
        boolean isInternal = Json.objects(about("getJsDocTags", symbol)).stream()
                .anyMatch(tag -> nameOf(tag).equals("internal"));
        return new ExportedApi.Source(docOf(symbol), placeOf(symbol.get("valueDeclaration")), isInternal);
    }

    private @Nullable Place placeOf(@Nullable JsonElement handle) {
        Node node = nodeAt(handle);
        if (handle == null || node == null) return null;
        ParsedFile file = filesById.get(handle.getAsString().split("\\.", 4)[2]);
        if (file == null || project.isInstalled(file.path())) return null;
        Node name = node.has(Role.NAME) ? node.child(Role.NAME) : node;
        return file.source().place(name.start(), name.end());
    }

    private String docOf(JsonObject symbol) {
        return about("getDocumentationComment", symbol) instanceof JsonPrimitive text ? text.getAsString() : "";
    }

    private @Nullable Node declarationOf(JsonObject symbol) {
        return nodeAt(symbol.get("valueDeclaration"));
    }

    private @Nullable Node nodeAt(@Nullable JsonElement handle) {
        if (handle == null || handle.isJsonNull()) return null;
        String[] parts = handle.getAsString().split("\\.", 4);
        ParsedFile file = filesById.get(parts[2]);
        return file == null ? null : file.node(Integer.parseInt(parts[0]));
    }

    private static String nameOf(JsonObject symbol) {
        return symbol.get("name").getAsString();
    }

    private static boolean has(JsonObject typeOrSymbol, int flags) {
        return (typeOrSymbol.get("flags").getAsInt() & flags) != 0;
    }
}
