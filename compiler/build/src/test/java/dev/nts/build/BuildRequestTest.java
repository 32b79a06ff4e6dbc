package dev.nts.build;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.nts.backend.shared.ProductKind;
import dev.nts.backend.shared.Target;
import dev.nts.backend.shared.Variant;
import dev.nts.diagnostics.DiagnosticException;
import dev.nts.memory.MemoryProvider;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class BuildRequestTest {
    private static BuildRequest request(
            ProductKind product, Target target, BackendChoice backend, MemoryProvider memory) {
        return new BuildRequest()
                .product(product)
                .target(target)
                .backend(backend)
                .memory(memory);
    }

    private static BuildOptions.SelfChecks probing(Variant.Probe probe) {
        return new BuildOptions.SelfChecks(false, false, false, false, probe);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            ,               ,               TRACING,  PROCESS,   app
            ,               X86_64_WINDOWS, TRACING,  PROCESS,   app.exe
            ,               WASM32_WASI,    RC_CYCLE, PROCESS,   app.wasm
            SHARED_LIBRARY, AARCH64_MACOS,  RC_CYCLE, C_PROGRAM, libapp.dylib
            STATIC_LIBRARY, ,               RC_CYCLE, C_PROGRAM, libapp.a
            """)
    void defaultsFollowFromTheProductAndTheTarget(
            ProductKind product, Target target, MemoryProvider memory, Host host, String file) {
        BuildOptions options = request(product, target, null, null).resolve();
        assertEquals(memory, options.memoryProvider());
        assertEquals(host, options.host());
        assertEquals(file, options.fileName("app"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                           | WASM32_WASI       |     | TRACING | rc-cycle (the default) or nogc
            STATIC_LIBRARY | WASM32_WASI       |     |         | the product can be executable;
            SHARED_LIBRARY | X86_64_LINUX_MUSL |     |         | executable or static-library
            SHARED_LIBRARY |                   | JVM |         | llvm or c
                           | X86_64_MACOS      | JVM |         | llvm or c
                           |                   | JVM | TRACING | llvm or c
            """)
    void aRefusalNamesWhatIsValid(
            ProductKind product, Target target, BackendChoice backend, MemoryProvider memory, String valid) {
        var refused = assertThrows(DiagnosticException.class, request(product, target, backend, memory)::resolve);
        assertTrue(refused.diagnostics().getFirst().help().contains(valid), refused.getMessage());
    }

    @Test
    void choicesThatWouldDoNothingAreRefused() {
        Stream.of(
                        new BuildRequest().classPath(List.of(Path.of("a.jar"))),
                        new BuildRequest().backend(BackendChoice.JVM).debug(DebugProfile.LINE_TABLES),
                        new BuildRequest().backend(BackendChoice.JVM).selfChecks(probing(Variant.Probe.PAUSES)),
                        new BuildRequest().target(Target.X86_64_WINDOWS).selfChecks(probing(Variant.Probe.SANITIZE)))
                .forEach(request -> assertThrows(DiagnosticException.class, request::resolve));
    }

    @Test
    void onlyAProgramForThisMachineIsRun() {
        assertEquals(BuildOptions.DEFAULTS, new BuildRequest().resolveToRun());
        assertThrows(DiagnosticException.class, new BuildRequest().product(ProductKind.SHARED_LIBRARY)::resolveToRun);
        assertThrows(DiagnosticException.class, new BuildRequest().target(Target.WASM32_WASI)::resolveToRun);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            x86_64-unknown-linux-gnu,   X86_64_LINUX_GNU
            x86_64-pc-linux-gnu,        X86_64_LINUX_GNU
            linux-x64,                  X86_64_LINUX_GNU
            linux/arm64,                AARCH64_LINUX_GNU
            arm64-linux,                AARCH64_LINUX_GNU
            aarch64-unknown-linux-musl, AARCH64_LINUX_MUSL
            aarch64-apple-darwin,       AARCH64_MACOS
            aarch64-macos-none,         AARCH64_MACOS
            X86-64-macOS,               X86_64_MACOS
            x86_64-windows,             X86_64_WINDOWS
            x86_64-w64-mingw32,         X86_64_WINDOWS
            win32-x64,                  X86_64_WINDOWS
            wasm32-wasip1,              WASM32_WASI
            native,                     HOST
            """)
    void otherToolsSpellingsAreRead(String word, Target target) {
        assertEquals(Optional.of(target), Words.parse(Target.class, word));
    }

    @ParameterizedTest
    @EnumSource
    void eachTargetIsReadByItsOwnName(Target target) {
        assertEquals(Optional.of(target), Words.parse(Target.class, target.triple()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "linux",
                "x86_64-pc-windows-msvc",
                "wasm32-unknown-unknown",
                "wasm32-wasip2",
                "aarch64-linux-android",
                "aarch64-apple-ios"
            })
    void aMachineThatIsOnlyLikeATargetIsNotTakenForIt(String word) {
        assertEquals(Optional.empty(), Words.parse(Target.class, word));
    }
}
