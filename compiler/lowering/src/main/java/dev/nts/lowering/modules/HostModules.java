package dev.nts.lowering.modules;

import dev.nts.ir.Builtin;
import dev.nts.ir.Capability;
import dev.nts.ir.Constant;
import dev.nts.ir.HostLink;
import dev.nts.ir.Instr;
import dev.nts.ir.Library;
import dev.nts.ir.Names;
import dev.nts.ir.Op;
import dev.nts.snapshot.JavaUse;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the host layer has of Node's own modules, which are named here without their prefix. */
public final class HostModules {
    public static final HostModules NONE = new HostModules(Library.empty());

    private final Library library;
    private final JavaUse java;
    private final Map<Capability, Op.Refuse> lacking;

    public HostModules(Library library) {
        this(library, JavaUse.NONE, Map.of());
    }

    /**
     * @param java each package that the program imports is one of these modules too
     * @param lacking what the target lacks, with causes that can follow "needs"
     */
    public HostModules(Library library, JavaUse java, Map<Capability, Op.Refuse> lacking) {
        this.lacking = lacking;
        this.library = library;
        this.java = java;
    }

    /** The HIR function, without parameters, that evaluates the module if need be and gives the export. */
    public static String exportFunction(String module, String name) {
        return Names.hostExport(Names.NODE_MODULES + module + ".ts", name);
    }

    public boolean has(String module) {
        return !exportNames(module).isEmpty();
    }

    /** Whether what {@code require} gives is an object that the compiler makes of the named exports. */
    public boolean hasObjectOfExports(String module) {
        return library.definitions().globals().containsKey(objectOfExports(Names.NODE_MODULES + module + ".ts"));
    }

    /** The global that holds such an object. */
    public static String objectOfExports(String path) {
        return path + "#%exports";
    }

    /** With {@code default}, which is what {@code require} gives. */
    public List<String> exportNames(String module) {
        if (module.startsWith(JavaUse.PREFIX)) {
            List<String> classes = java.imports().get(module.substring(JavaUse.PREFIX.length()));
            return classes == null
                    ? List.of()
                    : Stream.concat(classes.stream(), Stream.of("default")).toList();
        }
        String prefix = exportFunction(module, "");
        return library.namesStartingWith(prefix).stream()
                .map(name -> name.substring(prefix.length()))
                .toList();
    }

    /** The global, if Node has it and we lack it. */
    public Optional<Builtin.Missing> missingGlobal(String name) {
        return missing(Names.GLOBAL_OBJECT, name);
    }

    /** Likewise for a member of a global, such as {@code Intl.DisplayNames}. */
    public Optional<Builtin.Missing> missingMember(String global, String name) {
        return member(Names.GLOBAL_OBJECT, global) instanceof Builtin.Data data
                        && data.value() instanceof Constant.BuiltinRef(String holder)
                ? missing(holder, name)
                : Optional.empty();
    }

    /** The names that a built-in object has, such as {@code process}. */
    public List<String> membersOfGlobal(String global) {
        if (!(member(Names.GLOBAL_OBJECT, global) instanceof Builtin.Data data
                && data.value() instanceof Constant.BuiltinRef(String holder))) return List.of();
        return library.definitions().builtin(holder).members().stream()
                .flatMap(each -> each.key() instanceof Constant.Text(String name) ? Stream.of(name) : Stream.empty())
                .toList();
    }

    private Builtin.@Nullable Member member(String builtin, String name) {
        Builtin holder = library.definitions().builtins().get(builtin);
        return holder == null ? null : library.definitions().member(holder, Constant.of(name));
    }

    /** A member that has a stand-in can be read, so a probe for it needs no help. */
    private Optional<Builtin.Missing> missing(String builtin, String name) {
        return member(builtin, name) instanceof Builtin.Missing missing ? Optional.of(missing) : Optional.empty();
    }

    public List<HostLink> links() {
        return HostLink.allIn(library.definitions());
    }

    /** Why the global cannot be used, if the target lacks what it needs. */
    public Optional<Op.Refuse> refusalOfGlobal(String name) {
        return unmetNeed(Needs.GLOBALS, name, name);
    }

    private Optional<Op.Refuse> unmetNeed(String module, String name, String shown) {
        if (lacking.isEmpty()) return Optional.empty();
        return Needs.of(module, name).stream()
                .flatMap(capability -> Stream.ofNullable(lacking.get(capability)))
                .findFirst()
                .map(why -> new Op.Refuse("`" + shown + "` needs " + why.cause(), why.help()));
    }

    /** Why the export cannot be used, if we only stand in for it, or the target lacks what it needs. */
    public Optional<Op.Refuse> refusal(String module, String name) {
        return standIn(module, name).or(() -> unmetNeed(module, name, module.replace('/', '.') + "." + name));
    }

    /** Why the export cannot be used on any target. */
    public Optional<Op.Refuse> standIn(String module, String name) {
        return library.load(exportFunction(module, name)).stream()
                .flatMap(function -> function.blocks().stream())
                .flatMap(block -> block.instrs().stream())
                .map(Instr::op)
                .filter(Op.Refuse.class::isInstance)
                .map(Op.Refuse.class::cast)
                .findFirst();
    }
}
