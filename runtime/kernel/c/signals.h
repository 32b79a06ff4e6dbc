// The signals that a program listens for.
#pragma once

#include "value.h"

int32_t kernel_signalNumber(nts_value name);
int32_t kernel_watchSignal(int32_t number, bool watching);
int32_t kernel_awaitSignal(double milliseconds);
