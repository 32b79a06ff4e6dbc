package dev.nts.memory.counting;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.nts.ir.Program;
import dev.nts.ir.text.IrText;
import dev.nts.ir.transform.Copier;
import org.junit.jupiter.api.Test;

/** Each body is MIR as the provider should leave it, and is lowered with its counts taken out. */
class ReferenceCountingTest {
    private static void assertLowersTo(String body) {
        String bare = body.replaceAll("(?m)^\\s*(retain|release|previous =) .*\\n", "");
        assertEquals(renumbered(Subject.parse(body)), renumbered(Subject.lowered(bare)));
    }

    private static String renumbered(Program program) {
        return IrText.print(Copier.copy(Subject.in(program)));
    }

    @Test
    void aLoadIsBorrowedAcrossCallsThatLeaveItsPlaceAlone() {
        assertLowersTo("""
                right = load.field Pair:right lent
                call clearingLeft lent
                call reading right
                return""");
    }

    @Test
    void aLoanEndsJustBeforeWhatMayStoreOverAnyPlaceOnTheWay() {
        assertLowersTo("""
                left = load.field Pair:left lent
                inner = load.field Pair:right left
                call reading inner
                retain inner
                call clearingLeft lent
                call reading inner
                release inner
                return""");
    }

    @Test
    void anObjectOutlivesItsLastUseForWhatIsBorrowedFromIt() {
        assertLowersTo("""
                pair = new Pair
                left = load.field Pair:left pair
                call reading left
                release pair
                return""");
    }

    @Test
    void aCountMovesIntoANewObjectAndOnToACalleeThatKeepsIt() {
        assertLowersTo("""
                inner = new Pair
                outer = new Pair
                store.field Pair:left outer, inner
                retain lent
                store.field Pair:right outer, lent
                call reading inner
                call keeping outer
                return""");
    }

    @Test
    void aSecondStoreReleasesWhatTheFirstStored() {
        assertLowersTo("""
                pair = new Pair
                static = const data(fixed)
                store.field Pair:left pair, static
                previous = load.field Pair:left pair
                store.field Pair:left pair, static
                release previous
                release pair
                return""");
    }

    @Test
    void aWalkDownAListCountsNothing() {
        assertLowersTo("""
                  jump again(lent)
                again(at):
                  next = load.field Pair:right at
                  branch flag, again(next), done
                done:
                  return""");
    }
}
