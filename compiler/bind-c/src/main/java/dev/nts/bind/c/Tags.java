package dev.nts.bind.c;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The structs, unions and enums that a syntax tree defines, and how C can name each. */
final class Tags {
    /** @param name that of its first typedef, else its tag, else one made from the field whose type it is */
    record Tag(AstNode definition, String name, String spelling) {
        boolean isEnum() {
            return definition.is("EnumDecl");
        }

        String sizeProbe() {
            return "sizeof(" + spelling + ")";
        }

        String alignmentProbe() {
            return "_Alignof(" + spelling + ")";
        }

        String signProbe() {
            return "(" + spelling + ")-1 < 0";
        }

        List<Member> members() {
            List<Member> members = new ArrayList<>();
            addMembers(definition, false, members);
            return members;
        }

        /** Those of an anonymous struct or union are the outer one's own. */
        private void addMembers(AstNode record, boolean inUnion, List<Member> members) {
            boolean overlaps = inUnion || record.get("tagUsed").equals("union");
            AstNode inner = record;
            for (AstNode node : record.inner()) {
                if (node.is("RecordDecl")) inner = node;
                if (!node.is("FieldDecl")) continue;
                if (!node.name().isEmpty()) members.add(new Member(spelling, node, inner, overlaps));
                else if (!node.has("isBitfield")) addMembers(inner, overlaps, members);
            }
        }
    }

    /** @param lastRecord the last struct or union that was defined before it, inside its own */
    record Member(String owner, AstNode field, AstNode lastRecord, boolean overlaps) {
        /** A bit-field has no type of its own to ask for. Clang spells bool in two ways, from run to run. */
        String typeProbe() {
            return field.has("isBitfield")
                    ? "(" + field.get("type.qualType").replaceAll("\\bbool\\b", "_Bool") + ")0"
                    : "((" + owner + " *)0)->" + field.name();
        }

        String offsetProbe() {
            return "__builtin_offsetof(" + owner + ", " + field.name() + ")";
        }
    }

    private final Map<String, String> typedefs = new HashMap<>();
    private final Map<String, Tag> tags = new LinkedHashMap<>();
    private final List<AstNode> enums = new ArrayList<>();

    Tags(AstNode unit) {
        for (AstNode typedef : unit.all("TypedefDecl")) {
            tagNamedBy(typedef).ifPresent(key -> typedefs.merge(key, typedef.name(), Tags::morePublic));
        }
        unit.inner().forEach(this::addDefinitions);
        List.copyOf(tags.values()).forEach(this::nameInnerRecords);
    }

    private static String morePublic(String first, String second) {
        return first.startsWith("_") && !second.startsWith("_") ? second : first;
    }

    /** For a definition, or with the prefix "decl." for a type that refers to one. */
    private static String keyOf(AstNode node, String prefix) {
        String tag = node.get(prefix + "name");
        return tag.isEmpty() ? node.get(prefix + "id") : tag;
    }

    static String keyOf(AstNode type) {
        return keyOf(type, "decl.");
    }

    private static Optional<String> tagNamedBy(AstNode type) {
        if (type.is("RecordType") || type.is("EnumType")) return Optional.of(keyOf(type));
        boolean isAlias = type.is("TypedefDecl") || type.is("TypedefType") || type.is("ElaboratedType");
        return isAlias && !type.inner().isEmpty() ? tagNamedBy(type.inner().getFirst()) : Optional.empty();
    }

    private void addDefinitions(AstNode node) {
        boolean isEnum = node.is("EnumDecl");
        if (!isEnum && !(node.is("RecordDecl") && node.has("completeDefinition"))) return;
        if (isEnum) enums.add(node);
        else node.inner().forEach(this::addDefinitions);
        String key = keyOf(node, "");
        String name = typedefs.getOrDefault(key, node.name());
        if (name.isEmpty()) return;
        String keyword = isEnum ? "enum" : node.get("tagUsed");
        tags.put(key, new Tag(node, name, node.name().isEmpty() ? name : keyword + " " + node.name()));
    }

    private void nameInnerRecords(Tag outer) {
        if (outer.isEnum()) return;
        for (Member member : outer.members()) {
            String type = member.field().get("type.qualType");
            String key = keyOf(member.lastRecord(), "");
            if (!type.matches("(const )?(struct|union) .*\\((unnamed|anonymous).*") || tags.containsKey(key)) continue;
            long depth = type.substring(type.lastIndexOf(':'))
                    .chars()
                    .filter(c -> c == '[' || c == '*')
                    .count();
            String spelling = "__typeof__(" + member.typeProbe() + "[0]".repeat((int) depth) + ")";
            var inner = new Tag(
                    member.lastRecord(), outer.name() + "_" + member.field().name(), spelling);
            tags.put(key, inner);
            nameInnerRecords(inner);
        }
    }

    Collection<Tag> all() {
        return tags.values();
    }

    /** Those with no name too. */
    List<AstNode> enums() {
        return enums;
    }

    Optional<Tag> definitionOf(String key) {
        return Optional.ofNullable(tags.get(key));
    }

    Optional<Tag> of(AstNode definition) {
        return definitionOf(keyOf(definition, ""));
    }

    Optional<String> typedefOf(String key) {
        return Optional.ofNullable(typedefs.get(key));
    }

    void ask(Probes probes) {
        for (Tag tag : tags.values()) {
            probes.askValue(tag.sizeProbe());
            probes.askValue(tag.isEnum() ? tag.signProbe() : tag.alignmentProbe());
            for (Member member : tag.members()) {
                probes.askType(member.typeProbe());
                probes.askValue(member.offsetProbe());
            }
        }
    }
}
