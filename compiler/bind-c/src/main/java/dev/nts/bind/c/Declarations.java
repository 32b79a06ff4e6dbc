package dev.nts.bind.c;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nts.bind.c.CType.Pointer;
import dev.nts.bind.c.CType.Pointer.Trait;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.zip.CRC32;

/** Writes the TypeScript of a file of bindings, which only the checker and editors read. */
final class Declarations {
    private static final int LONGEST_COMMENT = 400;

    private final Api api;
    private final ExportNames names;
    private final TypeText types;
    private final StringBuilder text = new StringBuilder();
    private final CRC32 checksum = new CRC32();

    Declarations(Api api, ExportNames names) {
        this.api = api;
        this.names = names;
        this.types = new TypeText(names);
        api.exportedFunctions().forEach(this::function);
        api.aggregates.forEach(this::aggregate);
        api.enums.forEach(name -> line("export type %s = C.Enum<%s>;", names.ofEnum(name), CText.quoted(name)));
        api.typedefs.forEach(this::typedef);
        api.constants.forEach(this::constant);
        for (Api.Variable each : api.variables) {
            line("export declare const %s: %s;", names.of(each.name()), types.given(each.pointer()));
        }
        if (!api.leftOut.isEmpty()) text.append("\n// Left out:\n");
        api.leftOut.forEach(this::leftOut);
        helpers();
    }

    String text() {
        return text.toString();
    }

    /** Of all but the comments, which hold the values of constants. */
    String checksum() {
        return HexFormat.of().toHexDigits((int) checksum.getValue());
    }

    @SuppressWarnings("AnnotateFormatMethod") // The compiler does not depend on Error Prone's annotations.
    private void line(String format, Object... arguments) {
        String line = format.formatted(arguments) + "\n";
        checksum.update(line.getBytes(UTF_8));
        text.append(line);
    }

    private void comment(List<String> paragraphs) {
        List<String> lines = paragraphs.stream()
                .filter(each -> !each.isEmpty())
                .map(each -> each.length() > LONGEST_COMMENT ? each.substring(0, LONGEST_COMMENT) + "…" : each)
                .map(CText::inComment)
                .toList();
        if (lines.size() == 1) text.append("/** ").append(lines.getFirst()).append(" */\n");
        else text.append("/**\n * ").append(String.join("\n *\n * ", lines)).append("\n */\n");
    }

    private void function(Api.Function function) {
        CType.Function type = function.type();
        List<String> notes = new ArrayList<>(List.of(function.comment(), "`" + function.prototype() + "`"));
        for (int i = 0; i < type.parameters().size(); i++) {
            if (!(type.parameters().get(i).type() instanceof Pointer pointer)) continue;
            if (pointer.has(Trait.CONSUMED)) notes.add("It releases, or takes over, `" + type.label(i) + "`.");
            notes.add(ownership("What it stores in `" + type.label(i) + "`", pointer.target()));
        }
        for (Length length : function.lengths()) {
            if (length.isGuess() && length.factors().isEmpty()) continue;
            String subject = (length.isOnlyForArrays() ? "An array for `" : "`") + type.label(length.parameter());
            notes.add(subject + "` must have room for `" + length.text(type) + "`.");
        }
        notes.add(ownership("The result", type.result()));
        comment(notes);
        line(
                "export declare function %s%s: %s;",
                names.of(function.name()), types.parameters(type, types::taken), types.copied(type.result()));
    }

    private static String ownership(String subject, CType type) {
        if (!(type instanceof Pointer pointer) || pointer.release().isEmpty()) return "";
        return pointer.has(Trait.GIVES_TEXT)
                ? subject + " is copied, and freed with `" + pointer.release() + "`."
                : subject + " is yours to release, with `using` or `" + pointer.release() + "`.";
    }

    private void aggregate(Aggregate aggregate) {
        String name = names.of(aggregate);
        String handle = "C.Handle<" + CText.quoted(aggregate.key()) + ">";
        text.append('\n');
        if (aggregate.size == 0) {
            line("export interface %s extends %s {}", name, handle);
            line("export declare const %s: C.Type<%s>;", name, name);
            return;
        }
        line("export interface %s%s {", name, aggregate.isPlain() ? "" : " extends " + handle);
        aggregate.fields.forEach(field -> field(field, aggregate.isPlain()));
        aggregate.leftOut.forEach((field, reason) ->
                text.append("  // Left out: " + field + ", since " + CText.inComment(reason) + ".\n"));
        line("}\nexport declare namespace %s {\n  interface Init {", name);
        for (Aggregate.Field field : aggregate.fields) {
            if (StubTypes.isWritable(field))
                line("    %s%s: %s;", field.name(), field.overlaps() ? "?" : "", types.taken(field.type()));
        }
        line("  }");
        if (aggregate.isPlain()) line("  type Pointer = %s & %s;", name, handle);
        line("}\nexport declare const %s: C.Struct<%s, %s.Init>;", name, types.handle(aggregate), name);
    }

    private void field(Aggregate.Field field, boolean isPlain) {
        String given = isPlain ? types.copied(field.type()) : types.given(field.type());
        String taken = types.taken(field.type());
        if (!StubTypes.isWritable(field)) line("  readonly %s: %s;", field.name(), given);
        else if (isPlain || given.equals(taken)) line("  %s: %s;", field.name(), given);
        else line("  get %s(): %s;\n  set %s(value: %s);", field.name(), given, field.name(), taken);
    }

    private void typedef(String name, CType type) {
        String meaning = switch (type) {
            case CType.Function function -> types.callback(function);
            case Pointer pointer when pointer.has(Trait.CALLBACK) -> types.callback((CType.Function) pointer.target());
            case Pointer pointer -> types.given(pointer.with(Trait.NONNULL));
            default -> types.copied(type);
        };
        line("export type %s = %s;", names.of(name), meaning);
    }

    private void constant(Api.Constant constant) {
        comment(List.of(constant.literal()));
        CType type = constant.type() instanceof Pointer pointer ? pointer.with(Trait.NONNULL) : constant.type();
        boolean isNull = type instanceof Pointer && constant.literal().equals("0");
        line("export declare const %s: %s;", names.of(constant.name()), isNull ? "never" : types.given(type));
    }

    /** A call of what is declared this way is a type error that shows the reason. */
    private void leftOut(Api.LeftOut each) {
        if (each.isCallable())
            line("export declare const %s: C.LeftOut<%s>;", names.of(each.name()), CText.quoted(each.reason()));
        else text.append("// " + each.name() + ": " + each.reason() + "\n");
    }

    private void helpers() {
        line("\nexport declare namespace C {");
        api.basicTypes.forEach((name, type) -> {
            String meaning = switch (type) {
                case CType.Int integer -> integer.isBigInt() ? "bigint" : "Integer";
                case CType.Real _ -> "Real";
                case CType.Bool _ -> "boolean";
                default -> types.given(type);
            };
            line("  type %s = %s; const %s: Type<%s>;", name, meaning, name, name);
        });
        try (InputStream helpers = Objects.requireNonNull(Declarations.class.getResourceAsStream("helpers.txt"))) {
            line("%s}", new String(helpers.readAllBytes(), UTF_8));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
