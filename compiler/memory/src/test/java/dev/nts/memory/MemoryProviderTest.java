package dev.nts.memory;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.nts.ir.Block;
import dev.nts.ir.Op;
import dev.nts.ir.Program;
import dev.nts.ir.Verifier;
import dev.nts.ir.text.IrText;
import org.junit.jupiter.api.Test;

/** Each body is MIR as the tracing provider should leave it, and is lowered with its barriers taken out. */
class MemoryProviderTest {
    private static final String PROGRAM = """
            entry main
            struct Pair { left: any, right: any }
            data fixed = Pair { null, null }
            fn main() {
            start:
              return
            }
            fn allocating() {
            start:
              pair = new Pair
              return
            }
            fn indirectlyAllocating() {
            start:
              call allocating
              return
            }
            fn subject(old, any, flag: bool, index: i32) {
            start:
            %s
              return
            }
            """;

    private static Program withoutBarriers(Program program) {
        for (Block block : program.functions().get("subject").blocks()) {
            block.instrs().removeIf(instr -> instr.op() instanceof Op.WriteBarrier);
        }
        return program;
    }

    private static void assertLowersTo(String body) {
        String text = PROGRAM.formatted(body);
        Program program = withoutBarriers(IrText.parseProgram(text));
        MemoryProvider.TRACING.lower(program);
        Verifier.verifyMir(program);
        assertEquals(IrText.print(IrText.parseProgram(text)), IrText.print(program));
    }

    @Test
    void oneBarrierServesAnObjectUntilACollection() {
        assertLowersTo("""
                store.field Pair:left old, any
                barrier old
                call main
                store.field Pair:right old, any
                call indirectlyAllocating
                store.field Pair:right old, any
                barrier old""");
    }

    @Test
    void eachSlotHasItsOwnBarrier() {
        assertLowersTo("""
                store.element Slots old, index, any
                barrier old, index
                next: i32 = add index, index
                store.element Slots old, next, any
                barrier old, next""");
    }

    @Test
    void numbersAndStaticDataNeedNone() {
        assertLowersTo("""
                  number = box index
                  fixed = const data(fixed)
                  store.field Pair:left old, number
                  branch flag, join(number), join(fixed)
                join(either):
                  store.field Pair:left old, either
                  branch flag, last(either), last(any)
                last(maybe):
                  store.field Pair:left old, maybe
                  barrier old""");
    }

    @Test
    void aNewObjectNeedsNoneUntilTheNextAllocation() {
        assertLowersTo("""
                first = new Pair
                zero: i32 = const 0
                empty = kernel newSlots(i32): Slots allocates zero
                store.field Pair:left first, any
                second = new Pair
                store.field Pair:left second, first
                store.field Pair:right first, second
                barrier first""");
    }

    @Test
    void aCollectionOnAnyPathCounts() {
        assertLowersTo("""
                  pair = new Pair
                  branch flag, quiet, loop
                quiet:
                  store.field Pair:left pair, any
                  jump guarded
                loop:
                  store.field Pair:left pair, any
                  barrier pair
                  call allocating
                  branch flag, loop, guarded
                guarded: catch failed
                  call allocating
                  store.field Pair:left pair, any
                  barrier pair
                  return
                failed:
                  store.field Pair:left pair, any
                  barrier pair""");
    }

    @Test
    void nogcAddsNothing() {
        Program program = IrText.parseProgram(PROGRAM.formatted("store.field Pair:left old, any"));
        String before = IrText.print(program);
        MemoryProvider.NOGC.lower(program);
        assertEquals(before, IrText.print(program));
    }
}
