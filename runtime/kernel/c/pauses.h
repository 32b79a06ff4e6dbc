// For benchmarks: the longest that a collector held the program up.
#pragma once

#include "system.h"
#include "variant.h"

NTS_INLINE double pause_start(void) { return NTS_PAUSES ? kernel_monotonicClock() : 0; }

void nts_pause_note(double milliseconds);

NTS_INLINE void pause_end(double start) {
    if (NTS_PAUSES) nts_pause_note(kernel_monotonicClock() - start);
}

void nts_pause_report(void);
