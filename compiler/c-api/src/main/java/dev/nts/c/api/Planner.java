package dev.nts.c.api;

import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import dev.nts.diagnostics.Place;
import dev.nts.snapshot.ExportedApi;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides the functions of a C API, and reports the exports that cannot have any. */
final class Planner {
    private static final String FORMS =
            "C takes numbers, booleans, bigints, strings, binary data, and objects, functions, arrays, promises and"
                    + " optional values of those; change the type, or tag the declaration /** @internal */";

    /** What the functions of some members are named after, and act on. */
    private record Owner(String prefix, @Nullable String export, List<CFunction.Parameter> receiver) {
        CFunction function(
                String name, String doc, List<CFunction.Parameter> parameters, CType result, CFunction.Action action) {
            var all = Stream.concat(receiver.stream(), parameters.stream()).toList();
            return new CFunction(prefix + name, doc, all, result, action);
        }

        /** With neither an export nor a receiver, the members are the exports themselves. */
        CFunction.Use use(CFunction.Verb verb, String member) {
            return export == null && receiver.isEmpty()
                    ? new CFunction.Use(verb, member, null)
                    : new CFunction.Use(verb, export, member);
        }
    }

    private final ExportedApi exports;
    private final Place entry;
    private final Forms forms;
    private final Set<String> taken = new HashSet<>(Spelling.OWN_NAMES);
    private final Set<Diagnostic> errors = new LinkedHashSet<>();

    Planner(ExportedApi exports, Place entry) {
        this.exports = exports;
        this.entry = entry;
        taken.addAll(Spelling.OWN_FUNCTIONS);
        forms = new Forms(exports.shapes());
    }

    CApi plan() {
        List<CFunction> functions = new ArrayList<>();
        List<CApi.Constants> enums = new ArrayList<>();
        for (ExportedApi.Member member : exports.members()) {
            Place place = Objects.requireNonNullElse(member.source().place(), entry);
            Map<String, Object> constants = exports.enums().get(member.name());
            attempt(member, place, List.of(), () -> {
                if (constants != null) enums.add(constants(member, constants));
                else functions.addAll(functionsOf(member, new Owner("", null, List.of())));
            });
        }
        List<HandleKind> kinds = new ArrayList<>();
        while (kinds.size() < forms.subjects().size())
            kinds.add(kind(forms.subjects().get(kinds.size())));
        if (functions.isEmpty() && enums.isEmpty() && errors.isEmpty())
            errors.add(Diagnostic.error(entry, "the entry of a library exports nothing", "export a function"));
        DiagnosticException.throwIfAny(List.copyOf(errors));
        return new CApi(functions, kinds, enums);
    }

    /** @param place null if the user did not write the member, which is then left out */
    private void attempt(ExportedApi.Member member, @Nullable Place place, List<String> leftOut, Runnable work) {
        if (member.source().isInternal()) return;
        try {
            work.run();
        } catch (NoForm failure) {
            String cause = "`" + member.name() + "` has no C form: " + failure.why();
            if (place == null) leftOut.add(cause);
            else errors.add(Diagnostic.error(place, cause, cause.contains("its name") ? "rename it" : FORMS));
        }
    }

    private String claim(String name) {
        if (!name.matches("\\w+")) throw new NoForm("its name must be of ASCII letters, digits and underscores");
        if (!taken.add(name)) throw new NoForm("its name in C would end in " + name + ", as another does");
        return name;
    }

    private CApi.Constants constants(ExportedApi.Member member, Map<String, Object> values) {
        Map<String, Object> named = new LinkedHashMap<>();
        values.forEach((name, value) -> named.put(claim(member.name() + "_" + name), value));
        return new CApi.Constants(member.doc(), named);
    }

    private List<CFunction> functionsOf(ExportedApi.Member member, Owner owner) {
        List<CFunction> functions = switch (member) {
            case ExportedApi.Method method ->
                overloads(
                        owner,
                        member.name(),
                        member.doc(),
                        method.overloads(),
                        owner.use(CFunction.Verb.CALL, member.name()));
            case ExportedApi.Property property -> accessors(property, owner);
            case ExportedApi.ExportedClass type ->
                overloads(
                        owner,
                        type.name() + "_new",
                        type.doc(),
                        type.constructors(),
                        owner.use(CFunction.Verb.CONSTRUCT, type.name()));
        };
        functions.forEach(function -> claim(function.name()));
        if (!(member instanceof ExportedApi.ExportedClass type)) return functions;
        Owner ofStatics = new Owner(type.name() + "_", type.name(), List.of());
        return Stream.concat(functions.stream(), functionsOf(type.statics(), ofStatics, new ArrayList<>()).stream())
                .toList();
    }

    private List<CFunction> functionsOf(List<ExportedApi.Member> members, Owner owner, List<String> leftOut) {
        List<CFunction> functions = new ArrayList<>();
        for (ExportedApi.Member member : members)
            attempt(member, member.source().place(), leftOut, () -> functions.addAll(functionsOf(member, owner)));
        return functions;
    }

    private List<CFunction> overloads(
            Owner owner, String name, String doc, List<ExportedApi.Signature> signatures, CFunction.Action action) {
        return IntStream.range(0, signatures.size())
                .mapToObj(i -> owner.function(
                        i == 0 ? name : name + "_" + (i + 1),
                        doc,
                        forms.parameters(signatures.get(i)),
                        forms.result(signatures.get(i)),
                        action))
                .toList();
    }

