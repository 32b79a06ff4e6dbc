package dev.nts.frontend;

import dev.nts.diagnostics.DiagnosticException;
import dev.nts.diagnostics.SourceText;
import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import dev.nts.snapshot.Trivia;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Makes the snapshot's nodes from a tree in the wire format, without recursion. */
final class TreeDecoder {
    private static final int REPARSED = 1 << 3;
    private static final int JAVASCRIPT_FILE = 1 << 16;
    private static final Set<Kind> DOCUMENTED = EnumSet.of(
            Kind.FUNCTION_DECLARATION,
            Kind.FUNCTION_EXPRESSION,
            Kind.ARROW_FUNCTION,
            Kind.CLASS_DECLARATION,
            Kind.CLASS_EXPRESSION,
            Kind.INTERFACE_DECLARATION,
            Kind.CONSTRUCTOR,
            Kind.METHOD_DECLARATION,
            Kind.GET_ACCESSOR,
            Kind.SET_ACCESSOR,
            Kind.PROPERTY_DECLARATION,
            Kind.PROPERTY_ASSIGNMENT,
            Kind.SHORTHAND_PROPERTY_ASSIGNMENT,
            Kind.VARIABLE_STATEMENT,
            Kind.VARIABLE_DECLARATION,
            Kind.EXPRESSION_STATEMENT,
            Kind.RETURN_STATEMENT);

    private static final Set<Kind> UNOPENED =
            EnumSet.of(Kind.OTHER_TYPE, Kind.TUPLE_TYPE, Kind.CONSTRUCTOR_TYPE, Kind.TEMPLATE_LITERAL_TYPE);

    private record Pending(Node node, int index, NestingLimit depth) {}

    private final WireTree tree;
    private final SourceText source;
    private final NodeDetails details;
    private final Map<Node, Integer> indices = new IdentityHashMap<>();
    private final Deque<Pending> pending = new ArrayDeque<>();

    private TreeDecoder(WireTree tree, String name) {
        this.tree = tree;
        this.source = new SourceText(name, tree.text(WireTree.ROOT));
        this.details = new NodeDetails(tree, source.text());
    }

    static ParsedFile decode(WireTree tree, Path path, String name) {
        var decoder = new TreeDecoder(tree, name);
        decoder.create(WireTree.ROOT, NestingLimit.TOP);
        while (!decoder.pending.isEmpty()) decoder.addChildren(decoder.pending.pop());
        return new ParsedFile(path, decoder.source, tree, decoder.indices);
    }

    private Node create(int index, NestingLimit depth) {
        Kind kind = kindOf(index);
        int position = Math.max(0, tree.position(index));
        int end = Math.max(position, tree.end(index));
        Trivia trivia = Trivia.scan(source.text(), position);
        int start = kind == Kind.JSX_TEXT ? position : Math.min(trivia.end(), end);
        var node = new Node(kind, start, end);
        if (depth.isExceeded(UNOPENED.contains(kind) ? tree.levelsBelow(index) : 0)) {
            throw new DiagnosticException(NestingLimit.exceeded(source.place(node.start(), node.start())));
        }
        if (DOCUMENTED.contains(kind)) node.setDocComment(source.text().substring(trivia.docStart(), trivia.docEnd()));
        details.copy(index, node);
        indices.put(node, index);
        if (!kind.roles().isEmpty()) pending.push(new Pending(node, index, depth));
        return node;
    }

    private Kind kindOf(int index) {
        Kind kind = tree.kind(index).kind();
        if (kind == Kind.BINDING_ELEMENT && tree.childMask(index) == 0) return Kind.OMITTED_EXPRESSION;
        return kind == null ? Kind.OTHER_TYPE : kind;
    }

    private void addChildren(Pending parent) {
        int present = parent.node().is(Kind.SOURCE_FILE) ? 1 : tree.childMask(parent.index());
        Iterator<Integer> children = tree.children(parent.index()).iterator();
        List<WireKind.Child> slots = tree.kind(parent.index()).children();
        for (int slot = 0; slot < slots.size(); slot++) {
            if ((present & (1 << slot)) == 0) continue;
            Role role = slots.get(slot).role();
            int child = children.next();
            // A function's @type in JSDoc makes a signature, which is a child with no slot of its own.
            boolean mayFollowSignature =
                    role == Role.BODY || (role == null && parent.node().is(Kind.ARROW_FUNCTION));
            if (mayFollowSignature && writtenNodes(child).isEmpty()) child = children.next();
            List<Integer> written = writtenNodes(child);
            if (role == null || role == Role.DECORATORS) written.forEach(token -> absorb(parent.node(), token));
            if (role != null) setChildren(parent, role, written);
        }
    }

    private void setChildren(Pending parent, Role role, List<Integer> written) {
        NestingLimit depth = parent.depth().below(parent.node().kind(), role);
        List<Node> nodes = new ArrayList<>();
        for (int child : written) {
            if (role != Role.DECORATORS || kindOf(child) == Kind.DECORATOR) nodes.add(create(child, depth));
        }
        parent.node().setChildren(role, nodes);
    }

    /** The node, or the elements of the list, less what TypeScript made up from JSDoc. */
    private List<Integer> writtenNodes(int index) {
        List<Integer> nodes = tree.isList(index) ? tree.children(index) : List.of(index);
        if ((tree.flags(WireTree.ROOT) & JAVASCRIPT_FILE) == 0) return nodes;
        List<Integer> written = new ArrayList<>(nodes);
        written.removeIf(node -> (tree.flags(node) & REPARSED) != 0);
        return written;
    }

    /** Records a modifier or a token on its parent. */
    private void absorb(Node parent, int token) {
        Flag flag = tree.kind(token).flag();
        if (parent.is(Kind.BINARY_EXPRESSION)) {
            details.copyBinaryOperator(token, parent);
        } else if (flag != null && !parent.is(Kind.CONDITIONAL_EXPRESSION)) {
            parent.addFlag(flag);
        }
    }
}
