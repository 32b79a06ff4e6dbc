package dev.nts.optimiser.link;

import dev.nts.analysis.heap.FunctionKinds;
import dev.nts.ir.BufferKind;
import dev.nts.ir.Constant;
import dev.nts.ir.Definitions;
import dev.nts.ir.Header;
import dev.nts.ir.Names;
import dev.nts.ir.NumberText;
import dev.nts.ir.StaticData;
import dev.nts.ir.Struct;
import dev.nts.ir.Type;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Turns HIR's constants into static data, so that no code runs at start-up. Data is named by its content
 * or its source, never by a count, so that a name means the same in every program.
 */
public final class StaticValues {
    /** The buffer that lists the program's static strings. It is filled once the last one is known. */
    public static final String PROGRAM_STRINGS = "strings#program";
    /** Likewise for the prebuilt library; empty in a program that does not have that. */
    public static final String PREBUILT_STRINGS = "strings#prebuilt";

    private static final String BUILTIN = "builtin#";
    private static final String TEXT = "text#";
    private static final int DIGEST_BYTES = 10;

    private final Linker linker;
    private final Definitions definitions;
    private final Definitions output;
    private final Shapes shapes = new Shapes(this);
    private final BuiltinObjects builtins;
    private final SourceReaders readers;
    private final Set<String> started = new HashSet<>();
    private final Map<Constant, Constant> lowered = new HashMap<>();
    private final Map<Constant, String> texts = new HashMap<>();
    private final Deque<Runnable> unfinished = new ArrayDeque<>();

    StaticValues(Linker linker, Definitions output) {
        this.linker = linker;
        this.output = output;
        definitions = linker.definitions();
        builtins = new BuiltinObjects(this, linker.bodies(), linker.analysis());
        readers = new SourceReaders(linker.bodies(), linker.analysis());
    }

    public Shapes shapes() {
        return shapes;
    }

    /** The MIR constant for a HIR one. */
    public Constant lower(Constant constant) {
        Constant known = lowered.get(constant);
        if (known != null) return known;
        Constant result = switch (constant) {
            case Constant.Text(String text) -> struct(nameOf(text), Names.STRING, name -> string(name, text));
            case Constant.BigInt(BigInteger value) ->
                struct(
                        "bigint#" + digest(value.toString(Character.MAX_RADIX)),
                        Names.BIGINT,
                        name -> bigInt(name, value));
            case Constant.Symbol(String id, String description, boolean isPrivate) ->
                struct(
                        "symbol#" + id,
                        Names.SYMBOL,
                        _ -> Map.of("description", Constant.of(description), "isPrivate", Constant.of(isPrivate)));
            case Constant.BuiltinRef(String name) ->
                struct(
                        BUILTIN + name,
                        definitions.builtin(name).struct(),
                        data -> builtins.fields(data, definitions.builtin(name)));
            case Constant.FunctionRef(String function) ->
                function(linker.bodies().header(function));
            case Constant.DataRef(String name) -> declared(name);
            case Constant.Special _, Constant.Num _, Constant.Word _, Constant.CodeRef _ -> constant;
        };
        lowered.put(constant, result);
        if (constant instanceof Constant.Text(String text)) texts.put(result, text);
        return result;
    }

    /** The text of a MIR constant that is a string. */
    public @Nullable String textOf(Constant constant) {
        return texts.get(constant);
    }

    public Constant functionInfo(String function) {
        return struct("info#" + function, "FunctionInfo", _ -> {
            Header header = linker.bodies().header(function);
            return Map.of(
                    "call", linker.entry(header, false),
                    "construct", linker.entry(header, true),
                    "name", Constant.of(header.displayName()),
                    "length", Constant.of(header.length()),
                    "source", source(header),
                    "isOfLibrary", Constant.of(header.has(Header.Trait.LIBRARY)),
                    "kind", Constant.of(header.kind().ordinal()));
        });
    }

    private Constant source(Header function) {
        Header.Source source = function.source();
        if (source == null || !readers.mayRead(function)) return Constant.NULL;
        Constant file =
                Objects.requireNonNull(definitions.global(source.global()).initial());
        return struct(
                "source#" + function.name(),
                "FunctionSource",
                _ -> Map.of("file", file, "start", Constant.of(source.start()), "end", Constant.of(source.end())));
    }

    public Constant emptySlots() {
        return buffer("", BufferKind.SLOTS, List.of());
    }

    /** A buffer of these constants, which nothing may write to. */
    public Constant slots(List<Constant> elements) {
        return buffer(
                "slots#" + digest(elements.stream().map(this::lower).toList().toString()), BufferKind.SLOTS, elements);
    }

    /** A text's UTF-8 bytes. */
    public Constant bytes(String text) {
        String name = "bytes#" + digest(text);
        String bytes = new String(text.getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1);
        if (!exists(name)) output.data().put(name, new StaticData.ByteString(name, bytes));
        return new Constant.DataRef(name);
    }

