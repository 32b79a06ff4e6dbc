// Prints each pair for which the kernel's own pow differs from the C library's,
// then how many it tried.
#include <stdio.h>
#include <stdlib.h>

#include "power/power.c"

static int tried;

static void compare(double base, double exponent) {
    // kernel_pow settles these itself.
    if (isnan(exponent) || (isinf(exponent) && fabs(base) == 1)) return;
    double ours = nts_power(base, exponent), theirs = pow(base, exponent);
    if (nts_bits_of(ours) != nts_bits_of(theirs) && !(isnan(ours) && isnan(theirs)))
        printf("%a %a\n", base, exponent);
    tried++;
}

// WebAssembly has only this one.
static void compare_fused(double a, double b, double c) {
    if (fused_in_software(a, b, c) != fma(a, b, c)) printf("%a %a %a\n", a, b, c);
}

int main(void) {
    const double edges[] = {0,    0.5,        1,     1 + 0x1p-52, 2,        3,
                            1074, 0x1p53 - 1, 1e308, 5e-324,      INFINITY, NAN};
    enum { EDGES = sizeof edges / sizeof *edges };
    for (int i = 0; i < 2 * EDGES; i++) {
        for (int j = 0; j < 2 * EDGES; j++)
            compare(edges[i / 2] * (i % 2 ? -1 : 1), edges[j / 2] * (j % 2 ? -1 : 1));
    }
    srand48(1);
    for (int i = 0; i < 100000; i++) {
        double x = drand48() * 10, y = drand48() - 0.5;
        compare(x, y * 20);
        compare(x, y * 1520 / log(x));
        compare(1 + y / 32, x * 4000);
        compare(-floor(x * 100), floor(y * 200));
        compare_fused(x, y, i % 2 ? -x * y : drand48());
    }
    printf("%d\n", tried);
}
