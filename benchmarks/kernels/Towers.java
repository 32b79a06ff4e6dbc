import java.util.ArrayDeque;
import java.util.Deque;

/** The reference for towers.ts. */
final class Towers {
    private static final int DISKS = 27;

    private static final class Peg {
        private final Deque<Integer> disks = new ArrayDeque<>();
        int load;

        void put(int disk) {
            if (!disks.isEmpty() && disks.getFirst() < disk) {
                throw new IllegalStateException("a disk cannot lie on a smaller one");
            }
            disks.push(disk);
            load += disk;
        }

        int take() {
            if (disks.isEmpty()) throw new IllegalStateException("the peg is empty");
            return disks.pop();
        }
    }

    private static void move(int count, Peg from, Peg to, Peg spare) {
        if (count == 0) return;
        move(count - 1, from, spare, to);
        to.put(from.take());
        move(count - 1, spare, to, from);
    }

    public static void main(String[] args) {
        Peg left = new Peg();
        Peg middle = new Peg();
        Peg right = new Peg();
        for (int disk = DISKS; disk > 0; disk--) left.put(disk);
        move(DISKS, left, right, middle);
        System.out.println(left.load + " " + middle.load + " " + right.load);
    }
}
