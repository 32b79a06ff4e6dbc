// What a runner may tell a module through its environment, beyond what WASI can. The program does
// not see these.
#pragma once

// The bytes of stack that the engine has for WebAssembly.
#define WASI_STACK_VARIABLE "NTS_WASI_STACK"
// The machine's own time zone.
#define WASI_ZONE_VARIABLE "NTS_WASI_ZONE"

// The value of the second, which outlives the variable.
extern const char *nts_machine_zone;
