package dev.nts.bind.c;

import static dev.nts.bind.c.CText.quoted;

import dev.nts.bind.c.Aggregate.Field;
import dev.nts.bind.c.CType.Array.View;
import dev.nts.bind.c.CType.Pointer;
import dev.nts.bind.c.CType.Pointer.Trait;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Writes the JavaScript that describes each type to runtime/host/c, and that loads and stores its values. */
final class StubTypes {
    private final StubWriter stubs;
    private final Script script;

    /** Where a value is, as expressions. The flags are those of a pointer to it. */
    record At(String block, String address, String flags) {
        static final At PARAMETERS = new At("$block", "$address", "$flags");

        At plus(long offset) {
            return new At(block, address + " + " + offset, flags);
        }
    }

    StubTypes(StubWriter stubs) {
        this.stubs = stubs;
        this.script = stubs.script;
    }

    static boolean isWritable(Field field) {
        return field.type().size() > 0;
    }

    /** An expression for its description. */
    String describe(CType type) {
        if (type instanceof CType.Nothing) return "$host.voidType";
        return script.piece(type, "type", symbol -> Script.lazily(symbol, description(type))) + "()";
    }

    private String description(CType type) {
        if (type instanceof CType.Struct(Aggregate aggregate)) return description(aggregate);
        if (type.size() == 0) return "$host.opaqueType(%s, %s)".formatted(quoted(type.name()), quoted(keyOf(type)));
        String load = "($address, $block, $flags) => " + load(type, At.PARAMETERS, quoted("the " + type.name()));
        String store =
                "($address, $value, $block, $what) => { " + store(type, At.PARAMETERS, "$value", "$what", "") + "; }";
        return construction(type, load, store) + ".viewedAs(" + quoted(TypeText.viewOf(type)) + ")";
    }

    private static String construction(CType type, String load, String store) {
        return "new $host.CType(%s, %s, %s, %s,\n  %s,\n  %s)"
                .formatted(quoted(type.name()), quoted(keyOf(type)), type.size(), type.alignment(), load, store);
    }

    /** As in C, any kind of byte will do for another. */
    private static String keyOf(CType type) {
        return switch (type) {
            case CType.Int _ -> TypeText.viewOf(type);
            case Pointer pointer -> keyOf(pointer.target()) + "*";
            case CType.Array array -> keyOf(array.element()) + "[" + array.length() + "]";
            case CType.Struct struct -> struct.aggregate().key();
            case CType.Function function ->
                function.parameters().stream()
                        .map(each -> keyOf(each.type()))
                        .collect(Collectors.joining(",", keyOf(function.result()) + "(", ")"));
            default -> type.name();
        };
    }

    /** A struct is seen in place. */
    String load(CType type, At at, String what) {
        return switch (type) {
            case CType.Scalar scalar -> Scalars.load(scalar, at.block(), at.address(), what);
            case Pointer pointer ->
                fromC(
                        pointer,
                        "$kernel.loadAddress('d:ad', " + at.block() + ", " + at.address() + ")",
                        "(%1$s.isTemporary ? null : %1$s)".formatted(at.block()),
                        at.block() + ".heldAt(" + at.address() + ")",
                        what);
            case CType.Array array
            when array.view() == View.LIST ->
                "$host.frozen(" + list(array, at, element -> load(array.element(), element, what)) + ")";
            case CType.Array array
            when array.view() == View.TEXT ->
                "$host.textWithin(%s, %s, %s, %s)".formatted(at.block(), at.address(), array.length(), what);
            case CType.Array array -> reference(array.element(), at);
            default -> reference(type, at);
        };
    }

    private String reference(CType type, At at) {
        return "$host.referenceTo(%s, %s, %s, %s)".formatted(describe(type), at.address(), at.block(), at.flags());
    }

    private static String list(CType.Array array, At at, Function<At, String> element) {
        String load = element.apply(new At(at.block(), "$element", at.flags()));
        return "$host.loadList(%s, %s, %s, ($element) => %s)"
                .formatted(array.length(), array.element().size(), at.address(), load);
    }

