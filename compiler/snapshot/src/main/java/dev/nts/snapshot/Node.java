package dev.nts.snapshot;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A node of a syntax tree, compared by identity. Only the makers of snapshots call its setters. */
public final class Node {
    private final Kind kind;
    private final int start;
    private final int end;
    private final List<List<Node>> childrenByRole;
    private final Set<Flag> flags = EnumSet.noneOf(Flag.class);
    private @Nullable Node parent;
    private @Nullable Role role;
    private String text = "";
    private String rawText = "";
    private String docComment = "";
    private @Nullable Operator operator;
    private TypeFact type = TypeFact.OTHER;
    private @Nullable Member member;
    private @Nullable EnumValue enumValue;
    private @Nullable JavaFact javaFact;

    public Node(Kind kind, int start, int end) {
        this.kind = kind;
        this.start = start;
        this.end = end;
        int roles = kind.roles().size();
        this.childrenByRole = roles == 0 ? List.of() : new ArrayList<>(Collections.nCopies(roles, List.of()));
    }

    public Kind kind() {
        return kind;
    }

    public boolean is(Kind other) {
        return kind == other;
    }

    /** The offset of the first token, in UTF-16 units. */
    public int start() {
        return start;
    }

    public int end() {
        return end;
    }

    /** Null for a source file. */
    public @Nullable Node parent() {
        return parent;
    }

    /** What this node is to its parent. */
    public @Nullable Role role() {
        return role;
    }

    /** A child that must be there. */
    public Node child(Role wanted) {
        Node child = optional(wanted);
        if (child == null) throw new IllegalStateException(this + " has no " + wanted);
        return child;
    }

    public @Nullable Node optional(Role wanted) {
        List<Node> found = list(wanted);
        return found.isEmpty() ? null : found.getFirst();
    }

    public boolean has(Role wanted) {
        return !list(wanted).isEmpty();
    }

    /** Empty when the list is absent, or when this kind has no such role. */
    public List<Node> list(Role wanted) {
        int index = kind.roles().indexOf(wanted);
        return index < 0 ? List.of() : childrenByRole.get(index);
    }

    /** In source order. */
    public List<Node> children() {
        if (childrenByRole.isEmpty()) return List.of();
        List<Node> all = new ArrayList<>();
        childrenByRole.forEach(all::addAll);
        return all;
    }

    /** Visits this node and all below it in source order, without recursion. */
    public void walk(Consumer<Node> visitor) {
        var pending = new ArrayDeque<>(List.of(this));
        while (!pending.isEmpty()) {
            Node node = pending.pop();
            visitor.accept(node);
            // By index, since a large bundle has a million nodes and is walked several times.
            for (int role = node.childrenByRole.size() - 1; role >= 0; role--) {
                List<Node> children = node.childrenByRole.get(role);
                for (int i = children.size() - 1; i >= 0; i--) pending.push(children.get(i));
            }
        }
    }

    /** For members of a class: whether they are one, or have the same written name on the same side. */
    public boolean isSameMemberAs(Node other) {
        if (other == this) return true;
        Node name = optional(Role.NAME);
        Node otherName = other.optional(Role.NAME);
        if (name == null || otherName == null || has(Flag.STATIC) != other.has(Flag.STATIC)) return false;
        return !name.is(Kind.COMPUTED_PROPERTY_NAME) && name.text.equals(otherName.text);
    }

    public boolean has(Flag flag) {
        return flags.contains(flag);
    }

    public Set<Flag> flags() {
        return Collections.unmodifiableSet(flags);
    }

    /** A name, or the cooked value of a literal or of a piece of a template; otherwise empty. */
    public String text() {
        return text;
    }

    /** The raw value of a piece of a template, with line ends normalised. */
    public String rawText() {
        return rawText;
    }

    /** The last doc comment before a declaration, function or statement, delimiters included; or empty. */
    public String docComment() {
        return docComment;
    }

    public boolean hasOperator() {
        return operator != null;
    }

    public Operator operator() {
        if (operator == null) throw new IllegalStateException(this + " has no operator");
        return operator;
    }

    /**
     * In a program, the declared or contextual type of a parameter: a claim, not a proof. In the library,
     * the type of a call, of a property or element access, or of the receiver of an element access or of `length`.
     */
    public TypeFact type() {
        return type;
    }

    /** What a property access in the library names; null if the checker found nothing. */
    public @Nullable Member member() {
        return member;
    }

    /** The value of an enum member; null if it is computed at run time. */
    public @Nullable EnumValue enumValue() {
        return enumValue;
    }

    public @Nullable JavaFact javaFact() {
        return javaFact;
    }

    public void setJavaFact(JavaFact javaFact) {
        this.javaFact = javaFact;
    }

    public void setChildren(Role childRole, List<Node> children) {
        childrenByRole.set(kind.roles().indexOf(childRole), List.copyOf(children));
        for (Node child : children) {
            child.parent = this;
            child.role = childRole;
        }
    }

    /** Puts the other node in this one's place in the tree. */
    public void replaceWith(Node other) {
        if (parent == null || role == null) throw new IllegalStateException(this + " is a root");
        parent.setChildren(
                role,
                parent.list(role).stream()
                        .map(child -> child == this ? other : child)
                        .toList());
    }

    public void addFlag(Flag flag) {
        flags.add(flag);
    }

    public void setText(String text) {
        this.text = text;
    }

    public void setRawText(String rawText) {
        this.rawText = rawText;
    }

    public void setDocComment(String docComment) {
        this.docComment = docComment;
    }

    public void setOperator(Operator operator) {
        this.operator = operator;
    }

    public void setType(TypeFact type) {
        this.type = type;
    }

    public void setMember(Member member) {
        this.member = member;
    }

    public void setEnumValue(EnumValue enumValue) {
        this.enumValue = enumValue;
    }

    @Override
    public String toString() {
        return kind + "@" + start;
    }
}
