package dev.nts.frontend;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.nts.snapshot.Flag;
import dev.nts.snapshot.JavaFact;
import dev.nts.snapshot.JavaUse;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Finds the program's classes that extend Java classes or implement Java interfaces, directly or through each other. */
final class JavaHeirs {
    /** What a class or an interface has from Java. */
    private static final class Ancestry {
        String superclass = "";
        final Set<String> interfaces = new LinkedHashSet<>();
        final Map<String, JavaUse.Arity> methods = new TreeMap<>();
    }

    private record Declaration(ParsedFile file, Node node) {}

    private final TypeScriptProgram program;
    private final JavaTags tags;
    private final Map<String, ParsedFile> filesById = new HashMap<>();
    private final Map<Node, Ancestry> known = new HashMap<>();
    private final List<JavaUse.Heir> heirs = new ArrayList<>();

    JavaHeirs(TypeScriptProgram program, JavaTags tags) {
        this.program = program;
        this.tags = tags;
    }

    List<JavaUse.Heir> attach(List<ParsedFile> files) {
        files.forEach(file -> filesById.put(file.fileId(), file));
        for (ParsedFile file : files) {
            file.root().walk(node -> {
                boolean isClass = node.is(Kind.CLASS_DECLARATION) || node.is(Kind.CLASS_EXPRESSION);
                if (isClass && !node.has(Flag.AMBIENT)) attach(new Declaration(file, node));
            });
        }
        return heirs;
    }

    private void attach(Declaration type) {
        Ancestry ancestry = ancestryOf(type);
        Node node = type.node();
        if (!ancestry.superclass.isEmpty()) {
            node.setJavaFact(new JavaFact(JavaFact.Sort.HEIR, heirs.size(), ""));
            List<String> supertypes = Stream.concat(Stream.of(ancestry.superclass), ancestry.interfaces.stream())
                    .distinct()
                    .toList();
            String name = node.has(Role.NAME) ? node.child(Role.NAME).text() : "Anonymous";
            heirs.add(new JavaUse.Heir(
                    name,
                    type.file().source().file(),
                    node.start(),
                    node.has(Flag.ABSTRACT),
                    supertypes,
                    ancestry.methods));
        } else if (!ancestry.interfaces.isEmpty()) {
            node.setJavaFact(new JavaFact(JavaFact.Sort.IMPLEMENTATION, 0, String.join(" ", ancestry.interfaces)));
        }
    }

    private Ancestry ancestryOf(Declaration type) {
        Ancestry ancestry = known.get(type.node());
        if (ancestry != null) return ancestry;
        ancestry = new Ancestry();
        known.put(type.node(), ancestry);
        for (Node member : type.node().list(Role.MEMBERS)) {
            if (definesMethod(member) && !member.has(Flag.STATIC))
                ancestry.methods.put(member.child(Role.NAME).text(), arityOf(member));
        }
        for (Node clause : type.node().list(Role.HERITAGE_CLAUSES)) {
            boolean isExtended = !clause.has(Flag.IMPLEMENTS) && !type.node().is(Kind.INTERFACE_DECLARATION);
            for (String handle : type.file().handles(clause.list(Role.TYPES)))
                inherit(ancestry, declarationsAt(handle), isExtended);
        }
        return ancestry;
    }

    /** A field counts if it is given a function. */
    private static boolean definesMethod(Node member) {
        Node value = member.optional(Role.INITIALIZER);
        return member.is(Kind.METHOD_DECLARATION)
                ? member.has(Role.BODY)
                : value != null && (value.is(Kind.ARROW_FUNCTION) || value.is(Kind.FUNCTION_EXPRESSION));
    }

    private static JavaUse.Arity arityOf(Node member) {
        Node function = member.is(Kind.METHOD_DECLARATION) ? member : member.child(Role.INITIALIZER);
        List<Node> parameters = function.list(Role.PARAMETERS);
        long required = parameters.stream()
                .filter(each -> !each.has(Flag.OPTIONAL) && !each.has(Flag.REST) && !each.has(Role.INITIALIZER))
                .count();
        boolean takesRest = parameters.stream().anyMatch(each -> each.has(Flag.REST));
        return new JavaUse.Arity((int) required, takesRest ? Integer.MAX_VALUE : parameters.size());
    }

    private List<JsonElement> declarationsAt(String handle) {
        JsonElement type = program.ask("getTypeAtLocation", "location", handle)
                .getAsJsonObject()
                .get("id");
        return program.ask("getSymbolOfType", "objectId", type) instanceof JsonObject symbol
                ? Json.elements(symbol.get("declarations"))
                : List.of();
    }

    private void inherit(Ancestry ancestry, List<JsonElement> declarations, boolean isExtended) {
        for (JsonElement handle : declarations) {
            List<String> tag = tags.at(handle);
            if (!tag.isEmpty() && isExtended) ancestry.superclass = tag.get(1);
            else if (!tag.isEmpty() && tag.getFirst().equals("@javaInterface")) ancestry.interfaces.add(tag.get(1));
            String[] parts = handle.getAsString().split("\\.", 4);
            ParsedFile file = filesById.get(parts[2]);
            Node node = file == null ? null : file.node(Integer.parseInt(parts[0]));
            if (file == null || node == null) continue;
            Ancestry parent = ancestryOf(new Declaration(file, node));
            ancestry.interfaces.addAll(parent.interfaces);
            Map<String, JavaUse.Arity> own = ancestry.methods;
            if (isExtended) parent.methods.forEach((name, arity) -> own.merge(name, arity, JavaUse.Arity::or));
            if (isExtended && !parent.superclass.isEmpty()) ancestry.superclass = parent.superclass;
        }
    }
}
