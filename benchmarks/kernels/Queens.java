/** The reference for queens.ts. */
final class Queens {
    private static final int LARGEST = 13;

    private static final class Board {
        private final int size;
        private final boolean[] columns;
        private final boolean[] rising;
        private final boolean[] falling;

        Board(int size) {
            this.size = size;
            this.columns = new boolean[size];
            this.rising = new boolean[2 * size];
            this.falling = new boolean[2 * size];
        }

        int countSolutions(int row) {
            if (row == size) return 1;
            int count = 0;
            for (int column = 0; column < size; column++) {
                if (isAttacked(row, column)) continue;
                mark(row, column, true);
                count += countSolutions(row + 1);
                mark(row, column, false);
            }
            return count;
        }

        private boolean isAttacked(int row, int column) {
            return columns[column] || rising[row + column] || falling[row - column + size];
        }

        private void mark(int row, int column, boolean taken) {
            columns[column] = taken;
            rising[row + column] = taken;
            falling[row - column + size] = taken;
        }
    }

    public static void main(String[] args) {
        int checksum = 0;
        for (int size = 1; size <= LARGEST; size++) checksum += new Board(size).countSolutions(0);
        System.out.println(checksum);
    }
}
