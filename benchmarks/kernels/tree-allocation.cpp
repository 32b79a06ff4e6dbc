// The reference for tree-allocation.ts.
#include <cstdio>
#include <memory>

namespace {

struct Tree {
    int value;
    std::unique_ptr<Tree> left, right;

    Tree(int depth, int value)
        : value(value), left(depth > 0 ? std::make_unique<Tree>(depth - 1, value + 1) : nullptr),
          right(depth > 0 ? std::make_unique<Tree>(depth - 1, value + 2) : nullptr) {}

    int sum() const { return value + (left ? left->sum() : 0) + (right ? right->sum() : 0); }
};

} // namespace

int main() {
    constexpr int DEEPEST = 16;
    Tree longLived(DEEPEST + 2, 0);
    int checksum = 0;
    for (int depth = 4; depth <= DEEPEST; depth += 2) {
        int trees = 1 << (DEEPEST - depth + 5);
        for (int i = 0; i < trees; i++)
            checksum = (checksum + Tree(depth, i).sum()) % 1'000'000'007;
    }
    std::printf("%d\n", checksum + longLived.sum());
}
