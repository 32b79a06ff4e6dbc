package dev.nts.bind.c;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A node of the tree that {@code clang -ast-dump=json} prints.
 *
 * @param attributes those of a nested object have dotted names, such as {@code type.qualType}
 * @param file where a declaration is, or the macro that made it was used
 * @param start the offset of its first byte in that file
 * @param end the offset of its last token
 */
record AstNode(Map<String, String> attributes, List<AstNode> inner, String file, int start, int end) {
    String get(String attribute) {
        return attributes.getOrDefault(attribute, "");
    }

    boolean has(String flag) {
        return get(flag).equals("true");
    }

    String kind() {
        return get("kind");
    }

    String name() {
        return get("name");
    }

    boolean is(String kind) {
        return kind().equals(kind);
    }

    List<AstNode> all(String kind) {
        return inner.stream().filter(node -> node.is(kind)).toList();
    }

    /** The first of this kind, at any depth. */
    Optional<AstNode> find(String kind) {
        if (is(kind)) return Optional.of(this);
        return inner.stream().flatMap(node -> node.find(kind).stream()).findFirst();
    }

    /** The first paragraph of its doc comment. */
    String comment() {
        return all("FullComment").stream()
                .flatMap(comment -> comment.find("ParagraphComment").stream())
                .flatMap(paragraph -> paragraph.all("TextComment").stream())
                .map(text -> text.get("text"))
                .reduce("", String::concat)
                .replaceAll("\\s+", " ")
                .strip();
    }
}
