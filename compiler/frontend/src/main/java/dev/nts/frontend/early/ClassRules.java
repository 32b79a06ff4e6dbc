package dev.nts.frontend.early;

import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Operator;
import dev.nts.snapshot.Role;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** What a class's members may be named, and where a #name may stand. */
final class ClassRules {
    private final Report report;

    ClassRules(Report report) {
        this.report = report;
    }

    static Set<String> privateNames(Node classNode) {
        return classNode.list(Role.MEMBERS).stream()
                .filter(ClassRules::isPrivate)
                .map(Nodes::plainKey)
                .collect(Collectors.toSet());
    }

    private static boolean isPrivate(Node member) {
        return member.has(Role.NAME) && member.child(Role.NAME).is(Kind.PRIVATE_IDENTIFIER);
    }

    void check(Node classNode) {
        long parents = classNode.list(Role.HERITAGE_CLAUSES).stream()
                .filter(clause -> !clause.has(Flag.IMPLEMENTS))
                .mapToLong(clause -> clause.list(Role.TYPES).size())
                .sum();
        report.addIf(Nodes.isDerived(classNode) && parents != 1, classNode, "a class can extend exactly one other");
        List<Node> members =
                classNode.list(Role.MEMBERS).stream().filter(this::exists).toList();
        members.stream()
                .filter(member -> member.is(Kind.CONSTRUCTOR))
                .skip(1)
                .forEach(extra -> report.add(extra, "a class can have only one constructor", "merge them"));
        members.forEach(this::checkName);
        checkPrivateDeclarations(members);
    }

    private boolean exists(Node member) {
        report.addIf(
                member.is(Kind.INDEX_SIGNATURE) && !report.isTypeScript, member, "this is not a member of a class");
        return member.has(Role.BODY) || (member.is(Kind.PROPERTY_DECLARATION) && !member.has(Flag.DECLARE));
    }

    private void checkName(Node member) {
        String key = Nodes.plainKey(member);
        boolean isStatic = member.has(Flag.STATIC);
        report.addIf(isStatic && key.equals("prototype"), member, "a static member cannot be named 'prototype'");
        boolean hidesConstructor = key.equals("constructor") && (!isStatic || member.is(Kind.PROPERTY_DECLARATION));
        report.addIf(
                hidesConstructor || key.equals("#constructor"), member, "this member cannot be named 'constructor'");
    }

    private void checkPrivateDeclarations(List<Node> members) {
        Map<String, List<Node>> byName = new HashMap<>();
        for (Node member : members) {
            if (!isPrivate(member)) continue;
            List<Node> same = byName.computeIfAbsent(Nodes.plainKey(member), _ -> new ArrayList<>());
            if (!same.isEmpty() && !(same.size() == 1 && arePair(same.getFirst(), member))) {
                report.add(
                        member.child(Role.NAME),
                        "'" + Nodes.plainKey(member) + "' has already been declared",
                        "rename one of them");
            }
            same.add(member);
        }
    }

    private static boolean arePair(Node first, Node second) {
        return EnumSet.of(first.kind(), second.kind()).equals(EnumSet.of(Kind.GET_ACCESSOR, Kind.SET_ACCESSOR))
                && first.has(Flag.STATIC) == second.has(Flag.STATIC);
    }

    void checkPrivateName(Node name, Context context) {
        if (!isWellPlaced(name)) {
            report.addIf(true, name, "a #name can stand only after a dot, before `in`, or as a member of a class");
        } else if (context.privateNames()
                .find(names -> names.contains(name.text()))
                .isEmpty()) {
            report.add(name, "no enclosing class declares " + name.text(), "declare it as a member");
        }
    }

    private static boolean isWellPlaced(Node name) {
        Node parent = Nodes.parent(name);
        if (name.role() == Role.LEFT) return Nodes.isBinary(parent, Operator.IN);
        if (name.role() != Role.NAME) return false;
        if (parent.is(Kind.PROPERTY_ACCESS_EXPRESSION))
            return !parent.child(Role.EXPRESSION).is(Kind.SUPER_KEYWORD);
        return parent.role() == Role.MEMBERS;
    }
}
