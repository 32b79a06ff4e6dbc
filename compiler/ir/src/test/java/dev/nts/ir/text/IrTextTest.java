package dev.nts.ir.text;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.nts.ir.Constant;
import dev.nts.ir.Definitions;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.Library;
import dev.nts.ir.Origin;
import dev.nts.ir.Program;
import dev.nts.ir.StaticData;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;

class IrTextTest {
    private static final String LIBRARY = """
            struct Base opaque { size: i32, "odd name": "any"? } methods(Base#grow)
            struct Point extends Base layout {  }
            global count: u32 = 4294967295
            global unset: string?
            data corner = Point { -1, null }
            buffer numbers = Float64s [0, -0.0, 1.5, NaN, -Infinity, 1.0E300, 9007199254740992]
            buffer words = Words [word(ffffffffffffffff)]
            bytes greeting = "a\\n\\x00\\xff\\"\\\\"
            builtin Thing: JsObject function thing extends builtin(Other) {
              "a" value bigint(-12) 5
              symbol(iterator, "Symbol.iterator") accessor function(get) undefined 4
              private(p#1, "#p") lazy make 7
              "b" missing "cause" "help" undefined
            }

            fn hir thing @"nts:a b.ts":3:1(v0, v1 @3:9): value kind class named "T" length 2 \
            traits(library, cold) takes(i32, Base?) gives number extends other locals(value) {
            b0: catch b3
              v7 = implicit new_target @4:2
              v2 = js get_global v0 @"nts:c.ts":1:1 < "main.ts":8:2 < 9:3
              store.local 0 v2
              v9 = kernel floor(number): number pure v1
              v10 = js.call "a.b" v2, v7
              v11 = new.object ["k", "\\ud800"] v0, v1, v2
              branch v2, b1(v7), b1(v9)
            b3:
              v4 = caught
              rethrow v4
            b1(v5):
              v6 = load.field Base:"odd name" v5
              return v6
            }

            fn "two words"(v0: i32): none {
            b0:
              v1: bool = less_unsigned v0, v0
              call "two words" v0
              return
            }
            """;

    @Test
    void printsWhatItParsed() {
        assertEquals(LIBRARY, IrText.print(IrText.parseProgram(LIBRARY)));
    }

    @Test
    void readsOriginsRelativeToTheOneBefore() {
        List<Instr> instrs =
                IrText.parseProgram(LIBRARY).functions().get("thing").entry().instrs();
        assertEquals(new Origin("nts:a b.ts", 4, 2, null), instrs.get(0).origin());
        Origin caller = new Origin("main.ts", 8, 2, new Origin("main.ts", 9, 3, null));
        assertEquals(new Origin("nts:c.ts", 1, 1, caller), instrs.get(2).origin());
    }

    @Test
    void numbersTheNamesOfHandWrittenText() {
        IrFunction function = IrText.parseFunction("""
                // a comment
                fn same(x: f64): f64 {
                start:
                  jump end(x) // another
                end(y: f64):
                  return y
                }""");
        assertEquals(
                "fn same(v0: f64): f64 {\nb0:\n  jump b1(v0)\nb1(v2: f64):\n  return v2\n}\n", IrText.print(function));
    }

    @Test
    void keepsAnyTextAndNumber() {
        Random random = new Random(1);
        for (int i = 0; i < 500; i++) {
            StringBuilder text = new StringBuilder();
            random.ints(random.nextInt(6), 0, i % 2 == 0 ? 0x80 : 0x10000).forEach(unit -> text.append((char) unit));
            String name = text.toString();
            List<Constant> values = List.of(
                    Constant.of(name),
                    Constant.of(Double.longBitsToDouble(random.nextLong())),
                    Constant.of((double) (random.nextLong() >> random.nextInt(64))),
                    new Constant.DataRef(name));
            Program program = new Program("", Map.of(), Definitions.empty());
            program.definitions().data().put(name, new StaticData.Instance(name, name, values));
            assertEquals(
                    program.definitions(),
                    IrText.parseProgram(IrText.print(program)).definitions());
        }
    }

    @Test
    void namesTheLineOfAMistake() {
        Exception error = assertThrows(
                IllegalArgumentException.class, () -> IrText.parseFunction("fn f() {\nb0:\n  frobnicate\n}"));
        assertEquals("line 3 of IR text: no operation is called frobnicate", error.getMessage());
    }

    @Test
    void storedLibraryLoadsFreshCopies() {
        Program whole = IrText.parseProgram(LIBRARY);
        Library library = new StoredLibrary(ByteBuffer.wrap(StoredLibrary.write(whole)));
        assertEquals(whole.definitions(), library.definitions());
        for (IrFunction function : whole.functions().values()) {
            assertEquals(
                    IrText.print(function),
                    IrText.print(library.load(function.name()).orElseThrow()));
        }
        assertNotSame(library.load("thing").orElseThrow(), library.load("thing").orElseThrow());
        assertTrue(library.load("absent").isEmpty());
    }

    @Test
    void storedLibraryFindsNamesAndExternalData() {
        Program program = IrText.parseProgram("""
                external "é" = Bytes
                fn b() {
                b0:
                  unreachable
                }
                fn ab() {
                b0:
                  unreachable
                }
                fn a() {
                b0:
                  unreachable
                }
                """);
        Library library = new StoredLibrary(ByteBuffer.wrap(StoredLibrary.write(program)));
        assertEquals(List.of("a", "ab"), library.namesStartingWith("a"));
        assertEquals(List.of("a", "ab", "b"), library.namesStartingWith(""));
        assertEquals(List.of(), library.namesStartingWith("c"));
        assertEquals(Optional.of(new StaticData.External("é", "Bytes")), library.external("é"));
        assertEquals(Optional.empty(), library.external("a"));
        assertEquals(Map.of(), library.definitions().data());
    }
}
