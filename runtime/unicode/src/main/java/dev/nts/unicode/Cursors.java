package dev.nts.unicode;

import java.util.Comparator;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** The places at which {@link Table#ofShuffle} expects runs to start. */
final class Cursors {
    static final int COUNT = 16;
    /** A cursor further off than this is likely to be following another sequence. */
    private static final int NEAR = 64;

    private final int[] places = new int[COUNT];
    private final int[] lastMoves = new int[COUNT];
    private int moves;

    /** If none is near, the one that has been idle longest. */
    int nearestTo(int key) {
        int nearest = least(cursor -> Math.abs(places[cursor] - key));
        return Math.abs(places[nearest] - key) < NEAR ? nearest : least(cursor -> lastMoves[cursor]);
    }

    int at(int cursor) {
        return places[cursor];
    }

    void move(int cursor, int place) {
        places[cursor] = place;
        lastMoves[cursor] = ++moves;
    }

    private static int least(ToIntFunction<Integer> measure) {
        return IntStream.range(0, COUNT)
                .boxed()
                .min(Comparator.comparingInt(measure))
                .orElseThrow();
    }
}
