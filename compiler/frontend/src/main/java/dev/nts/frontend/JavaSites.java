package dev.nts.frontend;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import dev.nts.snapshot.Flag;
import dev.nts.snapshot.JavaFact;
import dev.nts.snapshot.JavaUse;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Asks the checker which calls and property reads of a program are of Java members, and notes that on their nodes. */
final class JavaSites {
    /** TypeScript's flag for that type. */
    private static final int ANY = 1;

    private final TypeScriptProgram program;
    private final JavaPlatform platform;
    private final JavaTags tags;
    private final Map<JavaUse.Call, Integer> calls = new LinkedHashMap<>();
    private final List<Diagnostic> errors = new ArrayList<>();

    JavaSites(TypeScriptProgram program, JavaPlatform platform, JavaTags tags) {
        this.program = program;
        this.platform = platform;
        this.tags = tags;
    }

    /** @throws DiagnosticException if a call is ambiguous */
    List<JavaUse.Call> attach(List<ParsedFile> files) {
        for (ParsedFile file : files) {
            List<Node> invocations = new ArrayList<>();
            List<Node> reads = new ArrayList<>();
            file.root().walk(node -> {
                // What JSX was rewritten to has no place in the checker's tree.
                if (!file.isKnown(node) || node.has(Flag.AMBIENT)) return;
                if (node.is(Kind.CALL_EXPRESSION) || node.is(Kind.NEW_EXPRESSION)) invocations.add(node);
                if (node.is(Kind.PROPERTY_ACCESS_EXPRESSION) && !node.has(Flag.OPTIONAL_CHAIN)) reads.add(node);
            });
            attachCalls(file, invocations);
            attachReads(file, reads);
        }
        DiagnosticException.throwIfAny(errors);
        return List.copyOf(calls.keySet());
    }

    private void attachCalls(ParsedFile file, List<Node> nodes) {
        List<JsonElement> signatures = program.askEach("getResolvedSignature", "location", file.handles(nodes));
        for (int i = 0; i < nodes.size(); i++) {
            List<String> tag = signatures.get(i) instanceof JsonObject signature
                    ? tags.at(signature.get("declaration"))
                    : List.of();
            if (tag.isEmpty() || !tag.getFirst().equals("@javaMethod")) continue;
            if (hasUntypedArgument(file, nodes.get(i))) continue;
            var call = new JavaUse.Call(tag.get(1), tag.get(2), tag.subList(3, tag.size()));
            refuseIfAmbiguous(file, nodes.get(i), call);
            nodes.get(i)
                    .setJavaFact(new JavaFact(JavaFact.Sort.CALL, calls.computeIfAbsent(call, _ -> calls.size()), ""));
        }
    }

    /** The checker's choice for `any` is only the most lenient overload. */
    private boolean hasUntypedArgument(ParsedFile file, Node call) {
        List<Node> arguments =
                call.list(Role.ARGUMENTS).stream().filter(file::isKnown).toList();
        return Json.elements(program.ask("getTypeAtLocations", "locations", file.handles(arguments))).stream()
                .anyMatch(type ->
                        type instanceof JsonObject known && (known.get("flags").getAsInt() & ANY) != 0);
    }

    /** The checker takes the first overload that fits, where Java would refuse to guess. */
    private void refuseIfAmbiguous(ParsedFile file, Node node, JavaUse.Call call) {
        List<Node> arguments = node.list(Role.ARGUMENTS);
        Set<Integer> nulls = IntStream.range(0, arguments.size())
                .filter(i -> arguments.get(i).is(Kind.NULL_KEYWORD))
                .boxed()
                .collect(Collectors.toSet());
        List<String> rivals = nulls.isEmpty() ? List.of() : platform.rivals(call, nulls);
        if (rivals.isEmpty()) return;
        errors.add(JavaImports.error(
                file,
                node,
                "this call is ambiguous: it could be " + String.join(" or ", rivals),
                "give null a type, as in `null as string | null`"));
    }

    private void attachReads(ParsedFile file, List<Node> nodes) {
        List<Node> names = nodes.stream().map(node -> node.child(Role.NAME)).toList();
        List<JsonElement> symbols =
                Json.elements(program.ask("getSymbolsAtLocations", "locations", file.handles(names)));
        for (int i = 0; i < nodes.size(); i++) {
            List<String> tag =
                    symbols.get(i) instanceof JsonObject symbol ? tags.at(symbol.get("valueDeclaration")) : List.of();
            if (!tag.isEmpty() && tag.getFirst().equals("@javaField"))
                nodes.get(i).setJavaFact(factOf(nodes.get(i), tag));
        }
    }

    private static JavaFact factOf(Node read, List<String> tag) {
        if (tag.size() < 5 || !isDottedName(read))
            return new JavaFact(JavaFact.Sort.FIELD, 0, tag.get(1) + "." + tag.get(2));
        if (tag.get(3).equals("number")) return new JavaFact(JavaFact.Sort.NUMBER, 0, tag.get(4));
        return new JavaFact(JavaFact.Sort.STRING, 0, URLDecoder.decode(tag.get(4), UTF_8));
    }

    /** Such a receiver can be left unevaluated. */
    private static boolean isDottedName(Node node) {
        return node.is(Kind.IDENTIFIER)
                || (node.is(Kind.PROPERTY_ACCESS_EXPRESSION) && isDottedName(node.child(Role.EXPRESSION)));
    }
}
