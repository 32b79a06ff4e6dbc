package dev.nts.backend.jvm;

import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.KernelFunction;
import dev.nts.ir.Op;
import dev.nts.ir.Program;
import java.lang.constant.ClassDesc;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Turns the MIR of a program, or of the prebuilt library, into class files. It changes the MIR. */
public final class JvmBackend {
    /** The simple name of a program's main class. */
    public static final String MAIN = "Main";

    /** Likewise of the class that a program which uses Java must be given besides. */
    public static final String JAVA_TABLE = "JavaCalls";

    private static final String LIBRARY_IMAGE = "LibraryImage";

    private final Program program;
    private final Linkage linkage;
    private final Placement placement;
    private final boolean linksLibrary;
    private final ClassFiles files = new ClassFiles();

    private JvmBackend(Program program, SymbolTable symbols, Kernel kernel) {
        this.program = program;
        linksLibrary = !symbols.functions().isEmpty();
        linkage = new Linkage(program, symbols, kernel);
        placement = new Placement(linkage);
    }

    /** @param symbols the prebuilt library's, or else empty; what this code defines is added */
    public static ClassFiles compile(Program mir, SymbolTable symbols, Kernel kernel) {
        var backend = new JvmBackend(mir, symbols, kernel);
        backend.prepare();
        backend.writeCode();
        backend.writeData();
        return backend.files;
    }

    private List<IrFunction> ownFunctions() {
        return program.functions().values().stream()
                .filter(function -> !function.header().has(Header.Trait.EXTERNAL))
                .toList();
    }

    private boolean uses(IrFunction function, Predicate<Op> wanted) {
        return function.blocks().stream()
                .flatMap(block -> block.instrs().stream())
                .map(Instr::op)
                .anyMatch(wanted);
    }

    private boolean callsKernel(String name) {
        return ownFunctions().stream()
                .anyMatch(function -> uses(
                        function,
                        op -> op instanceof Op.CallKernel(KernelFunction kernel)
                                && kernel.name().equals(name)));
    }

    private void prepare() {
        ManyParameters.run(program);
        placement.placeDefinitions();
        for (IrFunction function : ownFunctions()) {
            Respelling.run(function);
            if (uses(function, Op.StackExhausted.class::isInstance)) linkage.countingStack.add(function.name());
            placement.place(function);
        }
        for (IrFunction function : ownFunctions()) {
            for (IrFunction part : LargeMethods.split(linkage, function)) {
                program.functions().put(part.name(), part);
                placement.place(part);
            }
        }
    }

    private void writeCode() {
        ownFunctions().stream()
                .collect(Collectors.groupingBy(
                        function -> linkage.symbols.function(function.name()).owner()))
                .entrySet()
                .parallelStream()
                .forEach(members -> new FunctionClass(linkage, members.getKey(), members.getValue()).writeTo(files));
    }

    private void writeData() {
        var structs = new StructClasses(linkage, callsKernel("tie"));
        placement.structs.forEach(struct -> structs.write(struct, files));
        var addresses = new CodeClasses(linkage, placement.addressed);
        addresses.writeTo(files);
        ClassDesc library = linkage.symbols.fixedClass(LIBRARY_IMAGE);
        ClassDesc image = program.entry().isEmpty() ? library : linkage.symbols.fixedClass("ProgramImage");
        new ImageClass(linkage, placement.data, addresses.groups(), placement.globals, placement.redefined)
                .write(image, files);
        if (!program.entry().isEmpty())
            new MainClass(linkage)
                    .write(linksLibrary ? List.of(library, image) : List.of(image), callsKernel("javaAttach"), files);
    }
}
