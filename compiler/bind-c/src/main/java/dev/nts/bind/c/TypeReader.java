package dev.nts.bind.c;

import dev.nts.bind.c.CType.Array.View;
import dev.nts.bind.c.CType.Pointer.Trait;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Turns the types in clang's tree into ours, and collects the structs that they reach. */
final class TypeReader {
    private final Probes probes;
    private final Tags tags;
    private final ParameterNames names = new ParameterNames();
    private final Map<String, AstNode> typedefs = new HashMap<>();
    private final Map<String, Aggregate> aggregates = new LinkedHashMap<>();
    private final Set<String> enums = new LinkedHashSet<>();

    TypeReader(AstNode unit, Probes probes, Tags tags) {
        this.probes = probes;
        this.tags = tags;
        unit.all("TypedefDecl").forEach(typedef -> typedefs.put(typedef.name(), typedef));
    }

    Set<String> enums() {
        return enums;
    }

    Collection<Aggregate> aggregates() {
        return aggregates.values();
    }

    /** The type of what a typedef, a parameter or a field declares. */
    CType declared(CType type, AstNode declaration) {
        return names.name(type, declaration);
    }

    CType read(AstNode type) {
        List<AstNode> inner = type.inner();
        return switch (type.kind()) {
            case "BuiltinType" -> builtin(type.get("type.qualType"));
            case "TypedefType" -> typedef(type.get("decl.name"), inner.getFirst());
            case "PointerType" -> pointerTo(inner.getFirst(), 0);
            case "DecayedType" -> decayed(type);
            case "ConstantArrayType" -> array(read(inner.getFirst()), Long.parseLong(type.get("size")));
            case "IncompleteArrayType", "VariableArrayType" -> array(read(inner.getFirst()), 0);
            case "RecordType" -> new CType.Struct(aggregate(Tags.keyOf(type), type.get("decl.name")));
            case "EnumType" ->
                tags.definitionOf(Tags.keyOf(type)).map(this::enumeration).orElse(integer(IntegerKind.INT));
            case "FunctionProtoType", "FunctionNoProtoType" -> function(type);
            case "AttributedType" -> attributed(type);
            case "QualType", "ParenType", "ElaboratedType", "TypeOfExprType", "TypeOfType", "MacroQualifiedType" ->
                read(inner.getLast());
            default -> new CType.Unsupported(type.get("type.qualType"));
        };
    }

    CType.Int integer(IntegerKind kind) {
        return kind.on(probes);
    }

    private CType builtin(String name) {
        return switch (name) {
            case "void" -> new CType.Nothing();
            case "bool", "_Bool" -> new CType.Bool();
            case "float" -> new CType.Real(Float.BYTES);
            case "double" -> new CType.Real(Double.BYTES);
            default -> IntegerKind.named(name).<CType>map(this::integer).orElse(new CType.Unsupported(name));
        };
    }

    private CType typedef(String name, AstNode meaning) {
        if (name.equals("__builtin_va_list")) return new CType.Unsupported("va_list");
        CType type = read(meaning);
        if (type instanceof CType.Int actual) {
            return IntegerKind.named(name)
                    .map(this::integer)
                    .filter(usual -> usual.size() == actual.size() && usual.isSigned() == actual.isSigned())
                    .orElse(actual);
        }
        AstNode declaration = typedefs.get(name);
        return declaration == null ? type : declared(type, declaration);
    }

    static boolean isConst(AstNode type) {
        return switch (type.kind()) {
            case "QualType" ->
                type.get("qualifiers").contains("const") || isConst(type.inner().getLast());
            case "TypedefType",
                    "ParenType",
                    "ElaboratedType",
                    "TypeOfExprType",
                    "ConstantArrayType",
                    "IncompleteArrayType" -> isConst(type.inner().getLast());
            default -> false;
        };
    }

    CType.Pointer pointerTo(CType target, boolean isConst, long least) {
        long size = integer(IntegerKind.SIZE_T).size();
        return new CType.Pointer(target, size, isConst ? Set.of(Trait.CONST) : Set.of(), "", least);
    }

    private CType pointerTo(AstNode target, long least) {
        return pointerTo(read(target), isConst(target), least);
    }

    /** A parameter that is declared as an array or a function. */
    private CType decayed(AstNode type) {
        AstNode written = type.inner().getFirst();
        return switch (read(written)) {
            case CType.Array array -> pointerTo(array.element(), isConst(written), array.length());
            case CType.Function function -> pointerTo(function, false, 0);
            case CType other -> other;
        };
    }

