package dev.nts.optimiser.regexp;

import dev.nts.ir.Constant;
import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.optimiser.link.Linker;
import dev.nts.optimiser.link.StaticValues;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Replaces the call that compiles a literal at run time with static data that holds its matchers. This happens as
 * functions are specialised, so a literal that cannot be reached costs nothing.
 */
public final class RegExpLiterals {
    /** The library's function that the lowering calls with a literal's source and flags. */
    public static final String COMPILE = "compileRegExpLiteral";

    // In MIR instructions, since machine code costs build time. Literals are served in the order they are reached.
    private static final int PROGRAM_BUDGET = 20_000;
    private static final int LARGEST_MATCHER = 2_500;
    /** In the order of their bits in the library. */
    private static final String FLAG_LETTERS = "dgimsuvy";

    private record Literal(String source, String flags) {}

    private final Linker linker;
    private final Linkage linkage;
    private final Map<Literal, Optional<Constant>> known = new HashMap<>();
    private int budget = PROGRAM_BUDGET;

    public RegExpLiterals(Linker linker) {
        this.linker = linker;
        linkage = new Linkage() {
            @Override
            public String libraryFunction(String name) {
                return linker.require(linker.local().analyse(name)).name();
            }

            @Override
            public Constant bytes(String text) {
                return linker.statics().bytes(text);
            }
        };
    }

    /** What a call of {@link #COMPILE} gives, unless the pattern is left to the interpreter. */
    public Optional<Constant> precompile(Header caller, Instr call) {
        // The host layer's patterns are seldom hot. They are compiled only in the hope of not linking the parser.
        if (linker.analysis() == null || (caller.isProvided() && linker.hasPrebuilt())) return Optional.empty();
        if (call.operand(0).constant() instanceof Constant.Text(String source)
                && call.operand(1).constant() instanceof Constant.Text(String flags)) {
            return known.computeIfAbsent(new Literal(source, flags), this::compile);
        }
        return Optional.empty();
    }

    private Optional<Constant> compile(Literal literal) {
        if (budget <= 0) return Optional.empty();
        return PatternParser.parse(literal.source(), literal.flags()).flatMap(pattern -> link(literal, pattern));
    }

    private Optional<Constant> link(Literal literal, ParsedPattern pattern) {
        String name = "regExp#" + StaticValues.digest(literal.source() + "/" + literal.flags());
        IrFunction narrow = Matchers.compile(name + "#narrow", pattern, linkage, false);
        if (narrow.size() > LARGEST_MATCHER) return Optional.empty();
        IrFunction wide = pattern.suitsCodeUnits()
                ? Matchers.compile(name + "#wide", pattern, linkage, true)
                : Matchers.interpreting(name + "#wide", linkage);
        if (wide.size() > 2 * LARGEST_MATCHER) return Optional.empty();
        budget -= narrow.size() + wide.size();
        Map<String, Constant> fields = Map.of(
                "source", Constant.of(literal.source()),
                "flags", Constant.of(flagBits(literal.flags())),
                "groupCount", Constant.of(pattern.names().size()),
                "names", namedGroups(name, pattern.names()),
                "narrowMatcher", linker.addGenerated(narrow),
                "wideMatcher", linker.addGenerated(wide));
        return Optional.of(linker.statics().struct(name, "PrecompiledRegExp", _ -> fields));
    }

    private static int flagBits(String flags) {
        return flags.chars().map(flag -> 1 << FLAG_LETTERS.indexOf(flag)).sum();
    }

    private Constant namedGroups(String owner, List<String> names) {
        Constant list = Constant.NULL;
        for (int group = names.size(); group > 0; group--) {
            String name = names.get(group - 1);
            if (name.isEmpty()) continue;
            Map<String, Constant> fields = Map.of("name", Constant.of(name), "group", Constant.of(group), "next", list);
            list = linker.statics().struct(owner + "#group" + group, "NamedGroup", _ -> fields);
        }
        return list;
    }
}
