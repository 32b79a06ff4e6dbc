// The build's choice of collector, which only the kernel's own units are compiled with.
#pragma once

// Collect at every allocation, and overwrite what is freed.
#ifndef NTS_STRESS
#define NTS_STRESS 0
#endif

// Never collect.
#ifndef NTS_NOGC
#define NTS_NOGC 0
#endif

// Two of these bytes are no kind.
enum { POISON = 0xdb };
