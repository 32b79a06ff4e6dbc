package dev.nts.frontend;

import com.google.gson.JsonElement;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Member;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Attaches to the library's nodes what each dot names, and the types that pick a buffer or a primitive. */
final class LibraryFacts {
    private final TypeScriptProgram program;
    private final TypeReducer types;
    private final Map<String, ParsedFile> filesById = new HashMap<>();

    LibraryFacts(TypeScriptProgram program, List<ParsedFile> files) {
        this.program = program;
        this.types = new TypeReducer(program, true);
        files.forEach(file -> filesById.put(file.fileId(), file));
    }

    void attach(ParsedFile file) {
        Set<Node> typed = new LinkedHashSet<>();
        List<Node> accesses = new ArrayList<>();
        file.root().walk(node -> {
            switch (node.kind()) {
                case CALL_EXPRESSION -> typed.add(node);
                case ELEMENT_ACCESS_EXPRESSION -> typed.addAll(List.of(node, node.child(Role.EXPRESSION)));
                case PROPERTY_ACCESS_EXPRESSION -> {
                    typed.add(node);
                    if (node.child(Role.NAME).text().equals("length")) typed.add(node.child(Role.EXPRESSION));
                    accesses.add(node);
                }
                default -> {}
            }
        });
        types.attach(file, List.copyOf(typed));
        attachMembers(file, accesses);
    }

    private void attachMembers(ParsedFile file, List<Node> accesses) {
        List<Node> names =
                accesses.stream().map(access -> access.child(Role.NAME)).toList();
        List<JsonElement> symbols =
                Json.elements(program.ask("getSymbolsAtLocations", "locations", file.handles(names)));
        for (int i = 0; i < accesses.size(); i++) {
            Member member = memberOf(symbols.get(i));
            if (member != null) accesses.get(i).setMember(member);
        }
    }

    private @Nullable Member memberOf(JsonElement symbol) {
        if (symbol.isJsonNull()) return null;
        List<String> handles = Json.strings(symbol.getAsJsonObject().get("declarations"));
        // A member of a union has a declaration in each of its structs, and so is no one struct's.
        List<@Nullable Member> members =
                handles.stream().map(this::memberAt).distinct().toList();
        return members.size() == 1 ? members.getFirst() : null;
    }

    private @Nullable Member memberAt(String handle) {
        Node declaration = nodeAt(handle);
        Node owner = declaration == null ? null : declaration.parent();
        if (declaration == null || owner == null || declaration.role() != Role.MEMBERS) return null;
        boolean isMethod = declaration.is(Kind.METHOD_DECLARATION) || declaration.is(Kind.METHOD_SIGNATURE);
        return owner.has(Role.NAME) ? new Member(owner.child(Role.NAME).text(), isMethod) : null;
    }

    /** A handle in an answer reads "index.kind.#file.path". */
    private @Nullable Node nodeAt(String handle) {
        String[] parts = handle.split("\\.", 4);
        ParsedFile file = filesById.get(parts[2]);
        return file == null ? null : file.node(Integer.parseInt(parts[0]));
    }
}