    private static CType array(CType element, long length) {
        if (length == 0 || element.size() == 0) return new CType.Array(element, length, View.POINTER);
        boolean isText = element instanceof CType.Int character && character.kind() == IntegerKind.CHAR;
        return new CType.Array(element, length, isText ? View.TEXT : View.LIST);
    }

    private CType attributed(AstNode type) {
        CType plain = read(type.inner().getLast());
        if (!(plain instanceof CType.Pointer pointer)) return plain;
        String text = type.get("type.qualType");
        if (text.endsWith("_Nullable") || text.contains("* _Nullable)")) return pointer.with(Trait.NULLABLE);
        return text.endsWith("_Nonnull") ? pointer.with(Trait.NONNULL) : pointer;
    }

    /** An empty list of parameters means none, as it does since C23. */
    private CType function(AstNode type) {
        List<CType> parts = type.inner().stream().map(this::read).toList();
        List<CType.Parameter> parameters = parts.stream()
                .skip(1)
                .map(part -> new CType.Parameter("", part))
                .toList();
        return new CType.Function(parts.getFirst(), parameters, type.has("variadic"));
    }

    CType.Int enumeration(Tags.Tag tag) {
        long size = probes.value(tag.sizeProbe()).orElse((long) Integer.BYTES);
        boolean isSigned = probes.value(tag.signProbe()).orElse(1L) != 0;
        if (size == Long.BYTES) return integer(isSigned ? IntegerKind.INT64_T : IntegerKind.UINT64_T);
        IntegerKind kind = isSigned ? IntegerKind.INT : IntegerKind.UINT;
        enums.add(tag.name());
        return new CType.Int(kind, size, (int) size * Byte.SIZE, isSigned, false, tag.name());
    }

    Aggregate aggregate(String key, String tagName) {
        Aggregate known = aggregates.get(key);
        if (known != null) return known;
        // The C standard has FILE be opaque, whatever a header shows of it.
        Optional<Tags.Tag> tag =
                tags.definitionOf(key).filter(each -> !each.name().equals("FILE"));
        String fallback = tagName.isEmpty() ? "unnamed" + aggregates.size() : tagName;
        var aggregate = new Aggregate(
                tag.map(Tags.Tag::name).or(() -> tags.typedefOf(key)).orElse(fallback),
                tagName,
                tag.map(Tags.Tag::spelling).orElse(""),
                tag.flatMap(each -> probes.value(each.sizeProbe())).orElse(0L),
                tag.flatMap(each -> probes.value(each.alignmentProbe())).orElse(1L));
        aggregates.put(key, aggregate);
        tag.ifPresent(each -> each.members().forEach(member -> addField(aggregate, member)));
        return aggregate;
    }

    private void addField(Aggregate aggregate, Tags.Member member) {
        String name = member.field().name();
        boolean isBitField = member.field().has("isBitfield");
        Optional<Long> offset = isBitField ? Optional.of(0L) : probes.value(member.offsetProbe());
        CType type = probes.type(member.typeProbe())
                .filter(_ -> offset.isPresent())
                .map(node -> declared(read(node), member.field()))
                .map(whole -> isBitField ? bitField(whole, member.field()) : whole)
                .orElse(new CType.Unsupported("type that cannot be named"));
        if (name.startsWith("__") || name.equals("constructor") || name.equals("toJSON"))
            aggregate.leftOut.put(name, "its name is reserved");
        else if (type.size() == 0 && !(type instanceof CType.Array))
            aggregate.leftOut.put(name, "it is a " + type.name());
        else aggregate.fields.add(new Aggregate.Field(name, type, offset.orElseThrow(), isBitField, member.overlaps()));
    }

    private static CType bitField(CType whole, AstNode field) {
        int bits = Integer.parseInt(field.find("ConstantExpr").orElseThrow().get("value"));
        if (field.get("type.qualType").startsWith("const ")) return new CType.Unsupported("constant bit-field");
        if (!(whole instanceof CType.Int integer)) return whole;
        if (bits > Integer.SIZE) return new CType.Unsupported("bit-field of more than 32 bits");
        IntegerKind kind = integer.isSigned() ? IntegerKind.INT : IntegerKind.UINT;
        return new CType.Int(kind, Integer.BYTES, bits, integer.isSigned(), false, integer.enumeration());
    }
}
