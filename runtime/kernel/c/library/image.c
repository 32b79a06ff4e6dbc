#include "library/image.h"

#include <stdlib.h>
#include <string.h>

#include "contents.h"

// Each linker has its own way of telling where a section starts and ends.
#if defined(_WIN32)
#define BOUNDS(name)                                                                               \
    __attribute__((section("." #name "$a"))) uint64_t name##_start[1] = {0};                       \
    __attribute__((section("." #name "$z"))) uint64_t name##_end[1] = {0}
#elif defined(__APPLE__)
#define BOUNDS(name)                                                                               \
    extern uint64_t name##_start[] __asm__("section$start$__DATA$" #name);                         \
    extern uint64_t name##_end[] __asm__("section$end$__DATA$" #name)
#else
#define BOUNDS(name)                                                                               \
    extern uint64_t name##_start[] __asm__("__start_" #name)                                       \
        __attribute__((visibility("hidden")));                                                     \
    extern uint64_t name##_end[] __asm__("__stop_" #name) __attribute__((visibility("hidden")))
#endif

BOUNDS(nts_objects);
BOUNDS(nts_state);

// A copy is as aligned as its original, up to this.
enum { ALIGNMENT = 64 };

struct section {
    uintptr_t start;
    size_t size;
};

// The C compiler must not know the two for separate arrays.
static struct section section_between(const uint64_t *start, const uint64_t *end) {
    __asm__("" : "+r"(start), "+r"(end));
    return (struct section){(uintptr_t)start, (uintptr_t)end - (uintptr_t)start};
}

// Gives the distance from the original.
static uintptr_t copy_section(struct section section, char *room) {
    room += (section.start - (uintptr_t)room) % ALIGNMENT;
    memcpy(room, (const void *)section.start, section.size);
    return (uintptr_t)room - section.start;
}

static size_t words_of(const struct nts_header *object) {
    static const uint8_t element_sizes[] = {
        [NTS_KIND_BYTES] = 1,    [NTS_KIND_UINT16S] = 2, [NTS_KIND_INT32S] = 4,
        [NTS_KIND_FLOAT64S] = 8, [NTS_KIND_WORDS] = 8,   [NTS_KIND_SLOTS] = 8,
    };
    if (object->kind >= NTS_KIND_STRUCT) return nts_value_masks[object->detail - 1];
    return 1 + ((size_t)object->detail * element_sizes[object->kind] + 7) / 8;
}

// The originals refer to nothing but each other.
static inline void relocate(nts_value *place, void *running) {
    if (nts_is_reference(*place)) *place += ((struct nts_running *)running)->to_objects;
}

static void relocate_objects(struct section objects, struct nts_running *running) {
    struct nts_header *object = (struct nts_header *)(objects.start + running->to_objects);
    struct nts_header *end = object + objects.size / 8;
    while (object < end) {
        // What the linker leaves between two objects is zero.
        if (object->kind != 0) nts_visit_contents(object, running, relocate);
        object += object->kind != 0 ? words_of(object) : 1;
    }
}

void *nts_image_copy(struct nts_running *running) {
    struct section state = section_between(nts_state_start, nts_state_end);
    struct section objects = section_between(nts_objects_start, nts_objects_end);
    char *memory = malloc(state.size + objects.size + 2 * ALIGNMENT + NTS_READABLE_MARGIN);
    if (!memory) return NULL;
    running->to_state = copy_section(state, memory);
    running->to_objects = copy_section(objects, memory + ALIGNMENT + state.size);
    relocate_objects(objects, running);
    for (nts_value *const *global = nts_global_roots; *global; global++) {
        relocate((nts_value *)((uintptr_t)*global + running->to_state), running);
    }
    return memory;
}