    private List<CFunction> accessors(ExportedApi.Property property, Owner owner) {
        String name = property.name();
        CType type = forms.value(property.type(), "its type");
        CFunction getter =
                owner.function("get_" + name, property.doc(), List.of(), type, owner.use(CFunction.Verb.READ, name));
        if (!property.isWritable()) return List.of(getter);
        var value = List.of(new CFunction.Parameter("value", type));
        return List.of(
                getter,
                owner.function("set_" + name, "", value, CType.Simple.VOID, owner.use(CFunction.Verb.WRITE, name)));
    }

    private HandleKind kind(Object subject) {
        CType.Handle type = forms.handleOf(subject);
        Owner owner = new Owner(type.name() + "_", null, List.of(new CFunction.Parameter("self", type)));
        try {
            claim(type.name() + "_t");
            if (subject instanceof CType result) return promise(type, result, owner);
            ExportedApi.Shape shape = forms.shape(subject.toString());
            return shape.sort() == ExportedApi.Sort.FUNCTION
                    ? function(type, shape, owner)
                    : object(type, shape, owner);
        } catch (NoForm failure) {
            errors.add(Diagnostic.error(entry, "the type " + type.name() + " has no C form: " + failure.why(), FORMS));
            return new HandleKind(type, "", Set.of(), Set.of(), List.of(), List.of());
        }
    }

    private HandleKind promise(CType.Handle type, CType result, Owner owner) {
        List<CFunction> functions = List.of(
                owner.function(
                        "wait",
                        "Runs the event loop, sleeping between timers, until the promise has settled.",
                        List.of(),
                        result,
                        new CFunction.Settle(true)),
                owner.function(
                        "result",
                        "The outcome if the promise has settled, and otherwise the status PENDING.",
                        List.of(),
                        result,
                        new CFunction.Settle(false)));
        return unlike(type, "A promise.", type.name() + "()", functions);
    }

    private HandleKind function(CType.Handle type, ExportedApi.Shape shape, Owner owner) {
        ExportedApi.Signature signature = Forms.callSignature(shape);
        CFunction.Callback callback = callback(type.name(), "function", signature);
        var make = new CFunction.Make(List.of(), List.of(callback), true);
        var use = new CFunction.Use(CFunction.Verb.CALL, null, null);
        List<CFunction> functions = List.of(
                new CFunction(type.name() + "_new", "", List.of(), type, make),
                owner.function("call", "", callback.parameters(), callback.result(), use));
        List<CType> types =
                callback.parameters().stream().map(CFunction.Parameter::type).toList();
        return unlike(type, shape.doc(), HandleKind.CALLABLE + types + callback.result(), functions);
    }

    /** A kind that takes only handles with the same mark. */
    private HandleKind unlike(CType.Handle type, String doc, String mark, List<CFunction> functions) {
        functions.forEach(function -> claim(function.name()));
        return new HandleKind(type, doc, Set.of(mark), Set.of(mark), functions, List.of());
    }

    private CFunction.Callback callback(String name, String member, ExportedApi.Signature signature) {
        claim(name + "_fn");
        return new CFunction.Callback(name, member, forms.parameters(signature), forms.result(signature));
    }

    private HandleKind object(CType.Handle type, ExportedApi.Shape shape, Owner owner) {
        List<String> leftOut = new ArrayList<>();
        int errorsBefore = errors.size();
        List<CFunction> functions = functionsOf(shape.members(), owner, leftOut);
        List<ExportedApi.Member> shown = shape.members().stream()
                .filter(member -> !member.source().isInternal())
                .toList();
        boolean isWhole = leftOut.isEmpty()
                && errors.size() == errorsBefore
                && shape.members().stream().allMatch(member -> shown.contains(member) || isOptional(member));
        if (shape.sort() != ExportedApi.Sort.CLASS && isWhole) functions.addFirst(maker(type, shown));
        Set<String> members = new HashSet<>();
        Set<String> required = new HashSet<>(shape.brands());
        for (ExportedApi.Member member : shape.members()) {
            String outline = member.name() + ": "
                    + (member instanceof ExportedApi.Property property ? sortOf(property.type()) : HandleKind.CALLABLE);
            members.add(outline);
            if (!isOptional(member)) required.add(outline);
        }
        // Otherwise any handle at all would do.
        if (required.isEmpty()) required.add(type.name() + "{}");
        members.addAll(required);
        return new HandleKind(type, shape.doc(), members, required, functions, leftOut);
    }

    /** A subtype may narrow the type of a member, but never to another sort. */
    private static String sortOf(ExportedApi.Type type) {
        return switch (type) {
            case ExportedApi.Simple simple -> simple.name();
            case ExportedApi.Optional optional -> sortOf(optional.type());
            default -> type.getClass().getSimpleName();
        };
    }

    private static boolean isOptional(ExportedApi.Member member) {
        return member instanceof ExportedApi.Property property && property.type() instanceof ExportedApi.Optional;
    }

    private CFunction maker(CType.Handle type, List<ExportedApi.Member> members) {
        List<CFunction.Parameter> properties = new ArrayList<>();
        List<CFunction.Callback> callbacks = new ArrayList<>();
        for (ExportedApi.Member member : members) {
            String name = member.name();
            if (member instanceof ExportedApi.Property property)
                properties.add(new CFunction.Parameter(name, forms.value(property.type(), "its type")));
            if (member instanceof ExportedApi.Method method)
                callbacks.add(callback(
                        type.name() + "_" + name, name, method.overloads().getLast()));
        }
        List<String> names = properties.stream().map(CFunction.Parameter::name).toList();
        return new CFunction(
                claim(type.name() + "_new"), "", properties, type, new CFunction.Make(names, callbacks, false));
    }
}
