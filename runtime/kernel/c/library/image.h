// An instance's copy of the library's variables and static objects. See instance.h.
#pragma once

#include "instance.h"

// Sets the distances in `running`. Gives the memory for free(), or null if there is none.
void *nts_image_copy(struct nts_running *running);