    /** Plain data becomes ordinary objects and arrays. */
    String copy(CType type, At at, String what) {
        if (type instanceof CType.Array array && array.view() == View.LIST)
            return list(array, at, element -> copy(array.element(), element, what));
        if (!(type instanceof CType.Struct(Aggregate aggregate)) || !aggregate.isPlain()) return load(type, at, what);
        String copier = script.piece(
                List.of("copy", type),
                "copy",
                symbol -> "function %s($address, $block) {\n  return {\n%s  };\n}\n"
                        .formatted(
                                symbol,
                                eachField(
                                        aggregate,
                                        field ->
                                                "    %s: %s,\n".formatted(field.name(), copyField(aggregate, field)))));
        return copier + "(" + at.address() + ", " + at.block() + ")";
    }

    /**
     * @param source the block that it may be a part of, or null
     * @param held the block that the program stored where it was read, or undefined
     */
    String fromC(Pointer pointer, String address, String source, String held, String what) {
        int flags = pointer.flags();
        boolean isText = pointer.has(Trait.GIVES_TEXT);
        if (pointer.release().isEmpty()) {
            return isText
                    ? "$host.textFromC(%s, %s, %s, %s)".formatted(address, flags, held, what)
                    : "$host.pointerFromC(%s, %s, %s, %s, %s, %s)"
                            .formatted(address, describe(pointer.target()), flags, source, held, what);
        }
        String release = stubs.function(pointer.release());
        String start = address + ", " + describe(pointer.target()) + ", " + flags;
        return isText
                ? "$host.ownedTextFromC(%s, %s, %s)".formatted(start, release, what)
                : "$host.ownedFromC(%s, %s, %s, %s)".formatted(start, held, release, what);
    }

    /** @param site names the field, if it is one that takes a callback */
    String store(CType type, At at, String value, String what, String site) {
        return switch (type) {
            case CType.Scalar scalar -> Scalars.store(scalar, at.block(), at.address(), value, what);
            case Pointer pointer ->
                "$kernel.storeAddress('v:add', %s, %s, %s)"
                        .formatted(at.block(), at.address(), addressToStore(pointer, at, value, what, site));
            case CType.Array array
            when array.view() == View.TEXT ->
                "$host.storeText(%s, %s, %s, %s, %s)".formatted(at.block(), at.address(), array.length(), value, what);
            case CType.Array array ->
                "$host.storeList(%s, %s, %s, %s, %s, %s)"
                        .formatted(describe(array.element()), array.length(), at.address(), value, at.block(), what);
            default -> "%s.store(%s, %s, %s, %s)".formatted(describe(type), at.address(), value, at.block(), what);
        };
    }

    private String addressToStore(Pointer pointer, At at, String value, String what, String site) {
        // What is read back from here is freed, so it must be C's.
        if (pointer.has(Trait.GIVES_TEXT) && !pointer.release().isEmpty()) return "0";
        if (pointer.has(Trait.CALLBACK)) return stubs.callbacks.address(pointer, site, value, at.block(), what);
        return "$host.addressToStore(%s, %s, %s, %s, %s, %s)"
                .formatted(value, describe(pointer.target()), pointer.flags(), at.block(), at.address(), what);
    }

    private static String eachField(Aggregate aggregate, Function<Field, String> text) {
        return aggregate.fields.stream().map(text).collect(Collectors.joining());
    }

    private static String nameOf(Aggregate owner, Field field) {
        return owner.name + "." + field.name();
    }

    private String loadField(Aggregate owner, Field field, At struct) {
        String what = Scalars.describe(nameOf(owner, field), field.type());
        if (!field.isBitField() || !(field.type() instanceof CType.Scalar scalar))
            return load(field.type(), struct.plus(field.offset()), what);
        String raw = "$kernel.%s('l:ad', %s, %s)"
                .formatted(stubs.shims.loadBits(owner, field), struct.block(), struct.address());
        return Scalars.fromC(scalar, raw, what);
    }

    private String copyField(Aggregate owner, Field field) {
        return field.isBitField()
                ? loadField(owner, field, At.PARAMETERS)
                : copy(field.type(), At.PARAMETERS.plus(field.offset()), quoted(nameOf(owner, field)));
    }

