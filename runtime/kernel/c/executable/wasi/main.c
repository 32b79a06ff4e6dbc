#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "executable/program.h"
#include "system.h"
#include "wasi/settings.h"

// Node's, less what it has used by the time that the module starts.
enum { USUAL_ENGINE_STACK = 960 * KILOBYTE };

static const char *take_variable(const char *name) {
    const char *value = getenv(name);
    if (!value) return NULL;
    value = strdup(value);
    unsetenv(name);
    return value;
}

int main(int count, char **arguments) {
    (void)count;
    nts_arguments = arguments;
    nts_machine_zone = take_variable(WASI_ZONE_VARIABLE);
    // WASI has no current directory, so the C library keeps one, which starts as the root.
    const char *directory = getenv("PWD");
    if (directory) chdir(directory);
    const char *engine_stack = take_variable(WASI_STACK_VARIABLE);
    size_t size = engine_stack ? (size_t)atoi(engine_stack) : USUAL_ENGINE_STACK;
    // The compiler's EngineFrames has each call use as much of our stack as of the engine's. The
    // rest is for making the RangeError, and for frames that the engine has enlarged by inlining.
    nts_run_program(smaller(size / 3 * 2, STACK_SIZE));
}
