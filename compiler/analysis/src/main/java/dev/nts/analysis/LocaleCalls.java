package dev.nts.analysis;

import dev.nts.analysis.body.Refinements;
import dev.nts.ir.Constant;
import dev.nts.ir.Instr;
import dev.nts.ir.Op;
import dev.nts.ir.Operation;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Finds the calls that spell out a locale or an option that we lack. The host layer's {@code intl} folder has the
 * whole of these rules and throws at run time; here are the cases that a constant settles, to fail the build.
 */
public final class LocaleCalls {
    record Gap(String cause, String help) {}

    /**
     * @param position which argument is the locale; the options come next
     * @param options for each option that is limited, a test for the values that we lack
     */
    private record Api(int position, Predicate<String> hasLocale, Map<String, Predicate<String>> options) {}

    /** A call's arguments come after its callee and its receiver. */
    private static final int FIRST_ARGUMENT = 2;

    private static final Predicate<String> ENGLISH = matching("en|en-US|und|default");
    private static final Predicate<String> ROOT_ORDER =
            matching("(?!fr-CA)(ca|de|dz|en|ff|fr|ga|id|it|lb|ms|nl|pt|sa|st|sw|xh|zu)(-[a-z]{2})?|und|default");
    private static final Predicate<String> PLAIN_CASING =
            matching("(az|el|lt|tr)(-.*)?").negate();

    private static final Api FORMATTING = new Api(
            0,
            ENGLISH,
            Map.ofEntries(
                    Map.entry("calendar", matching("(?!gregory$).{3,}")),
                    Map.entry("compactDisplay", matching("long")),
                    Map.entry("currency", matching("(?!USD|EUR|GBP)[A-Z]{3}")),
                    Map.entry("currencyDisplay", matching("code|narrowSymbol|name")),
                    Map.entry("currencySign", matching("accounting")),
                    Map.entry("dayPeriod", matching("narrow|short|long")),
                    Map.entry("notation", matching("scientific|engineering|compact")),
                    Map.entry("numberingSystem", matching("(?!latn$).{3,}")),
                    Map.entry("roundingMode", matching("expand|halfEven|(half)?(ceil|floor|trunc)")),
                    Map.entry("roundingPriority", matching("(more|less)Precision")),
                    Map.entry("signDisplay", matching("always|exceptZero|negative|never")),
                    Map.entry("style", matching("unit")),
                    Map.entry("trailingZeroDisplay", matching("stripIfInteger"))));
    private static final Map<String, Predicate<String>> COLLATING =
            Map.of("usage", matching("search"), "collation", matching("(?!default$).{3,}"));

    private static final Map<String, Api> BY_NAME = Map.of(
            "toLocaleString", FORMATTING,
            "toLocaleDateString", FORMATTING,
            "toLocaleTimeString", FORMATTING,
            "DateTimeFormat", FORMATTING,
            "localeCompare", new Api(1, ROOT_ORDER, COLLATING),
            "Collator", new Api(0, ROOT_ORDER, COLLATING),
            "toLocaleLowerCase", new Api(0, PLAIN_CASING, Map.of()),
            "toLocaleUpperCase", new Api(0, PLAIN_CASING, Map.of()),
            "Segmenter", new Api(0, _ -> true, Map.of("granularity", matching("word|sentence"))));

    private LocaleCalls() {}

    private static Predicate<String> matching(String pattern) {
        return Pattern.compile(pattern, Pattern.CASE_INSENSITIVE).asMatchPredicate();
    }

    /** Whether it calls a method with one of these names, and passes a locale. */
    public static boolean passesLocale(Instr call) {
        return BY_NAME.get(methodOf(call)) instanceof Api api
                && call.operands().size() > FIRST_ARGUMENT + api.position();
    }

    /** The name under which a call's callee is read, or the empty string. */
    static String methodOf(Instr call) {
        if (!(call.op() instanceof Op.Call || call.op() instanceof Op.Construct)) return "";
        Instr read = Refinements.original(call.operand(0));
        return read.is(Operation.GET) && read.operand(1).constant() instanceof Constant.Text(String name) ? name : "";
    }

    /** For a call that {@link #passesLocale}. */
    static Optional<Gap> gapAt(Site call) {
        String method = methodOf(call.instr());
        Api api = Objects.requireNonNull(BY_NAME.get(method));
        List<Instr> operands = call.instr().operands();
        List<Instr> given = operands.subList(FIRST_ARGUMENT + api.position(), operands.size());
        String lack = "`" + method + "` is not implemented for the ";
        if (call.instance().flow(given.getFirst()).constant() instanceof Constant.Text(String tag)
                && !api.hasLocale().test(tag))
            return Optional.of(new Gap(
                    lack + "locale \"" + tag + "\"",
                    "pass \"en-US\", or use a package that carries its own locale data"));
        return given.stream()
                .skip(1)
                .findFirst()
                .flatMap(options -> lackedOption(call.instance(), options, api))
                .map(option -> new Gap(
                        lack + "option " + option, "leave it out, or use a package that carries its own locale data"));
    }

    /** Only a literal that nothing else uses is sure to be as it was written. */
    private static Optional<String> lackedOption(Instance instance, Instr options, Api api) {
        if (!(options.op() instanceof Op.NewObject(List<Constant> keys))
                || instance.body().users(options).size() > 1) return Optional.empty();
        for (int i = 0; i < keys.size(); i++) {
            if (keys.get(i) instanceof Constant.Text(String name)
                    && api.options().get(name) instanceof Predicate<String> isLacked
                    && instance.flow(options.operand(i + 1)).constant() instanceof Constant.Text(String value)
                    && isLacked.test(value)) return Optional.of(name + ": " + value);
        }
        return Optional.empty();
    }
}
