// The reference for towers.ts.
#include <cstdio>
#include <stdexcept>
#include <vector>

namespace {

class Peg {
  public:
    int load = 0;

    void put(int disk) {
        if (!disks.empty() && disks.back() < disk) {
            throw std::logic_error("a disk cannot lie on a smaller one");
        }
        disks.push_back(disk);
        load += disk;
    }

    int take() {
        if (disks.empty()) throw std::logic_error("the peg is empty");
        int disk = disks.back();
        disks.pop_back();
        return disk;
    }

  private:
    std::vector<int> disks;
};

void move(int count, Peg &from, Peg &to, Peg &spare) {
    if (count == 0) return;
    move(count - 1, from, spare, to);
    to.put(from.take());
    move(count - 1, spare, to, from);
}

} // namespace

int main() {
    constexpr int DISKS = 27;
    Peg left, middle, right;
    for (int disk = DISKS; disk > 0; disk--) left.put(disk);
    move(DISKS, left, right, middle);
    std::printf("%d %d %d\n", left.load, middle.load, right.load);
}