    private String storeField(Aggregate owner, Field field, String value) {
        String what = Scalars.describe(nameOf(owner, field), field.type());
        if (!field.isBitField() || !(field.type() instanceof CType.Scalar scalar))
            return store(field.type(), At.PARAMETERS.plus(field.offset()), value, what, nameOf(owner, field));
        return "$kernel.%s('v:adl', $block, $address, %s)"
                .formatted(stubs.shims.storeBits(owner, field), Scalars.guard(scalar, value, what));
    }

    private String description(Aggregate aggregate) {
        var type = new CType.Struct(aggregate);
        String load = "($address, $block, $flags) => new %s(new $host.Place(%s, $address, $block, $flags))"
                .formatted(classOf(aggregate), describe(type));
        String store =
                "($address, $value, $block, $what) => { if (!$host.copyStruct(%s, $address, $value, $block, $what)) %s($address, $block, $value, false); }"
                        .formatted(describe(type), assigner(aggregate));
        String update = "($address, $block, $target) => {\n"
                + (aggregate.isPlain()
                        ? eachField(
                                aggregate,
                                field -> "  $target.%s = %s;\n".formatted(field.name(), copyField(aggregate, field)))
                        : "")
                + "}";
        return construction(type, load, store) + ".asStruct(" + (aggregate.isPlain() ? update : "null") + ", "
                + shownFields(aggregate) + ")";
    }

    /** A function that stores an object's properties, each read once. */
    private String assigner(Aggregate aggregate) {
        return script.piece(
                List.of("assign", aggregate),
                "assign",
                symbol -> "function %s($address, $block, $fields, $isPartial) {\n%s}\n"
                        .formatted(
                                symbol,
                                eachField(aggregate, field -> isWritable(field) ? assignment(aggregate, field) : "")));
    }

    private String assignment(Aggregate owner, Field field) {
        String ifAbsent = field.overlaps()
                ? ""
                : " else if (!$isPartial) $host.throwMissing(" + quoted(nameOf(owner, field)) + ");";
        return "  { const $value = $fields.%s; if ($value !== undefined) %s;%s }\n"
                .formatted(field.name(), storeField(owner, field, "$value"), ifAbsent);
    }

    String classOf(Aggregate aggregate) {
        return script.piece(aggregate, aggregate.name, symbol -> """
                class %1$s extends $host.Reference {
                  constructor($fields) {
                    const $place = $host.placeForStruct(%2$s, $fields);
                    super($place);
                    if ($fields !== undefined && $fields !== $place && !$host.copyStruct(%2$s, $place.address, $fields, $place.block, "the fields"))
                      %3$s($place.address, $place.block, $fields, true);
                  }
                  static { $host.registerStruct(this, () => %2$s); }
                %4$s}
                """.formatted(
                        symbol,
                        describe(new CType.Struct(aggregate)),
                        assigner(aggregate),
                        eachField(aggregate, field -> accessors(aggregate, field))));
    }

    private String accessors(Aggregate owner, Field field) {
        String start =
                "const $place = $host.structPlace(this, %s, %s), $address = $place.address, $block = $place.block;"
                        .formatted(describe(new CType.Struct(owner)), quoted("the " + owner.name));
        String getter = "  get %s() { %s return %s; }\n"
                .formatted(
                        field.name(),
                        start,
                        loadField(owner, field, new At("$block", "$address", "$host.partOf($place)")));
        if (!isWritable(field)) return getter;
        return getter
                + "  set %s($value) { %s $place.requireWritable(%s); %s; }\n"
                        .formatted(
                                field.name(), start, quoted("the " + owner.name), storeField(owner, field, "$value"));
    }

    /** Printing a struct follows no pointer, since nothing says that one is valid. */
    private String shownFields(Aggregate aggregate) {
        if (aggregate.size == 0) return "null";
        String fields = eachField(
                aggregate,
                field -> isShown(field.type(), field.overlaps())
                        ? " %s: %s,".formatted(field.name(), copyField(aggregate, field))
                        : "");
        return "($address, $block, $flags = 0) => ({" + fields + " })";
    }

    private static boolean isShown(CType type, boolean overlaps) {
        if (!(type instanceof CType.Array array)) return !(type instanceof Pointer);
        return array.view() == View.TEXT ? !overlaps : array.view() == View.LIST && isShown(array.element(), overlaps);
    }
}
