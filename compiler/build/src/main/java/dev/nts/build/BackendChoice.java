package dev.nts.build;

import dev.nts.backend.c.CBackend;
import dev.nts.backend.llvm.LlvmBackend;
import dev.nts.backend.shared.Backend;
import dev.nts.backend.shared.NativeBuilder;
import dev.nts.backend.shared.Toolchain;
import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import java.io.IOException;

/** Which back end a build asks for. */
public enum BackendChoice {
    /** The preferred one if the C compiler can take it, else C. */
    DEFAULT,
    C,
    LLVM,
    JVM;

    /** The programs that the two make are as fast, and this one takes less time to build them. */
    public static final BackendChoice PREFERRED = LLVM;

    /** For a native target. */
    Backend open(Toolchain toolchain, NativeBuilder builder) throws IOException {
        if ((this == DEFAULT ? PREFERRED : this) == C) return new CBackend();
        if (toolchain.isClang()) return new LlvmBackend(builder);
        if (this == DEFAULT) return new CBackend();
        throw new DiagnosticException(Diagnostic.error(
                "the LLVM back end needs clang, and the C compiler is " + toolchain.compiler(),
                "install clang or set NTS_CC to it, or build with --backend c"));
    }
}
