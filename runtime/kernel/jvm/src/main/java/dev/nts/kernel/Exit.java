package dev.nts.kernel;

import dev.nts.kernel.system.Output;
import java.io.PrintWriter;
import java.io.StringWriter;

/** Unwinds a program that has ended. No JavaScript handler sees it. */
@SuppressWarnings("serial")
public final class Exit extends Error {
    private static final int INTERNAL_FAULT = 70;

    public final int code;

    public Exit(int code) {
        super("the program has ended with code " + code, null, false, false);
        this.code = code;
    }

    /** The exit code for whatever has come out of a program, which is reported unless it is an exit. */
    public static int codeFor(Throwable failure) {
        Output.flushOutput();
        if (failure instanceof Exit exit) return exit.code;
        if (failure instanceof OutOfMemoryError) {
            Output.report("fatal error: out of memory\n");
            return 1;
        }
        StringWriter trace = new StringWriter();
        failure.printStackTrace(new PrintWriter(trace));
        Output.report("internal error in the nts runtime: " + trace);
        return INTERNAL_FAULT;
    }
}
