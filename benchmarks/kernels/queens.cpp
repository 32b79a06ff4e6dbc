// The reference for queens.ts.
#include <cstdio>
#include <vector>

namespace {

class Board {
  public:
    explicit Board(int size) : size(size), columns(size), rising(2 * size), falling(2 * size) {}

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

  private:
    bool isAttacked(int row, int column) const {
        return columns[column] || rising[row + column] || falling[row - column + size];
    }

    void mark(int row, int column, bool taken) {
        columns[column] = taken;
        rising[row + column] = taken;
        falling[row - column + size] = taken;
    }

    int size;
    // vector<bool> packs bits, which would be another algorithm.
    std::vector<char> columns, rising, falling;
};

} // namespace

int main() {
    constexpr int LARGEST = 13;
    int checksum = 0;
    for (int size = 1; size <= LARGEST; size++) checksum += Board(size).countSolutions(0);
    std::printf("%d\n", checksum);
}
