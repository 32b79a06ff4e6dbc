#include "owned.h"

#include <stdlib.h>
#include <string.h>

#include "instance.h"
#include "pages.h"

struct entry {
    void *thing;
    void (*release)(void *);
};

NTS_STATE static struct table {
    struct entry *entries;
    size_t capacity;
} owned;

static void grow(struct table *table, size_t capacity) {
    struct entry *larger = realloc(table->entries, capacity * sizeof *larger);
    if (!larger) nts_out_of_memory();
    memset(larger + table->capacity, 0, (capacity - table->capacity) * sizeof *larger);
    *table = (struct table){larger, capacity};
}

void nts_own(int32_t id, void *thing, void release(void *)) {
    struct table *table = &NTS_OWN(owned);
    if (!thing) nts_out_of_memory();
    if ((size_t)id >= table->capacity) grow(table, ((size_t)id + 1) * 2);
    table->entries[id] = (struct entry){thing, release};
}

void *nts_owned(int32_t id) { return NTS_OWN(owned).entries[id].thing; }

void kernel_releaseOwned(int32_t id) {
    struct table *table = &NTS_OWN(owned);
    if ((size_t)id >= table->capacity) return;
    struct entry entry = table->entries[id];
    table->entries[id].thing = NULL;
    if (entry.thing) entry.release(entry.thing);
}

void nts_release_all_owned(void) {
    struct table *table = &NTS_OWN(owned);
    for (size_t id = 0; id < table->capacity; id++) kernel_releaseOwned((int32_t)id);
    free(table->entries);
}
