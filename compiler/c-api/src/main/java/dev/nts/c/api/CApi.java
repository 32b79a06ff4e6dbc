package dev.nts.c.api;

import dev.nts.diagnostics.Place;
import dev.nts.ir.Program;
import dev.nts.lowering.Lowering;
import dev.nts.snapshot.ExportedApi;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a library offers to C, before it has a name. */
public final class CApi {
    /** How every header starts. */
    public static final String MARK = "/* Written by nts. */";

    /** @param members numbers and strings, by their names in C */
    record Constants(String doc, Map<String, Object> members) {}

    final List<CFunction> ofExports;
    final List<HandleKind> kinds;
    final List<Constants> enums;

    CApi(List<CFunction> ofExports, List<HandleKind> kinds, List<Constants> enums) {
        this.ofExports = ofExports;
        this.kinds = kinds;
        this.enums = enums;
    }

    /** @throws DiagnosticException with each export that has no C form */
    public static CApi of(ExportedApi exports, Place entry) {
        return new Planner(exports, entry).plan();
    }

    List<CFunction> functions() {
        return Stream.concat(ofExports.stream(), kinds.stream().flatMap(kind -> kind.functions().stream()))
                .toList();
    }

    /** The symbols that the header declares. */
    public Set<String> symbols(String prefix) {
        return Stream.concat(
                        Spelling.OWN_FUNCTIONS.stream(), functions().stream().map(CFunction::name))
                .map(new Spelling(prefix)::name)
                .collect(Collectors.toSet());
    }

    /** The program with an entry that starts an instance, and a function for each of the API's. */
    public Program link(Lowering.Embedded program) {
        return new ExportFunctions(this, program).addAll();
    }

    public String header(String prefix) {
        return MARK + "\n" + new HeaderWriter(this, new Spelling(prefix)).write();
    }

    /** The C that defines what the header declares. It includes the kernel's headers. */
    public String source(String prefix, Program mir) {
        return new SourceWriter(this, new Spelling(prefix), new PlainExports(mir)).write(header(prefix));
    }

    /** All that the compiled code depends on. */
    @Override
    public String toString() {
        return functions().toString()
                + kinds.stream()
                        .map(kind -> List.of(new TreeSet<>(kind.members()), new TreeSet<>(kind.required())))
                        .toList();
    }
}
