// The reference for sieve.ts.
#include <cstdio>
#include <vector>

namespace {

int countPrimes(int limit) {
    // vector<bool> packs bits, which would be another algorithm.
    std::vector<char> composite(limit + 1, false);
    int count = 0;
    for (int n = 2; n <= limit; n++) {
        if (composite[n]) continue;
        count++;
        for (int multiple = n + n; multiple <= limit; multiple += n) composite[multiple] = true;
    }
    return count;
}

} // namespace

int main() {
    constexpr int ROUNDS = 5000;
    int checksum = 0;
    for (int round = 0; round < ROUNDS; round++) checksum += countPrimes(50'000 + round);
    std::printf("%d\n", checksum);
}
