package dev.nts.bind.c;

import dev.nts.bind.c.CType.Parameter;
import dev.nts.bind.c.CType.Pointer;
import dev.nts.bind.c.CType.Pointer.Trait;
import dev.nts.bind.c.RuleEffect.Use;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Applies the {@link Defaults}, and then a recipe's releases and rules, to every type in an API. */
final class Rules {
    private static final String RESULT = "return";
    static final String WRAP = "wrap it in a static inline function, in a header of your own";

    private final Api api;
    private final List<Rule> rules;
    private final Set<Rule> matched = new HashSet<>();
    private final Set<Rule> applied = new HashSet<>();
    /** The functions that release their first argument. */
    private final Set<String> releases = new HashSet<>();
    /** The one that {@code using} calls for each struct. */
    private final Map<CType, String> releaseOf = new HashMap<>();

    Rules(List<Setting> releaseSettings, List<Setting> ruleSettings, Api api) {
        this.api = api;
        rules = ruleSettings.stream().flatMap(each -> Rule.parse(each).stream()).toList();
        for (Setting release : releaseSettings) {
            CType.Function function = addRelease(release.value(), release);
            if (function.parameters().size() == 1
                    && function.parameters().getFirst().type() instanceof Pointer pointer
                    && pointer.target() instanceof CType.Struct) {
                releaseOf.putIfAbsent(pointer.target(), release.value());
            }
        }
        for (Rule rule : rules) {
            if (rule.word() != Rule.Word.OWNED || rule.argument().isEmpty()) continue;
            if (addRelease(rule.argument(), rule.setting()).parameters().size() > 1)
                throw rule.setting().error(rule.argument() + " takes more than the pointer", WRAP);
        }
    }

    private CType.Function addRelease(String name, Setting setting) {
        Api.Function function = api.functions.get(name);
        if (function == null) throw setting.error("the headers declare no function '" + name + "'", "");
        List<Parameter> parameters = function.type().parameters();
        if (parameters.isEmpty()
                || !(parameters.getFirst().type() instanceof Pointer pointer)
                || pointer.target() instanceof Pointer) {
            throw setting.error(name + " does not take the pointer to release as its first parameter", WRAP);
        }
        releases.add(name);
        return function.type();
    }

    void apply() {
        for (Aggregate aggregate : api.aggregates) {
            aggregate.fields.replaceAll(field -> field.withType(field(aggregate, field)));
        }
        api.functions.replaceAll((_, function) -> function(function));
        api.variables.replaceAll(variable -> new Api.Variable(
                variable.name(),
                variable.pointer().to(Defaults.stored(variable.pointer().target()))));
        api.typedefs.replaceAll((_, type) -> type instanceof CType.Function function
                ? callback(function, List.of())
                : withCallback(Defaults.passed(type), List.of()));
        rules.stream().filter(rule -> !applied.contains(rule)).findFirst().ifPresent(this::refuse);
    }

    private void refuse(Rule rule) {
        if (matched.contains(rule))
            throw rule.setting().error("`" + rule.word().text() + "` is for " + rule.word().subject, "");
        throw rule.setting()
                .error(
                        "this rule names nothing that is bound",
                        "write FUNCTION.PARAMETER, FUNCTION.return or STRUCT.FIELD; a parameter may go by its number");
    }

    private static List<String> paths(List<String> owners, String... names) {
        return owners.stream()
                .flatMap(owner -> Stream.of(names).map(name -> owner + "." + name))
                .toList();
    }

    private static List<String> paths(List<String> owners, CType.Function function, int index) {
        return paths(owners, function.label(index), Integer.toString(index + 1));
    }

    private List<Rule> rulesFor(List<String> paths) {
        List<Rule> found = rules.stream()
                .filter(rule -> paths.stream().anyMatch(rule.target()::matches))
                .toList();
        matched.addAll(found);
        return found;
    }

