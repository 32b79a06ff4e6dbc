package dev.nts.ir.text;

import dev.nts.ir.Builtin;
import dev.nts.ir.Constant;
import dev.nts.ir.Definitions;
import dev.nts.ir.Global;
import dev.nts.ir.StaticData;
import dev.nts.ir.Struct;
import java.util.ArrayList;
import java.util.List;

/** Reads what {@link DefinitionPrinter} writes. */
final class DefinitionParser {
    private final TextReader in;
    private final Definitions into;

    DefinitionParser(TextReader in, Definitions into) {
        this.in = in;
        this.into = into;
    }

    void parseOne() {
        String keyword = in.word();
        String name = in.name();
        switch (keyword) {
            case "struct" -> into.structs().put(name, struct(name));
            case "global" -> into.globals().put(name, global(name));
            case "data", "buffer", "bytes", "external" -> into.data().put(name, data(keyword, name));
            case "builtin" -> into.builtins().put(name, builtin(name));
            default -> throw in.error("no definition starts with " + keyword);
        }
    }

    private Struct struct(String name) {
        String parent = in.takeWord("extends") ? in.name() : "";
        Struct.Role role = in.peek() == '{' ? Struct.Role.TRACKED : EnumWords.ROLES.read(in);
        List<Struct.Field> fields = new ArrayList<>();
        in.expect('{');
        while (in.moreUntil('}')) {
            String field = in.name();
            in.expect(':');
            fields.add(new Struct.Field(field, in.type()));
        }
        List<String> methods = new ArrayList<>();
        if (in.takeWord("methods")) {
            in.expect('(');
            while (in.moreUntil(')')) methods.add(in.name());
        }
        return new Struct(name, parent, role, List.copyOf(fields), List.copyOf(methods));
    }

    private Global global(String name) {
        in.expect(':');
        return new Global(name, in.type(), in.take('=') ? in.constant() : null);
    }

    private StaticData data(String keyword, String name) {
        in.expect('=');
        return switch (keyword) {
            case "data" -> new StaticData.Instance(name, in.name(), in.constants('{', '}'));
            case "buffer" -> new StaticData.Buffer(name, in.bufferKind(), in.constants('[', ']'));
            case "external" -> new StaticData.External(name, in.name());
            default -> new StaticData.ByteString(name, in.quoted());
        };
    }

    private Builtin builtin(String name) {
        in.expect(':');
        String struct = in.name();
        String function = in.takeWord("function") ? in.name() : "";
        Constant prototype = in.takeWord("extends") ? in.constant() : Constant.NULL;
        List<Builtin.Member> members = new ArrayList<>();
        in.expect('{');
        in.nextLine();
        while (!in.take('}')) {
            members.add(member(in.constant()));
            in.nextLine();
        }
        return new Builtin(name, struct, function, prototype, List.copyOf(members));
    }

    private Builtin.Member member(Constant key) {
        String kind = in.word();
        return switch (kind) {
            case "value" -> new Builtin.Data(key, in.constant(), in.integer());
            case "accessor" -> new Builtin.Accessor(key, in.constant(), in.constant(), in.integer());
            case "lazy" -> new Builtin.Lazy(key, in.name(), in.integer());
            case "missing" -> new Builtin.Missing(key, in.quoted(), in.quoted(), in.constant());
            default -> throw in.error("no member is called " + kind);
        };
    }
}
