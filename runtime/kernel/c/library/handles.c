#include "library/handles.h"

#include <stdlib.h>
#include <string.h>

#include "library/instances.h"
#include "library/loans.h"

struct kind {
    uint32_t first_free;
    int32_t slots;
};

NTS_STATE nts_handle_list nts_handles;
NTS_STATE static LIST(struct kind) kinds;
#define HANDLES NTS_OWN(nts_handles)
#define KINDS NTS_OWN(kinds)

static uint32_t take_entry(int32_t kind) {
    while (KINDS.count <= (size_t)kind) PUSH(KINDS, (struct kind){0});
    struct kind *of_kind = KINDS.items + kind;
    if (of_kind->first_free == 0) {
        if (HANDLES.count == INT32_MAX) nts_out_of_memory();
        PUSH(HANDLES, (struct nts_handle_entry){.kind = kind, .slot = of_kind->slots++});
        return (uint32_t)HANDLES.count - 1;
    }
    uint32_t index = of_kind->first_free - 1;
    of_kind->first_free = HANDLES.items[index].next_free;
    return index;
}

int32_t kernel_apiNewHandle(int64_t address, int32_t kind) {
    uint32_t index = take_entry(kind);
    struct nts_handle_entry *entry = HANDLES.items + index;
    entry->generation = nts_instances_next_generation();
    uint64_t handle = (uint64_t)entry->generation << 32 | index;
    NTS_AT(uint64_t, address) = handle;
    nts_loans_note_handle(handle);
    return entry->slot;
}

static struct nts_handle_entry *find(uint64_t handle) {
    uint32_t index = (uint32_t)handle;
    bool is_good = handle >> 32 != 0 && index < HANDLES.count &&
                   HANDLES.items[index].generation == handle >> 32;
    return is_good ? HANDLES.items + index : NULL;
}

int32_t kernel_apiHandleKind(int64_t address) {
    struct nts_handle_entry *entry = find(NTS_AT(uint64_t, address));
    return entry ? entry->kind : -1;
}

int32_t kernel_apiHandleSlot(int64_t address) {
    return HANDLES.items[(uint32_t)NTS_AT(uint64_t, address)].slot;
}

bool nts_handles_release(uint64_t handle) {
    struct nts_handle_entry *entry = find(handle);
    if (!entry) return false;
    free(entry->implementation);
    entry->implementation = NULL;
    entry->generation = 0;
    entry->next_free = KINDS.items[entry->kind].first_free;
    KINDS.items[entry->kind].first_free = (uint32_t)handle + 1;
    nts_drop_slot(entry->kind, entry->slot);
    return true;
}

void nts_release_handle(uint64_t handle) {
    static const char message[] = "the handle has been released, or is not one of this instance's";
    if (handle != 0 && !nts_handles_release(handle))
        nts_fail(NTS_BAD_HANDLE, message, strlen(message));
}

void nts_implement(uint64_t handle, void *data, const nts_code *functions, size_t count) {
    if (nts_thread.call->is_unusual && nts_thread.call->status != NTS_OK) return;
    struct nts_handle_entry *entry = find(handle);
    if (!entry) return;
    entry->implementation =
        nts_resize(NULL, sizeof(struct nts_implementation) + count * sizeof(nts_code));
    entry->implementation->data = data;
    memcpy(entry->implementation->functions, functions, count * sizeof(nts_code));
}

void nts_note_released_callback(void) {
    NTS_OWN(nts_callback_status) =
        nts_refuse(NTS_BAD_HANDLE, "a C callback was called after its handle was released");
}

void nts_handles_free_all(void) {
    for (size_t i = 0; i < HANDLES.count; i++) free(HANDLES.items[i].implementation);
    FREE_LIST(HANDLES);
    FREE_LIST(KINDS);
}
