package dev.nts.ir;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a body of HIR or MIR declares besides its functions. The maps are mutable and keep their order.
 *
 * @param builtins empty in MIR
 */
public record Definitions(
        Map<String, Struct> structs,
        Map<String, Global> globals,
        Map<String, StaticData> data,
        Map<String, Builtin> builtins) {

    public static Definitions empty() {
        return new Definitions(
                new LinkedHashMap<>(), new LinkedHashMap<>(), new LinkedHashMap<>(), new LinkedHashMap<>());
    }

    public void addAll(Definitions other) {
        structs.putAll(other.structs);
        globals.putAll(other.globals);
        data.putAll(other.data);
        builtins.putAll(other.builtins);
    }

    public Struct struct(String name) {
        return Objects.requireNonNull(structs.get(name), () -> "no struct " + name);
    }

    public Global global(String name) {
        return Objects.requireNonNull(globals.get(name), () -> "no global " + name);
    }

    public Builtin builtin(String name) {
        return Objects.requireNonNull(builtins.get(name), () -> "no built-in " + name);
    }

    public Struct.Field field(String struct, String name) {
        for (Struct.Field field : struct(struct).fields()) {
            if (field.name().equals(name)) return field;
        }
        throw new IllegalArgumentException("no field " + struct + "." + name);
    }

    /** The struct's fields, the inherited ones first. */
    public List<Struct.Field> allFields(String name) {
        Struct struct = struct(name);
        List<Struct.Field> fields = struct.parent().isEmpty() ? new ArrayList<>() : allFields(struct.parent());
        fields.addAll(struct.fields());
        return fields;
    }

    /** Whether the first struct is the second or extends it. A buffer's name extends nothing. */
    public boolean isSubtype(String name, String ancestor) {
        if (name.equals(ancestor)) return true;
        Struct struct = structs.get(name);
        return struct != null && isSubtype(struct.parent(), ancestor);
    }

    /** The member that a read finds, on the built-in or its prototypes. */
    public Builtin.@Nullable Member member(Builtin builtin, Constant key) {
        for (Builtin.Member member : builtin.members()) {
            if (member.key().equals(key)) return member;
        }
        return builtin.prototype() instanceof Constant.BuiltinRef(String name) ? member(builtin(name), key) : null;
    }
}
