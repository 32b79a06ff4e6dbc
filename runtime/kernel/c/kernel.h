// All that generated code includes. `kernel_x` is the intrinsic `x` of kernel.d.ts, and `nts_x` is
// something that the back end spells an operation with. No header here includes the C library's,
// which would slow the compilation of every unit.
#pragma once

#include "arithmetic.h"
#include "buffers.h"
#include "control.h"
#include "heap.h"
#include "owned.h"
#include "system.h"
#include "value.h"
#include "words.h"

#if NTS_LIBRARY
#include "library/boundary.h"
#endif
