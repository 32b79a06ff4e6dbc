package dev.nts.ir;

/**
 * Checks the invariants of the IRs, and throws a {@link Violation} at the first that is broken.
 *
 * <ul>
 *   <li>Each block ends with its only terminator, whose edges match their targets' parameters.
 *   <li>A handler has no parameters and is reached by no jump, and only it starts with {@code Caught}.
 *   <li>Each value is defined once, and its definition dominates its uses.
 *   <li>Each operation belongs to the stage, and has the operands and result that it should.
 *   <li>In a whole program of MIR, every name resolves and agrees with its declaration.
 * </ul>
 */
public final class Verifier {
    /** A broken invariant. The message names the function and the instruction. */
    public static final class Violation extends IllegalStateException {
        private static final long serialVersionUID = 1;

        Violation(String message) {
            super(message);
        }

        static Violation at(IrFunction function, Instr instr, String problem) {
            return new Violation("in %s at %s: %s (%s) %s"
                    .formatted(function.name(), instr.origin().place(), instr, instr.op(), problem));
        }
    }

    private Verifier() {}

    public static void verifyHir(IrFunction function) {
        new FlowCheck(function).run();
        new OperandCheck(function, true).run();
    }

    public static void verifyMir(IrFunction function) {
        new FlowCheck(function).run();
        new OperandCheck(function, false).run();
    }

    /** Checks MIR that is ready for a memory provider or a back end. */
    public static void verifyMir(Program program) {
        program.functions().values().forEach(Verifier::verifyMir);
        new ReferenceCheck(program).run();
    }
}
