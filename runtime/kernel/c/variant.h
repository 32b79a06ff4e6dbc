// The build's choices, which the compiler's Variant defines for every unit.
#pragma once

// Count references, rather than trace from the stack.
#ifndef NTS_COUNTING
#define NTS_COUNTING 0
#endif

// Never collect.
#ifndef NTS_NOGC
#define NTS_NOGC 0
#endif

// Collect at every allocation, and overwrite what is freed.
#ifndef NTS_STRESS
#define NTS_STRESS 0
#endif

// Built with AddressSanitizer.
#ifndef NTS_SANITIZE
#define NTS_SANITIZE 0
#endif

// Report the longest pause at the end.
#ifndef NTS_PAUSES
#define NTS_PAUSES 0
#endif

// A library, of which a process may have many instances.
#ifndef NTS_LIBRARY
#define NTS_LIBRARY 0
#endif

// Two of these bytes are no kind.
enum { NTS_POISON = 0xdb };
