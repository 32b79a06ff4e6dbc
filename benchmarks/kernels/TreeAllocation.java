/** The reference for tree-allocation.ts. A leaf's children are null. */
final class TreeAllocation {
    private static final int DEEPEST = 16;

    private static final class Tree {
        final int value;
        final Tree left;
        final Tree right;

        Tree(int depth, int value) {
            this.value = value;
            this.left = depth > 0 ? new Tree(depth - 1, value + 1) : null;
            this.right = depth > 0 ? new Tree(depth - 1, value + 2) : null;
        }

        int sum() {
            return value + (left != null ? left.sum() : 0) + (right != null ? right.sum() : 0);
        }
    }

    public static void main(String[] args) {
        Tree longLived = new Tree(DEEPEST + 2, 0);
        int checksum = 0;
        for (int depth = 4; depth <= DEEPEST; depth += 2) {
            int trees = 1 << (DEEPEST - depth + 5);
            for (int i = 0; i < trees; i++) checksum = (checksum + new Tree(depth, i).sum()) % 1_000_000_007;
        }
        System.out.println(checksum + longLived.sum());
    }
}
