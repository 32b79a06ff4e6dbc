// The reference for list.ts.
#include <cstdio>

namespace {

struct Link {
    int value;
    Link *next;
};

Link *makeList(int length, int seed) {
    Link *head = new Link{seed, nullptr};
    for (int i = 1; i < length; i++) head = new Link{(head->value * 75 + 74) % 65'537, head};
    return head;
}

Link *merge(Link *left, Link *right) {
    Link start{0, nullptr};
    Link *last = &start;
    while (left && right) {
        if (left->value <= right->value) {
            last->next = left;
            last = left;
            left = left->next;
        } else {
            last->next = right;
            last = right;
            right = right->next;
        }
    }
    last->next = left ? left : right;
    return start.next;
}

Link *sort(Link *head, int length) {
    if (length == 1) return head;
    int half = length >> 1;
    Link *middle = head;
    for (int i = 1; i < half; i++) middle = middle->next;
    Link *rest = middle->next;
    middle->next = nullptr;
    return merge(sort(head, half), sort(rest, length - half));
}

} // namespace

int main() {
    constexpr int ROUNDS = 3000;
    constexpr int LENGTH = 2000;
    int checksum = 0;
    for (int round = 0; round < ROUNDS; round++) {
        for (Link *link = sort(makeList(LENGTH, round), LENGTH); link;) {
            checksum = (checksum * 31 + link->value) % 1'000'003;
            Link *next = link->next;
            delete link;
            link = next;
        }
    }
    std::printf("%d\n", checksum);
}
