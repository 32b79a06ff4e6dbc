// Finding the garbage that counts cannot: cycles, and what is held only weakly.
#pragma once

// Marks what is alive, leaves its counts as if the rest had been freed, and clears the weak
// references to the rest.
void nts_cycles_mark_live(void);
