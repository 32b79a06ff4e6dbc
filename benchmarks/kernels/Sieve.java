/** The reference for sieve.ts. */
final class Sieve {
    private static final int ROUNDS = 5000;

    private static int countPrimes(int limit) {
        boolean[] composite = new boolean[limit + 1];
        int count = 0;
        for (int n = 2; n <= limit; n++) {
            if (composite[n]) continue;
            count++;
            for (int multiple = n + n; multiple <= limit; multiple += n) composite[multiple] = true;
        }
        return count;
    }

    public static void main(String[] args) {
        int checksum = 0;
        for (int round = 0; round < ROUNDS; round++) checksum += countPrimes(50_000 + round);
        System.out.println(checksum);
    }
}
