// For each line of a zone and a moment, prints the offset that the kernel's own
// table gives.
#include <stdio.h>

#include "zones/zones.c"

const char *nts_initial_zone(bool wants_variable) { return "UTC"; }

// The heap is not linked, and nothing here asks for it.
nts_value nts_bytes_from(const char *text) { __builtin_trap(); }

int main(void) {
    char zone[100];
    double seconds;
    while (scanf("%99s %lf", zone, &seconds) == 2) {
        choose(zone);
        printf("%d\n", kernel_timeZoneOffset(seconds));
    }
}
