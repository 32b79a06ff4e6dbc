package dev.nts.backend.shared;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.nts.ir.Instr;
import dev.nts.ir.Op;
import dev.nts.ir.Program;
import dev.nts.memory.MemoryProvider;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CountingKernelTest {
    private static final Variant COUNTING = Variant.PLAIN.collecting(Variant.Collector.COUNTING, false);
    private static final Variant SANITIZED = new Variant(
            Target.HOST, ProductKind.EXECUTABLE, Variant.Collector.COUNTING, false, Variant.Probe.SANITIZE, false);

    /** Makes and drops a hundred objects, and reads each. */
    private static final String LOOP = """
            struct Key { number: i32 }
            fn main() {
            start:
              jump again(<i32 0>)
            again(i: i32):
              key = new Key
              store.field Key:number key, i
              number: i32 = load.field Key:number key
              next: i32 = add number, <i32 1>
              more: bool = less next, <i32 100>
              branch more, again(next), done
            done:
              return
            }
            """;

    @TempDir
    Path folder;

    @Test
    void clearsAWeakSlotThoughTheHeapNeverGrows() throws Exception {
        Path executable = Mir.build("""
                struct Key { number: i32 }
                global garbage: any = null
                fn main() {
                start:
                  weak = @newWeakSlots <i32 1>
                  key = new Key
                  held = @weaken key
                  store.element Slots weak, <i32 0>, held
                  jump again(<i32 0>)
                again(i: i32):
                  other = new Key
                  store.global garbage other
                  next: i32 = add i, <i32 1>
                  more: bool = less next, <i32 3000000>
                  branch more, again(next), done
                done:
                  slot = load.element Slots weak, <i32 0>
                  cleared: bool = equal slot, <value null>
                  answer: i32 = convert cleared
                  call printI32 answer
                  return
                }
                """, Mir.anyCompiler(), true, COUNTING, folder);
        assertEquals(List.of("1"), Mir.lines(executable));
    }

    @Test
    void theSanitizersFindAMissingReleaseAndAnEarlyOne() throws Exception {
        assertEquals(new Mir.Result(0, ""), sanitized(_ -> {}));
        String leak = sanitized(instrs -> instrs.removeIf(instr -> instr.op() instanceof Op.Release))
                .output();
        assertTrue(leak.contains("LeakSanitizer"), leak);
        String early = sanitized(instrs -> {
                    int release = instrs.stream().map(Instr::op).toList().indexOf(new Op.Release(false));
                    if (release > 0) Collections.swap(instrs, release, release - 1);
                })
                .output();
        assertTrue(early.contains("heap-use-after-free"), early);
    }

    private Mir.Result sanitized(Consumer<List<Instr>> damage) throws Exception {
        Program program = Mir.parse(LOOP, MemoryProvider.RC_CYCLE);
        program.functions().get("main").blocks().forEach(block -> damage.accept(block.instrs()));
        return Mir.shell("\"$0\"", Mir.build(program, "llvm", false, SANITIZED, folder));
    }
}
