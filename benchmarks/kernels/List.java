/** The reference for list.ts. A list ends in null. */
final class List {
    private static final int ROUNDS = 3000;
    private static final int LENGTH = 2000;

    private static final class Link {
        final int value;
        Link next;

        Link(int value, Link next) {
            this.value = value;
            this.next = next;
        }
    }

    private static Link makeList(int length, int seed) {
        Link head = new Link(seed, null);
        for (int i = 1; i < length; i++) head = new Link((head.value * 75 + 74) % 65_537, head);
        return head;
    }

    private static Link merge(Link left, Link right) {
        Link start = new Link(0, null);
        Link last = start;
        while (left != null && right != null) {
            if (left.value <= right.value) {
                last.next = left;
                last = left;
                left = left.next;
            } else {
                last.next = right;
                last = right;
                right = right.next;
            }
        }
        last.next = left != null ? left : right;
        return start.next;
    }

    private static Link sort(Link head, int length) {
        if (length == 1) return head;
        int half = length >> 1;
        Link middle = head;
        for (int i = 1; i < half; i++) middle = middle.next;
        Link rest = middle.next;
        middle.next = null;
        return merge(sort(head, half), sort(rest, length - half));
    }

    public static void main(String[] args) {
        int checksum = 0;
        for (int round = 0; round < ROUNDS; round++) {
            for (Link link = sort(makeList(LENGTH, round), LENGTH); link != null; link = link.next) {
                checksum = (checksum * 31 + link.value) % 1_000_003;
            }
        }
        System.out.println(checksum);
    }
}
