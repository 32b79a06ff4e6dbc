// What the io capability needs of signals.
#pragma once

// Between the system's numbers and Linux's.
int nts_own_signal(int common);
int nts_common_signal(int own);

// Readable while a watched signal waits for kernel_awaitSignal. Negative until one is watched.
int nts_signal_arrivals(void);

// libuv must have SIGCHLD's handler. From then on it passes each one on, for the program's
// listeners.
void nts_borrow_child_signal(void);
void nts_pass_on_child_signal(void);
