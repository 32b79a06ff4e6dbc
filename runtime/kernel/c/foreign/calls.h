// What the generated C of a program's bindings needs. It stands beside the user's headers, so it
// includes none of the kernel's, and all its names start with nts_.
#include <errno.h>
#include <stdint.h>

struct nts_foreign_thread {
    // Only while the program waits for C on this thread may a callback run on it. That rules out
    // other threads, signals that interrupt the program, and exit handlers.
    int is_waiting;
    int error;
};

// Each place that takes a callback has this many functions to give to C, used in turn.
enum { NTS_CALLBACK_SLOTS = 256 };

// These belong to the process, as the functions do, and not to an instance.
struct nts_callback_slot {
    _Atomic int is_taken;
    _Atomic uint64_t owner;
    void (*code)(void);
    uint64_t entry;
};

struct nts_callback_site {
    void (*const *functions)(void);
    _Atomic unsigned next;
    struct nts_callback_slot slots[NTS_CALLBACK_SLOTS];
};

extern _Thread_local struct nts_foreign_thread nts_foreign_thread;
// A callback that could not run, and whose owner has not been told.
extern struct nts_callback_slot *_Atomic nts_refused_callback;

void nts_report_refused_callback(void);
int nts_callback_has_thrown(void);
// Gives zero if the callback does not run, or throws.
double nts_call_back(struct nts_callback_site *, int, double, double, double);

static inline void nts_before_foreign_call(void) {
    errno = 0;
    nts_foreign_thread.is_waiting = 1;
}

static inline void nts_after_foreign_call(void) {
    nts_foreign_thread.is_waiting = 0;
    nts_foreign_thread.error = errno;
    if (__builtin_expect(nts_refused_callback != 0, 0)) nts_report_refused_callback();
}

// An address crosses as a number. It is signed, so that a marker such as (void *)-1 is exact.
static inline void *nts_pointer_at(double nts_address) { return (void *)(intptr_t)nts_address; }
static inline double nts_address_of(const volatile void *nts_pointer) {
    return (double)(intptr_t)nts_pointer;
}

// clang-format off
#define NTS_SIXTEEN_SLOTS(each, site, high)                                                        \
    each(site, high##0) each(site, high##1) each(site, high##2) each(site, high##3)                \
    each(site, high##4) each(site, high##5) each(site, high##6) each(site, high##7)                \
    each(site, high##8) each(site, high##9) each(site, high##a) each(site, high##b)                \
    each(site, high##c) each(site, high##d) each(site, high##e) each(site, high##f)

#define NTS_EACH_SLOT(each, site)                                                                  \
    NTS_SIXTEEN_SLOTS(each, site, 0x0) NTS_SIXTEEN_SLOTS(each, site, 0x1)                          \
    NTS_SIXTEEN_SLOTS(each, site, 0x2) NTS_SIXTEEN_SLOTS(each, site, 0x3)                          \
    NTS_SIXTEEN_SLOTS(each, site, 0x4) NTS_SIXTEEN_SLOTS(each, site, 0x5)                          \
    NTS_SIXTEEN_SLOTS(each, site, 0x6) NTS_SIXTEEN_SLOTS(each, site, 0x7)                          \
    NTS_SIXTEEN_SLOTS(each, site, 0x8) NTS_SIXTEEN_SLOTS(each, site, 0x9)                          \
    NTS_SIXTEEN_SLOTS(each, site, 0xa) NTS_SIXTEEN_SLOTS(each, site, 0xb)                          \
    NTS_SIXTEEN_SLOTS(each, site, 0xc) NTS_SIXTEEN_SLOTS(each, site, 0xd)                          \
    NTS_SIXTEEN_SLOTS(each, site, 0xe) NTS_SIXTEEN_SLOTS(each, site, 0xf)

#define NTS_SLOT_FUNCTION(site, slot) (void (*)(void)) site##_##slot,
// clang-format on
