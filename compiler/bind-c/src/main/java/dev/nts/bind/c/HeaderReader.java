package dev.nts.bind.c;

import dev.nts.bind.c.CType.Pointer.Trait;
import dev.nts.bind.c.Setting.Key;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads the headers twice: to learn what they declare, and then with {@link Probes} about each declaration. */
final class HeaderReader {
    private final Api api = new Api();
    private final Selection selection;
    private final Probes probes;
    private final Tags tags;
    private final TypeReader types;
    private final ConstantReader constants;
    private final Set<String> seen = new HashSet<>();

    private HeaderReader(AstNode unit, Selection selection, Probes probes) {
        this.selection = selection;
        this.probes = probes;
        this.tags = new Tags(unit);
        this.types = new TypeReader(unit, probes, tags);
        this.constants = new ConstantReader(probes, types);
    }

    static Api read(Clang clang, Recipe recipe, Preprocessed preprocessed) {
        var selection = new Selection(recipe, preprocessed);
        Probes probes = questionsAbout(clang.parse(recipe, recipe.prelude()), selection);
        AstNode unit = clang.parseDespiteErrors(recipe, recipe.prelude() + probes.source());
        probes.learn(unit);
        Api api = new HeaderReader(unit, selection, probes).read(unit);
        selection.requireAllUsed();
        new Rules(recipe.all(Key.RELEASE), recipe.all(Key.RULE), api).apply();
        return api;
    }

    /** Macros come last, since one that is no expression may make clang skip the next question. */
    private static Probes questionsAbout(AstNode unit, Selection selection) {
        var probes = new Probes();
        var tags = new Tags(unit);
        IntegerKind.ask(probes);
        tags.ask(probes);
        for (AstNode node : unit.inner()) {
            if (node.is("FunctionDecl") && (selection.has(node) || selection.isNamedByRule(node.name())))
                probes.askType(node.name());
            if (node.is("VarDecl") && selection.has(node)) ConstantReader.ask(node.name(), probes);
        }
        for (AstNode enumeration : tags.enums()) {
            members(enumeration, selection).forEach(member -> ConstantReader.ask(member.name(), probes));
        }
        selection.macros().stream()
                .filter(ConstantReader::mayBeExpression)
                .forEach(macro -> ConstantReader.ask(macro.name(), probes));
        return probes;
    }

    private static List<AstNode> members(AstNode enumeration, Selection selection) {
        return enumeration.all("EnumConstantDecl").stream()
                .filter(selection::has)
                .toList();
    }

    private Api read(AstNode unit) {
        for (AstNode node : unit.inner()) {
            switch (node.kind()) {
                case "FunctionDecl" -> addFunction(node);
                case "VarDecl" -> addVariable(node);
                case "TypedefDecl" -> addTypedef(node);
                default -> {}
            }
        }
        tags.enums().forEach(this::addEnum);
        for (Tags.Tag tag : tags.all()) {
            AstNode definition = tag.definition();
            if (!tag.isEnum() && !definition.name().isEmpty() && selection.has(definition))
                types.aggregate(definition.name(), definition.name());
        }
        selection.macros().forEach(this::addMacro);
        api.aggregates.addAll(types.aggregates());
        api.enums.addAll(types.enums());
        addBasicTypes();
        return api;
    }

    private void addFunction(AstNode node) {
        boolean isExported = selection.has(node);
        if (!(isExported || selection.isNamedByRule(node.name())) || !seen.add(node.name())) return;
        if (!(probes.type(node.name()).map(types::read).orElse(null) instanceof CType.Function type)) {
            api.leftOut.add(new Api.LeftOut(node.name(), "clang does not let it be named", true));
        } else if (!type.obstacle().isEmpty()) {
            api.leftOut.add(new Api.LeftOut(node.name(), type.obstacle(), true));
        } else {
            var function = new Api.Function(
                    node.name(), named(type, node), List.of(), node.get("type.qualType"), node.comment(), isExported);
            api.functions.put(node.name(), function);
        }
    }

    private CType.Function named(CType.Function type, AstNode declaration) {
        List<AstNode> written = declaration.all("ParmVarDecl");
        if (written.size() != type.parameters().size()) return type;
        List<CType.Parameter> parameters = new ArrayList<>();
        for (int i = 0; i < written.size(); i++) {
            AstNode parameter = written.get(i);
            parameters.add(new CType.Parameter(
                    ParameterNames.plain(parameter.name()),
                    types.declared(type.parameters().get(i).type(), parameter)));
        }
        return new CType.Function(type.result(), parameters, false);
    }

    private void addVariable(AstNode node) {
        if (!selection.has(node) || !seen.add(node.name())) return;
        Optional<Api.Constant> constant = constants.read(node.name());
        Optional<AstNode> declared = probes.type(node.name());
        if (constant.isPresent() || declared.isEmpty()) {
            constant.ifPresent(api.constants::add);
            return;
        }
        CType type = types.read(declared.get());
        CType target = type instanceof CType.Array array ? array.element() : type;
        CType.Pointer pointer = types.pointerTo(target, TypeReader.isConst(declared.get()), 0);
        api.variables.add(
                new Api.Variable(node.name(), pointer.with(Trait.BORROWED).with(Trait.NONNULL)));
    }

    private void addTypedef(AstNode node) {
        if (!selection.has(node) || node.inner().isEmpty()) return;
        CType type = types.declared(types.read(node.inner().getFirst()), node);
        boolean isStandard = IntegerKind.named(node.name()).isPresent();
        if (!isStandard && !type.name().equals(node.name())) api.typedefs.put(node.name(), type);
    }

    private void addEnum(AstNode enumeration) {
        for (AstNode member : members(enumeration, selection)) {
            Optional<CType.Int> type = tags.of(enumeration).map(types::enumeration);
            seen.add(member.name());
            constants.read(member.name(), type).ifPresent(api.constants::add);
        }
    }

    private void addMacro(Preprocessed.Macro macro) {
        if (macro.body().isEmpty() || !seen.add(macro.name())) return;
        String reason =
                macro.takesArguments() ? "it is a macro with arguments" : "it is a macro with no constant value";
        constants
                .read(macro.name())
                .ifPresentOrElse(
                        api.constants::add,
                        () -> api.leftOut.add(new Api.LeftOut(macro.name(), reason, macro.takesArguments())));
    }

    private void addBasicTypes() {
        for (IntegerKind kind : IntegerKind.values()) api.basicTypes.put(kind.member(), types.integer(kind));
        api.basicTypes.put("bool", new CType.Bool());
        api.basicTypes.put("float", new CType.Real(Float.BYTES));
        api.basicTypes.put("double", new CType.Real(Double.BYTES));
        api.basicTypes.put("pointer", types.pointerTo(new CType.Nothing(), false, 0));
        api.basicTypes.put("text", Defaults.stored(types.pointerTo(types.integer(IntegerKind.CHAR), true, 0)));
    }
}
