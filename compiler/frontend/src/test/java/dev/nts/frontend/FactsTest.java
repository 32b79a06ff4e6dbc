package dev.nts.frontend;

import static dev.nts.snapshot.TypeFact.BOOLEAN;
import static dev.nts.snapshot.TypeFact.BYTES;
import static dev.nts.snapshot.TypeFact.NUMBER;
import static dev.nts.snapshot.TypeFact.OTHER;
import static dev.nts.snapshot.TypeFact.SLOTS;
import static dev.nts.snapshot.TypeFact.STRING;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.nts.snapshot.EnumValue;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Member;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import dev.nts.snapshot.SourceModule;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class FactsTest extends FrontendFixture {
    @Test
    void parametersHaveTheirDeclaredOrContextualTypes() {
        SourceModule module = parse("""
                function f<T extends string>(a: 1 | 2, b: T, c: number & { brand: 1 }, d: any, e = true, g?: number) {}
                ["x"].map((text, index) => text + index);
                """);
        assertEquals(
                List.of(NUMBER, STRING, NUMBER, OTHER, BOOLEAN, OTHER, STRING, NUMBER),
                all(module, Kind.PARAMETER).stream().map(Node::type).toList());
    }

    @Test
    void enumMembersHaveTheirConstantValues() {
        SourceModule module =
                parse("enum E { A = 3, B, C = A << 1, D = -0, F = -1 / 0, G = '\\ud800', H = 'ab'.length }");
        assertEquals(
                Arrays.asList(
                        new EnumValue.Numeric(3),
                        new EnumValue.Numeric(4),
                        new EnumValue.Numeric(6),
                        new EnumValue.Numeric(-0.0),
                        new EnumValue.Numeric(Double.NEGATIVE_INFINITY),
                        new EnumValue.Text("\ud800"),
                        null),
                all(module, Kind.ENUM_MEMBER).stream().map(Node::enumValue).toList());
    }

    @Test
    void anEnumThatOnlyRequireReachesHasValuesToo() {
        write("main.cts", "require('./levels.cts');");
        write("levels.cts", "enum Level { Low = 2 }");
        SourceModule module = read("main.cts", true).module("levels.cts");
        assertEquals(
                new EnumValue.Numeric(2),
                all(module, Kind.ENUM_MEMBER).getFirst().enumValue());
    }

    @Test
    void theLibraryKnowsWhatDotsAndBracketsMean() {
        write("tsconfig.json", "{ \"compilerOptions\": { \"noLib\": true } }");
        write("kinds.d.ts", "interface Bytes { [i: number]: number } interface Slots<T> { [i: number]: T }");
        write("a/use.ts", """
                class Base { bytes!: Bytes; names(): Slots<string> { throw 0; } }
                class Derived extends Base {}
                export function f(it: Derived) { it.bytes[0]; it.names()[0]; }
                """);
        SourceModule module = FRONTEND.readLibrary(folder, false).module("nts:a/use.ts");
        assertEquals(
                List.of(new Member("Base", false), new Member("Base", true)),
                all(module, Kind.PROPERTY_ACCESS_EXPRESSION).stream()
                        .map(Node::member)
                        .toList());
        List<Node> reads = all(module, Kind.ELEMENT_ACCESS_EXPRESSION);
        assertEquals(List.of(NUMBER, STRING), reads.stream().map(Node::type).toList());
        assertEquals(
                List.of(BYTES, SLOTS),
                reads.stream().map(read -> read.child(Role.EXPRESSION).type()).toList());
    }
}
