package dev.nts.kernel;

import dev.nts.kernel.system.Output;
import java.util.Arrays;

/** What {@code java -jar} runs. */
public final class Launcher implements Runnable {
    private final Program program;

    private Launcher(Program program) {
        this.program = program;
    }

    public static void launch(Program program, String[] arguments) {
        program.instance().arguments = Arrays.asList(arguments);
        Output.startBuffering();
        Program.newThread(new Launcher(program), "nts").start();
    }

    @Override
    public void run() {
        int code = 0;
        try {
            program.run(Program.OWN_THREAD_BUDGET);
        } catch (RuntimeException | Error failure) {
            code = Exit.codeFor(failure);
        }
        program.instance().exit.accept(code);
    }

    /** Ends the process, from whichever thread the program was on. */
    public static void exit(int code) {
        Output.flushOutput();
        System.exit(code);
    }
}
