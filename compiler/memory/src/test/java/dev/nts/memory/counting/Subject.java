package dev.nts.memory.counting;

import dev.nts.ir.IrFunction;
import dev.nts.ir.Program;
import dev.nts.ir.Verifier;
import dev.nts.ir.text.IrText;

/** A function, in a program with a few things for it to call. */
final class Subject {
    private static final String PROGRAM = """
            entry main
            struct Pair { left: any, right: any }
            global root: any = null
            data fixed = Pair { null, null }
            fn main() traits(never_throws) {
            start:
              return
            }
            fn reading(pair) traits(never_throws) {
            start:
              return
            }
            fn throwing() {
            start:
              nothing = const null
              throw nothing
            }
            fn clearingLeft(pair) traits(never_throws) {
            start:
              nothing = const null
              store.field Pair:left pair, nothing
              return
            }
            fn keeping(value) traits(never_throws) {
            start:
              store.global root value
              return
            }
            fn subject(lent, flag: bool) traits(entry) {
            start:
            %s
            }
            """;

    private Subject() {}

    static Program parse(String body) {
        return IrText.parseProgram(PROGRAM.formatted(body));
    }

    static Program lowered(String body) {
        Program program = parse(body);
        ReferenceCounting.lower(program);
        Verifier.verifyMir(program);
        return program;
    }

    static IrFunction in(Program program) {
        return program.functions().get("subject");
    }
}
