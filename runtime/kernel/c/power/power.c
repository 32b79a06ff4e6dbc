// pow, to the same last bit as Node's on Linux. That is glibc's: Szabolcs Nagy's method, of a
// logarithm and an exponential by table and polynomial, with fused multiplications. Other C
// libraries have other methods, or the same one unfused, and differ in one result of a thousand.
// Each rounding here matters, so no expression may be rearranged.
#include <math.h>

#include "power/fused.h"
#include "power/tables.h"

// For log(1 + r), beyond the first two terms. Its argument `half_square` is -r * r / 2.
static double log_series(double r, double half_square) {
    double last = fused(r, 0x1.0002b8b263fc3p0, -0x1.2495b9b4845e9p0);
    double middle = fused(r, -0x1.555555529a47ap-1, 0x1.999999959554ep-1);
    double first = fused(r, 0x1.0000000000006p-1, -0x1.555555555556p-1);
    return fused(half_square, fused(half_square, last, middle), first);
}

// Of a positive, finite number.
static struct pair logarithm(double x) {
    const struct pair log_2 = {0x1.62e42fefa38p-1, 0x1.ef35793c7673p-45};
    bool is_subnormal = x < 0x1p-1022;
    uint64_t bits = nts_bits_of(is_subnormal ? x * 0x1p52 : x);
    int64_t from_start = (int64_t)(bits - FIRST_START);
    int64_t doublings = from_start >> 52;
    const struct interval *interval =
        &intervals[from_start >> (52 - TABLE_BITS) & (TABLE_SIZE - 1)];
    double r = fused(nts_double_of(bits - ((uint64_t)doublings << 52)), interval->inverse, -1);
    double k = (double)(is_subnormal ? doublings - 52 : doublings);

    // Neither the product nor the sum is rounded.
    double tabled = k * log_2.head + interval->log_head;
    double linear = tabled + r;
    double half_square = r * (-0.5 * r);
    double quadratic = linear + half_square;
    double lost = fused(k, log_2.tail, interval->log_tail) + (tabled - linear + r) +
                  fused(-0.5 * r, r, -half_square) + (linear - quadratic + half_square);
    double small = fused(r * half_square, log_series(r, half_square), lost);
    double whole = quadratic + small;
    return (struct pair){whole, quadratic - whole + small};
}

// scale * (1 + excess) * 2^-1022, rounded only once where that is subnormal.
static double scaled_down(double scale, double excess) {
    double product = scale * excess;
    double result = scale + product;
    if (result >= 1) return result * 0x1p-1022;
    double shifted = 1 + result;
    double lost = 1 - shifted + result + (scale - result + product);
    return (shifted + lost - 1) * 0x1p-1022;
}

static double times_power_of_two(double x, int64_t power) {
    return nts_double_of(nts_bits_of(x) + ((uint64_t)power << 52));
}

static double exponential(struct pair x) {
    const double rounder = 0x1.8p52;
    const struct pair step = {0x1.62e42fefap-8, 0x1.cf79abc9e3b3ap-47};
    double steps = fused(x.head, 0x1.71547652b82fep0 * TABLE_SIZE, rounder) - rounder;
    double r = fused(steps, -step.tail, x.head - steps * step.head) + x.tail;
    const struct root *root = &roots[(int64_t)steps & (TABLE_SIZE - 1)];
    int64_t power = (int64_t)steps >> TABLE_BITS;

    double square = r * r;
    double cubic =
        fused(square, fused(r, 0x1.555555555543cp-3, 0x1.ffffffffffdbdp-2), root->excess + r);
    double excess =
        fused(square * square, fused(r, 0x1.1111167a4d017p-7, 0x1.55555cf172b91p-5), cubic);
    if (x.head <= -512) return scaled_down(times_power_of_two(root->head, power + 1022), excess);
    double unscaled = fused(root->head, excess, root->head);
    if (x.head >= 512) return times_power_of_two(unscaled, power - 1009) * 0x1p1009;
    return times_power_of_two(unscaled, power);
}

static double positive_power(double base, double exponent) {
    struct pair log = logarithm(base);
    double head = exponent * log.head;
    if (fabs(head) < 0x1p-54) return 1;
    if (fabs(head) >= 1024) return head > 0 ? INFINITY : 0;
    return exponential(
        (struct pair){head, fused(exponent, log.tail, fused(exponent, log.head, -head))});
}

double nts_power(double base, double exponent) {
    if (exponent == 0) return 1;
    if (isnan(base)) return NAN;
    double size = fabs(base);
    if (isinf(exponent)) return (size > 1) == (exponent > 0) ? INFINITY : 0;
    bool is_whole = trunc(exponent) == exponent;
    double sign = signbit(base) && is_whole && trunc(exponent / 2) != exponent / 2 ? -1 : 1;
    if (size == 0 || isinf(size)) return sign * ((size > 1) == (exponent > 0) ? INFINITY : 0);
    if (base < 0 && !is_whole) return NAN;
    return sign * positive_power(size, exponent);
}
