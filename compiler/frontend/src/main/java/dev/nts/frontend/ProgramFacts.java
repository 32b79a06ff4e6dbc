package dev.nts.frontend;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.nts.snapshot.EnumValue;
import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import java.util.ArrayList;
import java.util.List;

/** Attaches to a program's nodes the types of its parameters and the values of its enum members. */
final class ProgramFacts {
    private final TypeScriptProgram program;
    private final TypeReducer types;

    ProgramFacts(TypeScriptProgram program) {
        this.program = program;
        this.types = new TypeReducer(program, false);
    }

    void attach(ParsedFile file) {
        List<Node> parameters = new ArrayList<>();
        List<Node> members = new ArrayList<>();
        List<Node> classes = new ArrayList<>();
        file.root().walk(node -> {
            if (node.is(Kind.PARAMETER) && runs(node)) parameters.add(node);
            if (node.is(Kind.ENUM_MEMBER)) members.add(node);
            if (node.is(Kind.CLASS_DECLARATION) && !node.has(Flag.AMBIENT)) classes.add(node);
        });
        types.attach(file, parameters);
        if (Json.flag(program.options(), "experimentalDecorators", false)
                && Json.flag(program.options(), "emitDecoratorMetadata", false)) {
            classes.forEach(new DesignMetadata(program, file)::attach);
        }
        List<JsonElement> values = program.askEach("getConstantValue", "location", file.handles(members));
        for (int i = 0; i < members.size(); i++) {
            if (!values.get(i).isJsonNull())
                attachValue(members.get(i), values.get(i).getAsJsonObject());
        }
    }

    private static boolean runs(Node parameter) {
        Node function = parameter.parent();
        return function != null && function.has(Role.BODY) && !parameter.has(Flag.AMBIENT);
    }

    private static void attachValue(Node member, JsonObject constant) {
        JsonElement value = constant.get("value");
        if (value == null || value.isJsonNull()) return;
        if (constant.get("isNumber").getAsBoolean()) {
            member.setEnumValue(new EnumValue.Numeric(Double.parseDouble(value.getAsString())));
            return;
        }
        // JSON answers lose lone surrogates, and the tree does not.
        Node initializer = member.optional(Role.INITIALIZER);
        boolean isLiteral = initializer != null
                && (initializer.is(Kind.STRING_LITERAL) || initializer.is(Kind.NO_SUBSTITUTION_TEMPLATE_LITERAL));
        member.setEnumValue(
                new EnumValue.Text(initializer != null && isLiteral ? initializer.text() : value.getAsString()));
    }
}
