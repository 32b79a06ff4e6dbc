#!/bin/sh
# The C compiler without its optimiser, for builds that test our analysis rather than the C that we write.
exec "$(command -v clang || echo gcc)" "$@" -O0
