package dev.nts.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReportTest extends Shell {
    private String reportOn(String file, String source) throws Exception {
        write(file, source);
        assertEquals(
                1,
                ntsWith("DEPLOY_TOKEN", "hunter-two", "build", file, "-o", "payroll", "--backend", "c")
                        .status());
        Outcome report = nts("report");
        assertEquals(0, report.status(), report.err());
        return report.out();
    }

    private static String signatureOf(String report) {
        return report.lines().findFirst().orElseThrow().replace("# nts failure ", "");
    }

    @Test
    void aReportIsShownAndSavedWithoutWhatIsPrivate() throws Exception {
        String report = reportOn("acme corp/salaries.ts", """
                const password: number = "correct horse" as const;
                import "./hunter-two.ts";
                import "https://me:pw@intranet.example/lib.ts";
                """);
        assertEquals(report, Files.readString(folder.resolve("nts-report-" + signatureOf(report) + ".md")));
        for (String wanted :
                List.of("nts build --output --backend c", "TS2322", "<path>.ts:1:7", "nts 0.", "TypeScript: "))
            assertTrue(report.contains(wanted), wanted + " in " + report);
        for (String secret : List.of(
                "acme",
                "salaries",
                "horse",
                "hunter",
                "intranet",
                "payroll",
                folder.toString(),
                Checkout.HOME.toString())) assertFalse(report.contains(secret), secret + " in " + report);
    }

    @Test
    void theSignatureTellsTheKindOfFailureAndNotItsPlace() throws Exception {
        String first = signatureOf(reportOn("a.ts", "eval('1');"));
        assertEquals(first, signatureOf(reportOn("other/b.ts", "\n\nconsole.log(eval('2'));")));
        assertNotEquals(first, signatureOf(reportOn("c.ts", "const n: number = '';")));
        assertFails(1, "is not a report", nts("report", "-o", "a.ts"));
    }

    @Test
    void thereIsNothingToReportBeforeAFailure() throws Exception {
        assertFails(1, "no build has failed", nts("report"));
    }
}