    /** The shape that the heirs of a static object start with, if the object is a built-in prototype. */
    public @Nullable Constant heirShape(Constant object) {
        if (!(object instanceof Constant.DataRef(String name)) || !name.startsWith(BUILTIN)) return null;
        String shape = "shape#heir#" + name.substring(BUILTIN.length());
        return exists(shape) ? new Constant.DataRef(shape) : null;
    }

    static String nameOf(String text) {
        return TEXT + digest(text);
    }

    public static boolean isString(String data) {
        return data.startsWith(TEXT) && data.indexOf('#', TEXT.length()) < 0;
    }

    /** An instance of a struct. The fields that are not given are zero, false, empty or null. */
    public Constant struct(String name, String struct, Function<String, Map<String, Constant>> fields) {
        if (isNew(name)) {
            unfinished.add(() -> {
                Map<String, Constant> given = fields.apply(name);
                List<Constant> values = new ArrayList<>();
                for (Struct.Field field : definitions.allFields(struct)) {
                    Constant value = given.get(field.name());
                    values.add(lower(value != null ? value : zero(field.type())));
                }
                output.data().put(name, new StaticData.Instance(name, struct, values));
            });
        }
        return new Constant.DataRef(name);
    }

    Constant buffer(String name, BufferKind kind, List<Constant> elements) {
        String id = elements.isEmpty() ? "empty#" + kind : name;
        if (isNew(id))
            output.data()
                    .put(
                            id,
                            new StaticData.Buffer(
                                    id, kind, elements.stream().map(this::lower).toList()));
        return new Constant.DataRef(id);
    }

    private boolean isNew(String name) {
        return !started.contains(name) && !exists(name) && started.add(name);
    }

    private boolean exists(String name) {
        declareIfPrebuilt(name);
        return output.data().containsKey(name);
    }

    void declareIfPrebuilt(String name) {
        if (!output.data().containsKey(name))
            linker.outline().external(name).ifPresent(data -> output.data().put(name, data));
    }

    /** Lays out one more of the objects that have been referred to, if there is one. */
    boolean finishOne() {
        Runnable next = unfinished.poll();
        if (next != null) next.run();
        return next != null;
    }

    public static String digest(String text) {
        ByteBuffer units = ByteBuffer.allocate(2 * text.length());
        units.asCharBuffer().put(text);
        try {
            return HexFormat.of()
                    .formatHex(MessageDigest.getInstance("SHA-256").digest(units.array()), 0, DIGEST_BYTES);
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    private Constant declared(String name) {
        return switch (definitions.data().get(name)) {
            case StaticData.Buffer buffer -> buffer(name, buffer.kind(), buffer.elements());
            case StaticData data -> {
                if (!exists(name)) output.data().put(name, data);
                yield new Constant.DataRef(name);
            }
            case null -> {
                if (!exists(name) && (name.equals(PROGRAM_STRINGS) || name.equals(PREBUILT_STRINGS)))
                    output.data().put(name, new StaticData.Buffer(name, BufferKind.SLOTS, List.of()));
                yield new Constant.DataRef(name);
            }
        };
    }

    private Constant zero(Type type) {
        Constant zero = type.zero();
        return zero != null ? zero : buffer("", BufferKind.named(type.struct()).orElseThrow(), List.of());
    }

    private Constant function(Header header) {
        return struct(
                "function#" + header.name(),
                FunctionKinds.struct(header.kind()),
                _ -> Map.of(
                        "shape",
                        shapes.ofFunctions(header),
                        "info",
                        functionInfo(header.name()),
                        "scope",
                        Constant.UNDEFINED,
                        "prototype",
                        Constant.HOLE));
    }

    private Map<String, Constant> string(String name, String text) {
        boolean wide = text.chars().anyMatch(unit -> unit > 0xff);
        StringBuilder bytes = new StringBuilder();
        text.chars()
                .forEach(unit ->
                        bytes.append((char) (unit & 0xff)).append(wide ? Character.toString(unit >> Byte.SIZE) : ""));
        output.data().put(name + "#bytes", new StaticData.ByteString(name + "#bytes", bytes.toString()));
        return Map.of(
                "length", Constant.of(text.length()),
                "wide", Constant.of(wide),
                "interned", Constant.TRUE,
                "isName", Constant.of(!NumberText.isCanonical(text)),
                "bytes", new Constant.DataRef(name + "#bytes"));
    }

    private Map<String, Constant> bigInt(String name, BigInteger value) {
        List<Constant> digits = new ArrayList<>();
        for (BigInteger rest = value.abs(); rest.signum() != 0; rest = rest.shiftRight(Long.SIZE)) {
            digits.add(new Constant.Word(rest.longValue()));
        }
        return Map.of(
                "negative", Constant.of(value.signum() < 0),
                "length", Constant.of(digits.size()),
                "digits", buffer(name + "#digits", BufferKind.WORDS, digits));
    }
}
