package dev.nts.c.api;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** How C names the parts of one library's API. */
record Spelling(String prefix) {
    /** In the order of the kernel's {@code nts_call_status}. */
    enum Status {
        OK("Success."),
        THROWN("TypeScript threw, a promise was rejected, or a result was not of its declared type."),
        BAD_ARGUMENT("A null pointer, text that is not UTF-8, or too long a buffer. Nothing ran."),
        BAD_HANDLE("An instance or a handle is stale, foreign, or of another type. Nothing ran."),
        WRONG_THREAD("The instance belongs to another thread. Nothing ran."),
        BUSY("That cannot be done inside a callback."),
        PENDING("The promise has not settled."),
        EXITED("The program called process.exit, or let an error go uncaught. Destroy the instance."),
        OUT_OF_MEMORY("The program has ended for want of memory. Destroy the instance.");

        final String doc;

        Status(String doc) {
            this.doc = doc;
        }
    }

    /** What every header has, after its prefix. */
    static final List<String> OWN_FUNCTIONS = words(
            "last_error instance_create instance_destroy instance_poll instance_descriptor handle_release handle_copy callback_fail");

    /** Likewise. */
    static final List<String> OWN_NAMES = words("status_t instance_t handle_t string_t bytes_t string_of");

    /** The keywords of C and C++, the usual headers' macros, and the parameters that we add. */
    private static final Set<String> UNUSABLE = Set.copyOf(words("""
            alignas alignof and and_eq asm auto bitand bitor bool break case catch char class co_await co_return
            co_yield compl concept const consteval constexpr constinit continue decltype default delete do double
            else enum explicit export extern false float for friend goto if inline int long mutable namespace new
            noexcept not not_eq nullptr operator or or_eq private protected public register requires restrict return
            short signed sizeof static static_assert struct switch template this thread_local throw true try typedef
            typeid typename typeof union unsigned using virtual void volatile while xor xor_eq
            complex errno far i386 imaginary interface linux near small stderr stdin stdout unix
            instance result user_data"""));

    private static List<String> words(String text) {
        return List.of(text.split("\\s+"));
    }

    String name(String unprefixed) {
        return prefix + "_" + unprefixed;
    }

    String macro(String unprefixed) {
        return name(unprefixed).toUpperCase(Locale.ROOT);
    }

    String type(CType type) {
        if (type == CType.Simple.NUMBER) return "double";
        if (type == CType.Simple.BOOLEAN) return "bool";
        return type == CType.Simple.BIGINT ? "int64_t" : name(CType.nameOf(type) + "_t");
    }

    /** A function's parameters in brackets, with the names that the function gives for their own. */
    String parameters(CFunction function, UnaryOperator<String> rename) {
        List<String> parts = new ArrayList<>();
        function.parameters().forEach(each -> parts.add(type(each.type()) + " " + rename.apply(each.name())));
        function.callbacks().forEach(each -> parts.add(name(each.name() + "_fn ") + rename.apply(each.member())));
        if (!function.callbacks().isEmpty()) parts.add("void *user_data");
        return enclose(parts, function.result());
    }

    String parameters(CFunction.Callback callback) {
        UnaryOperator<String> rename = safeNames();
        List<String> parts = new ArrayList<>(List.of("void *user_data"));
        callback.parameters().forEach(each -> parts.add(type(each.type()) + " " + rename.apply(each.name())));
        return enclose(parts, callback.result());
    }

    private String enclose(List<String> parts, CType result) {
        parts.addFirst(name("instance_t instance"));
        if (result != CType.Simple.VOID) parts.add(type(result) + " *result");
        return "(" + String.join(", ", parts) + ")";
    }

    /** For one list of parameters. A name that starts with a capital or ends in _t may be a macro or a type. */
    static UnaryOperator<String> safeNames() {
        Set<String> used = new HashSet<>();
        return wanted -> {
            String name = wanted.replaceAll("\\W", "_").replaceFirst("^(?=[\\d_])", "p");
            if (name.matches("[A-Z].*|.*_t")) name += "_";
            while (UNUSABLE.contains(name) || !used.add(name)) name += "_";
            return name;
        };
    }

    /** Octal escapes, since those have an end. */
    static String literal(String text) {
        StringBuilder out = new StringBuilder("\"");
        for (byte unit : text.getBytes(StandardCharsets.UTF_8)) {
            boolean isPlain = unit >= ' ' && unit <= '~' && "\"\\?".indexOf(unit) < 0;
            out.append(isPlain ? String.valueOf((char) unit) : "\\%03o".formatted(unit & 0xff));
        }
        return out.append('"').toString();
    }

    /** Nothing in the text can end the comment, start another, or join its lines. */
    static String comment(String text) {
        if (text.isBlank()) return "";
        List<String> lines = text.strip()
                .replaceAll("(?<=\\*)(?=/)|(?<=/)(?=\\*)|(?<=\\?)(?=\\?)", " ")
                .lines()
                .map(line -> line.replaceAll("[\\p{Cc}\\p{Cf}]", " ").stripTrailing())
                .map(line -> line.endsWith("\\") ? line + "." : line)
                .toList();
        if (lines.size() == 1) return "/** " + lines.getFirst() + " */\n";
        return lines.stream()
                .map(line -> (" * " + line).stripTrailing())
                .collect(Collectors.joining("\n", "/**\n", "\n */\n"));
    }
}
