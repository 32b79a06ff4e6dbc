// Standard output where no timer could empty a buffer: each write goes out at once, as under Node.
#include "platform.h"

int32_t kernel_writeOutput(nts_value bytes, int32_t start, int32_t count) {
    return kernel_writeFile(STANDARD_OUTPUT, bytes, start, count);
}

int32_t kernel_flushOutput(void) { return 0; }
