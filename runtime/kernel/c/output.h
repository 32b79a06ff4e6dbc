// Standard output, which is buffered unless it is a terminal.
#pragma once

#include "value.h"

int32_t kernel_writeOutput(nts_value bytes, int32_t start, int32_t count);
int32_t kernel_flushOutput(void);
int32_t kernel_terminalColumns(int32_t descriptor);
int32_t kernel_terminalRows(int32_t descriptor);