    private CType field(Aggregate aggregate, Aggregate.Field field) {
        List<String> paths = paths(List.of(aggregate.name, aggregate.tag), field.name());
        return ruled(withCallback(Defaults.stored(field.type()), paths), paths, Use.OTHER);
    }

    private Api.Function function(Api.Function function) {
        List<String> owner = List.of(function.name());
        CType.Function written = function.type();
        List<Parameter> parameters = new ArrayList<>();
        for (int i = 0; i < written.parameters().size(); i++) {
            List<String> paths = paths(owner, written, i);
            CType type = withCallback(argument(function, i), paths);
            parameters.add(new Parameter(written.parameters().get(i).name(), ruled(type, paths, Use.ARGUMENT)));
        }
        CType result = ruled(owning(Defaults.passed(written.result())), paths(owner, RESULT), Use.RESULT);
        var type = new CType.Function(result, parameters, false);
        return new Api.Function(
                function.name(),
                type,
                lengths(owner, type),
                function.prototype(),
                function.comment(),
                function.isExported());
    }

    private CType argument(Api.Function function, int index) {
        List<Parameter> all = function.type().parameters();
        CType type = Defaults.passed(all.get(index).type());
        if (!(type instanceof Pointer pointer)) return type;
        if (index == 0 && releases.contains(function.name())) return pointer.with(Trait.CONSUMED);
        boolean takesCallback = all.stream()
                .anyMatch(each -> each.type() instanceof Pointer other && other.target() instanceof CType.Function);
        if (takesCallback
                && Defaults.isUserData(pointer)
                && Length.guess(function.type(), index).isEmpty()) return pointer.with(Trait.NULLABLE);
        return pointer.has(Trait.CONST) ? pointer : pointer.to(owning(pointer.target()));
    }

    /** A function gives away a struct that has a release, unless it gives it as const. */
    private CType owning(CType type) {
        if (!(type instanceof Pointer pointer) || !releaseOf.containsKey(pointer.target())) return type;
        return pointer.has(Trait.CONST)
                ? pointer.with(Trait.BORROWED)
                : pointer.releasedBy(releaseOf.get(pointer.target()));
    }

    private CType withCallback(CType type, List<String> paths) {
        return type instanceof Pointer pointer
                        && pointer.target() instanceof CType.Function function
                        && function.obstacle().isEmpty()
                ? pointer.to(callback(function, paths)).with(Trait.CALLBACK)
                : type;
    }

    private CType.Function callback(CType.Function function, List<String> owners) {
        List<Parameter> parameters = new ArrayList<>();
        for (int i = 0; i < function.parameters().size(); i++) {
            CType type = ruled(Defaults.givenToCallback(function, i), paths(owners, function, i), Use.OTHER);
            parameters.add(new Parameter(function.parameters().get(i).name(), type));
        }
        CType result = ruled(function.result(), paths(owners, RESULT), Use.OTHER);
        return new CType.Function(result, parameters, function.isVariadic());
    }

    private List<Length> lengths(List<String> owner, CType.Function function) {
        List<Length> lengths = new ArrayList<>();
        for (int i = 0; i < function.parameters().size(); i++) {
            if (!(function.parameters().get(i).type() instanceof Pointer pointer) || pointer.has(Trait.CALLBACK))
                continue;
            Optional<Length> length = Length.guess(function, i);
            for (Rule rule : rulesFor(paths(owner, function, i))) {
                if (rule.word() == Rule.Word.LENGTH) length = Optional.of(Length.of(rule, function, i));
                else if (rule.word() == Rule.Word.UNCHECKED) length = Optional.empty();
                else continue;
                applied.add(rule);
            }
            length.ifPresent(lengths::add);
        }
        return lengths;
    }

    private CType ruled(CType original, List<String> paths, Use use) {
        CType type = original;
        for (Rule rule : rulesFor(paths)) {
            Optional<CType> changed = new RuleEffect(rule, releaseOf).on(type, use);
            if (changed.isPresent()) applied.add(rule);
            type = changed.orElse(type);
        }
        return type;
    }
}
