package dev.nts.backend.shared;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.nts.ir.KernelFunction;
import dev.nts.ir.Op;
import dev.nts.ir.text.IrText;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ProgramTest {
    @TempDir
    Path folder;

    private void assertPrints(String resource, String target, String script, String expected) throws Exception {
        for (boolean optimise : List.of(true, false)) {
            Path executable = Mir.build(Mir.resource(resource), target, optimise, Variant.PLAIN, folder);
            assertEquals(new Mir.Result(0, expected.replace('|', '\n')), Mir.shell(script, executable));
        }
    }

    @ParameterizedTest
    @MethodSource("dev.nts.backend.shared.Mir#targets")
    void objectsAndStaticData(String target) throws Exception {
        String staticData = "4|9007199254740992|1|a\0001\"??/\\\377|";
        String aliases = "6|7|1073741824|1073741827|";
        String swap = "1|2|1|";
        String kinds = "1|1|0|0|" + "1|0|0|0|" + "1|0|1|0|" + "0|0|0|1|" + "0|0|0|0|".repeat(2);
        assertPrints("objects.mir", target, "\"$0\"", staticData + aliases + swap + kinds);
    }

    @ParameterizedTest
    @MethodSource("dev.nts.backend.shared.Mir#targets")
    void exceptionsAndStackOverflow(String target) throws Exception {
        String expected = "1|42|a \"b\"??/\303\251.ts:2000000:70000|43|main.ts:7:8|1|1|";
        assertPrints("exceptions.mir", target, "ulimit -s 256; \"$0\"", expected);
    }

    @Test
    void aClosedPipeIsAnErrorAndNoSignal() throws Exception {
        Path executable = Mir.build("""
                fn main() {
                start:
                  bytes = @newBytes <i32 1000000>
                  error: i32 = @writeFile <i32 1>, bytes, <i32 0>, <i32 1000000>
                  errno: i32 = negate error
                  @exitProcess errno
                  unreachable
                }
                """, Mir.anyCompiler(), folder);
        int brokenPipe = 32;
        assertEquals(
                brokenPipe,
                Mir.shell("set -o pipefail; \"$0\" | true", executable).status());
    }

    @Test
    void bufferedOutputOfABusyProgramArrives() throws Exception {
        Path executable = Mir.build("""
                bytes line = "ready\\n"
                fn main() {
                start:
                  @writeOutput <value data(line)>, <i32 0>, <i32 6>
                  jump spin
                spin:
                  jump spin
                }
                """, Mir.anyCompiler(), folder);
        String script = "coproc { exec \"$0\"; }; read -r -t 60 line <&${COPROC[0]}; echo $line; kill $COPROC_PID";
        assertEquals(new Mir.Result(0, "ready\n"), Mir.shell(script, executable));
    }

    @Test
    void readsItsCommandLineAndEnvironment() throws Exception {
        Path executable = Mir.build("""
                fn main() {
                start:
                  words = @commandLine
                  pairs = @environment
                  call printBytes words
                  call printBytes pairs
                  return
                }
                """, Mir.anyCompiler(), folder);
        assertEquals(
                executable + "\0a b\0\0\nK=v\0\n",
                Mir.shell("env -i K=v \"$0\" 'a b' ''", executable).output());
    }

    @ParameterizedTest
    @MethodSource("dev.nts.backend.shared.Mir#targets")
    void everyDeclaredIntrinsicLinks(String target) throws Exception {
        StringBuilder text = new StringBuilder();
        StringBuilder calls = new StringBuilder();
        for (String signature : Mir.kernelSignatures().values()) {
            Op op = IrText.parseFunction("fn f() {\nb:\nkernel " + signature + "\n}")
                    .entry()
                    .terminator()
                    .op();
            KernelFunction kernel = ((Op.CallKernel) op).function();
            StringJoiner parameters = new StringJoiner(", ");
            StringJoiner arguments = new StringJoiner(", ");
            for (int i = 0; i < kernel.parameters().size(); i++) {
                parameters.add(
                        "p" + i + ": " + kernel.parameters().get(i).rep().name().toLowerCase(Locale.ROOT));
                arguments.add("p" + i);
            }
            text.append("fn %s(%s) {\nstart:\n@%1$s %s\nreturn\n}\n".formatted(kernel.name(), parameters, arguments));
            calls.append("store.global kept <code code(" + kernel.name() + ")>\ncall print <i64 1>\n");
        }
        text.append("global kept: code\nfn main() {\nstart:\n" + calls + "return\n}\n");
        Path executable = Mir.build(text.toString(), target, false, Variant.PLAIN, folder);
        assertEquals(Mir.kernelSignatures().size(), Mir.lines(executable).size());
    }
}
