package dev.nts.frontend;

import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.SourceText;
import dev.nts.snapshot.Node;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A decoded syntax tree that still knows what the server calls its nodes. */
final class ParsedFile {
    private final Path path;
    private SourceText source;
    private final String fileId;
    private final Map<Node, Integer> indices;
    private final @Nullable Node[] nodes;
    private @Nullable List<Diagnostic> syntaxErrors;

    ParsedFile(Path path, SourceText source, WireTree tree, Map<Node, Integer> indices) {
        this.path = path;
        this.source = source;
        this.fileId = tree.fileId();
        this.indices = indices;
        this.nodes = new Node[tree.size()];
        indices.forEach((node, index) -> nodes[index] = node);
    }

    /** The same nodes, named as in another parse of the same text. */
    ParsedFile in(WireTree otherTree) {
        return new ParsedFile(path, source, otherTree, indices);
    }

    /** This tree as that of the original of a respelled text, which no program has and so none can be asked about. */
    ParsedFile reparsed(SourceText original, List<Diagnostic> errors) {
        source = original;
        syntaxErrors = errors;
        return this;
    }

    /** Present if it was {@link #reparsed}. */
    Optional<List<Diagnostic>> ownSyntaxErrors() {
        return Optional.ofNullable(syntaxErrors);
    }

    Path path() {
        return path;
    }

    SourceText source() {
        return source;
    }

    Node root() {
        return Objects.requireNonNull(nodes[WireTree.ROOT]);
    }

    String fileId() {
        return fileId;
    }

    /** Whether the server has the node, which it does not if we made it. */
    boolean isKnown(Node node) {
        return indices.containsKey(node);
    }

    List<String> handles(List<Node> wanted) {
        return wanted.stream().map(node -> indices.get(node) + "." + fileId).toList();
    }

    /** Null for syntax that the snapshot leaves out. */
    @Nullable
    Node node(int index) {
        return nodes[index];
    }
}
