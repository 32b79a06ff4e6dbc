package dev.nts.memory.counting;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.nts.ir.Program;
import java.util.Set;
import org.junit.jupiter.api.Test;

class BalanceCheckTest {
    private static void assertRefused(String problem, String body) {
        Program program = Subject.parse(body);
        var check = new BalanceCheck(Subject.in(program), new Conventions(program), Set.of());
        String message = assertThrows(BalanceCheck.Imbalance.class, check::run).getMessage();
        assertTrue(message.contains(problem), message);
    }

    @Test
    void findsACountThatIsLeft() {
        assertRefused("leaves with counts", "pair = new Pair\nreturn");
    }

    @Test
    void findsACountThatOnlyAnExceptionLeaves() {
        assertRefused("leaves with counts", "pair = new Pair\ncall throwing\nrelease pair\nreturn");
    }

    @Test
    void findsACountThatWasNeverHad() {
        assertRefused("that it lacks", "release lent\nreturn");
        assertRefused("that it lacks", "store.global root lent\nreturn");
    }

    @Test
    void findsWaysThatDisagree() {
        assertRefused("another way", """
                  branch flag, more, done
                more:
                  retain lent
                  jump done
                done:
                  return""");
    }
}
