package dev.nts.ir.text;

import dev.nts.ir.Definitions;
import dev.nts.ir.IrFunction;
import dev.nts.ir.Program;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Prints and parses both IRs. Printed text is ASCII, and parses back to the same thing.
 *
 * <pre>{@code
 * entry main
 * struct Point extends JsObject layout { x: number, next: Point? }
 * global count: i32 = 0
 * data corner = Point { data(shape), data(noSlots), 1.5, null }
 * buffer primes = Int32s [2, 3, 5]
 * bytes greeting = "hello"
 *
 * fn twice @"main.ts":1:1(v0: f64): f64 traits(never_throws) {
 * b0:
 *   v1: f64 = add v0, v0 @2:10
 *   jump b1(v1)
 * b1(v2: f64):
 *   return v2
 * }
 * }</pre>
 *
 * <p>A value with no representation is a {@code value}. An instruction with no name is {@code none},
 * or {@code value} in a function that starts {@code fn hir}. An origin, or its file, that is left out is
 * the one before it. Values and blocks may have any name; those like {@code v7} and {@code b2} keep
 * their ids. Everything between a function's result and its brace is optional. Comments start with
 * {@code //}.
 */
public final class IrText {
    private IrText() {}

    /** The definitions come first, then the functions. */
    public static String print(Program program) {
        TextPrinter out = new TextPrinter();
        if (!program.entry().isEmpty()) out.add("entry ").name(program.entry()).add("\n");
        new DefinitionPrinter(out).print(program.definitions());
        for (IrFunction function : program.functions().values()) {
            out.add("\n");
            new FunctionPrinter(out, function).print();
        }
        return out.toString();
    }

    public static String print(IrFunction function) {
        TextPrinter out = new TextPrinter();
        new FunctionPrinter(out, function).print();
        return out.toString();
    }

    /** Throws {@link IllegalArgumentException}, naming the line, if the text is malformed. */
    public static Program parseProgram(String text) {
        TextReader in = new TextReader(text, 0);
        Definitions definitions = Definitions.empty();
        Map<String, IrFunction> functions = new LinkedHashMap<>();
        String entry = "";
        while (in.nextLine()) {
            if (in.takeWord("entry")) {
                entry = in.name();
            } else if (in.atWord("fn")) {
                IrFunction function = new FunctionParser(in).parse();
                if (functions.put(function.name(), function) != null) {
                    throw in.error("a second function " + function.name());
                }
            } else {
                new DefinitionParser(in, definitions).parseOne();
            }
        }
        return new Program(entry, functions, definitions);
    }

    /** Throws {@link IllegalArgumentException}, naming the line, if the text is malformed. */
    public static IrFunction parseFunction(String text) {
        TextReader in = new TextReader(text, 0);
        in.nextLine();
        IrFunction function = new FunctionParser(in).parse();
        if (in.nextLine()) throw in.error("text after the function");
        return function;
    }
}
