package dev.nts.build.report;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RedactorTest {
    private final Redactor redactor =
            new Redactor(Map.of("NPM_TOKEN", "open sesame", "LANG", "cannot"), List.of("/home/a user"));

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            cannot use open sesame here                           | cannot use <secret> here
            cannot find '../my files/plan.ts'                     | cannot find '<path>.ts'
            at /home/a user/work/x.ts:3:4: failed                 | at <path>.ts:3:4: failed
            reached through run (main.ts:3:1)                     | reached through run (<path>.ts:3:1)
            in /srv/app/node_modules/zod/index.js:1:2             | in node_modules/zod/index.js:1:2
            in nts:core/calls.ts:1:2 and node:fs/promises         | in nts:core/calls.ts:1:2 and node:fs/promises
            Type '"pass word"' is not assignable                  | Type '<text>' is not assignable
            Type '"aaa...' is not assignable to type '"hunter2"'  | Type '<text>'
            Type '`private ${string}`' is Node's own              | Type '<text>' is Node's own
            there is no folder 'acme', nor 'client list.ts'       | there is no folder '<path>', nor '<text>'
            Cannot find name 'total' (Merger Plan/main.ts:3:1)    | Cannot find name 'total' (<path>.ts:3:1)
            key ghp_0123456789abcdefghijABCDEFGHIJ of a@b.example | key <secret> of <address>
            fetching postgres://u:p@db/x failed                   | fetching <url> failed
            """)
    void removes(String text, String expected) {
        assertEquals(expected, redactor.text(text));
    }
}
