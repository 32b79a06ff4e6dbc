#include "pauses.h"

#include <stdio.h>

static double longest;

void nts_pause_note(double milliseconds) {
    if (milliseconds > longest) longest = milliseconds;
}

void nts_pause_report(void) {
    if (NTS_PAUSES) fprintf(stderr, "longest pause: %.3f ms\n", longest);
}
