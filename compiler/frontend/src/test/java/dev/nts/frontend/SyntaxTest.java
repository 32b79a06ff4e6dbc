package dev.nts.frontend;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Operator;
import dev.nts.snapshot.Role;
import dev.nts.snapshot.Snapshot;
import dev.nts.snapshot.SnapshotReader;
import dev.nts.snapshot.SnapshotWriter;
import dev.nts.snapshot.SourceModule;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SyntaxTest extends FrontendFixture {
    @Test
    void everyOperatorIsRecognised() {
        Set<Operator> unary = Set.of(Operator.NOT, Operator.BIT_NOT, Operator.INCREMENT, Operator.DECREMENT);
        SourceModule module = parse(Arrays.stream(Operator.values())
                .map(operator -> (unary.contains(operator) ? "" : "a /* c */ ") + operator.symbol() + " b;")
                .collect(Collectors.joining("\n")));
        List<Node> expressions = all(module, Kind.BINARY_EXPRESSION, Kind.PREFIX_UNARY_EXPRESSION);
        assertEquals(
                List.of(Operator.values()),
                expressions.stream().map(Node::operator).toList());
    }

    @Test
    void declarationKeywordsAreFlags() {
        SourceModule module = parse("var a; let b; const c = 1; using d = null; await using e = null;");
        assertEquals(
                List.of(
                        Set.of(),
                        Set.of(Flag.LET),
                        Set.of(Flag.CONST),
                        Set.of(Flag.USING),
                        Set.of(Flag.USING, Flag.AWAIT)),
                all(module, Kind.VARIABLE_DECLARATION_LIST).stream()
                        .map(Node::flags)
                        .toList());
    }

    @Test
    void modifiersAreFlagsAndDecoratorsAreChildren() {
        SourceModule module = parse("class A { /** doc */ @one private static async *m() {} }");
        Node method = all(module, Kind.METHOD_DECLARATION).getFirst();
        assertEquals(Set.of(Flag.PRIVATE, Flag.STATIC, Flag.ASYNC, Flag.STAR), method.flags());
        assertEquals(
                List.of("@one"),
                method.list(Role.DECORATORS).stream().map(module::sourceOf).toList());
        assertEquals("/** doc */", method.docComment());
    }

    @Test
    void templatesKeepRawTextWithLineEndsNormalised() {
        SourceModule module = parse("tag`a\r\n\\n${1}\\xg`;");
        Node head = all(module, Kind.TEMPLATE_HEAD).getFirst();
        assertEquals(List.of("a\n\n", "a\n\\n"), List.of(head.text(), head.rawText()));
        assertTrue(all(module, Kind.TEMPLATE_TAIL).getFirst().has(Flag.INVALID_ESCAPE));
    }

    @Test
    void offsetsSkipTriviaAndCountUtf16Units() {
        SourceModule module = parse("\ufeff#!/usr/bin/env nts\r\n/* \ud83d\ude00 */ größe;");
        Node name = all(module, Kind.IDENTIFIER).getFirst();
        assertEquals("größe", module.sourceOf(name));
        assertEquals("main.ts:2:10", module.place(name).toString());
    }

    @Test
    void bytesThatAreNotUtf8BecomeReplacementCharactersAsInNode() throws IOException {
        Files.writeString(folder.resolve("main.ts"), "'café'; after;", StandardCharsets.ISO_8859_1);
        SourceModule module = read("main.ts", false).module("main.ts");
        assertEquals("caf\ufffd", all(module, Kind.STRING_LITERAL).getFirst().text());
        assertEquals("after", module.sourceOf(all(module, Kind.IDENTIFIER).getFirst()));
    }

    @Test
    void jsDocAddsNothingToJavaScript() {
        write("main.js", "/** @typedef {number} N */\n/** @this {N} @param {N} a */\nfunction f(a) {}");
        SourceModule module = read("main.js", true).module("main.js");
        assertEquals(1, module.root().list(Role.STATEMENTS).size());
        assertEquals(
                List.of("f", "a"),
                all(module, Kind.IDENTIFIER).stream().map(Node::text).toList());
    }

    @Test
    void aSignatureInJsDocDoesNotDisplaceTheBody() {
        write(
                "main.js",
                "/** @type {F} */ function f() {}\nf(/** @type {F} */ () => {}, { /** @type {F} */ m() {} });");
        assertEquals(
                3, all(read("main.js", false).module("main.js"), Kind.BLOCK).size());
    }

    @Test
    void aSnapshotSurvivesBeingSaved() {
        write("data.json", "[1]");
        write("main.ts", """
                import "./data.json"; import "node:fs"; import "./absent.ts";
                enum E { A = -0, B = "b" }
                /** doc */ export function f(n: number) { return ["\\ud800", n?.x + `t`]; }
                """);
        String saved = SnapshotWriter.write(read("main.ts", false));
        Snapshot loaded =
                SnapshotReader.read(new String(saved.getBytes(StandardCharsets.UTF_8), StandardCharsets.UTF_8));
        assertEquals(saved, SnapshotWriter.write(loaded));
        assertEquals(
                "\ud800",
                all(loaded.module("main.ts"), Kind.STRING_LITERAL).getLast().text());
    }

    @Test
    void aLongChainIsNotNesting() {
        assertEquals(
                20_000,
                all(parse("1" + " + 1".repeat(19_999)), Kind.NUMERIC_LITERAL).size());
    }

    @ParameterizedTest
    @CsvSource({"'x = ', (, )", "'x = ', [, ]", "'', {, }", "'type T = ', [, ]"})
    void deepNestingIsRefused(String start, String open, String close) {
        int depth = NestingLimit.MAX_NESTING + 1;
        write("main.ts", start + open.repeat(depth) + "1" + close.repeat(depth));
        assertEquals(
                "the code is nested too deeply",
                errors("main.ts", true).getFirst().cause());
    }
}
