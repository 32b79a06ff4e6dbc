// What the generated C of a program's bindings needs. It follows the user's headers, so it includes
// none of the kernel's, and all its names start with nts_, which their macros do not.
//
// The build defines NTS_HAS_CALLBACKS and NTS_READS_ERRNO, so that a call pays only for what the
// program uses, and puts stdint.h before this.

struct nts_foreign_thread {
    // Only while the program waits for C on this thread may a callback run on it. That rules out
    // other threads, signals that interrupt the program, and exit handlers.
    int nts_is_waiting;
    int nts_error;
    // Asking the C library where errno is would double the cost of a call.
    int *nts_errno;
};

// Each place that takes a callback has this many functions to give to C, used in turn.
enum { NTS_CALLBACK_SLOTS = 256 };
// In place of a slot's number. runtime/host/c/callbacks.ts throws for it.
enum { NTS_CALLED_FROM_OUTSIDE = -1 };

// These belong to the process, as the functions do, and not to an instance.
struct nts_callback_slot {
    // The instance that has it, or zero; and the last that had it, which is told of a late call.
    _Atomic uint64_t nts_holder;
    _Atomic uint64_t nts_owner;
    // A function object, and its generic entry.
    uint64_t nts_entry;
    uint64_t (*nts_invoke)(uint64_t, uint64_t, int32_t, uint64_t, uint64_t, uint64_t, uint64_t,
                           uint64_t);
    // Whether the owner has an exception pending.
    const _Bool *nts_throwing;
};

struct nts_callback_site {
    void (*const *nts_functions)(void);
    _Atomic unsigned nts_next;
    struct nts_callback_slot nts_slots[NTS_CALLBACK_SLOTS];
};

extern _Thread_local struct nts_foreign_thread nts_foreign_thread;
// A callback that could not run, and whose owner has not been told.
extern struct nts_callback_slot *_Atomic nts_refused_callback;

void nts_report_refused_callback(void);
int nts_callback_has_thrown(void);
uint64_t nts_box_for_callback(double);
double nts_unbox_from_callback(uint64_t);
__attribute__((cold)) int *nts_find_errno(void);

#if NTS_LIBRARY
#define NTS_IS_LIBRARY 1
uint64_t nts_running_instance(void);
// As in library/ending.h.
extern _Thread_local int nts_is_ending __attribute__((tls_model("initial-exec")));
void nts_end_if_ended(void);
// Returns even if the instance ends, so that C can finish what it was doing.
uint64_t nts_invoke_with_landing(struct nts_callback_slot *, uint64_t, uint64_t, uint64_t,
                                 uint64_t);
#else
#define NTS_IS_LIBRARY 0
#define nts_running_instance() 1
#endif

// As the kernel's value.h has them.
#define NTS_BOXED_INT32(integer) (0xffffffff00000000 | (uint32_t)(integer))
enum { NTS_BOXED_NULL = 2, NTS_BOXED_UNDEFINED = 3 };

// Tells whether a call further out was waiting, as when C has entered a library by its API.
static inline int nts_before_foreign_call(void) {
    int nts_was_waiting = NTS_IS_LIBRARY && NTS_HAS_CALLBACKS && nts_foreign_thread.nts_is_waiting;
    if (NTS_READS_ERRNO)
        *(nts_foreign_thread.nts_errno ? nts_foreign_thread.nts_errno : nts_find_errno()) = 0;
    if (NTS_HAS_CALLBACKS) nts_foreign_thread.nts_is_waiting = 1;
    return nts_was_waiting;
}

static inline void nts_after_foreign_call(int nts_was_waiting) {
    if (NTS_READS_ERRNO) nts_foreign_thread.nts_error = *nts_foreign_thread.nts_errno;
    if (NTS_HAS_CALLBACKS) nts_foreign_thread.nts_is_waiting = nts_was_waiting;
#if NTS_LIBRARY
    if (__builtin_expect(nts_is_ending, 0)) nts_end_if_ended();
#endif
    if (NTS_HAS_CALLBACKS && __builtin_expect(nts_refused_callback != 0, 0))
        nts_report_refused_callback();
}

// It takes and gives boxed numbers, and gives zero if the callback does not run, or throws.
//
// An exception stays pending while C goes on, and so comes out of the call that led to it. No
// callback runs meanwhile, so nothing is allocated and the exception need not be a root.
__attribute__((always_inline)) static inline uint64_t
nts_call_back(struct nts_callback_site *nts_site, int nts_number, uint64_t nts_first,
              uint64_t nts_second, uint64_t nts_third) {
    struct nts_callback_slot *nts_slot = &nts_site->nts_slots[nts_number];
    if (__builtin_expect(!nts_foreign_thread.nts_is_waiting ||
                             nts_slot->nts_owner != nts_running_instance(),
                         0)) {
        nts_refused_callback = nts_slot;
        return NTS_BOXED_INT32(0);
    }
    const _Bool *nts_throwing = nts_slot->nts_throwing;
    if (__builtin_expect(*nts_throwing, 0)) return NTS_BOXED_INT32(0);
    nts_foreign_thread.nts_is_waiting = 0;
#if NTS_LIBRARY
    uint64_t nts_result = nts_invoke_with_landing(nts_slot, NTS_BOXED_INT32(nts_number), nts_first,
                                                  nts_second, nts_third);
#else
    uint64_t nts_result = nts_slot->nts_invoke(nts_slot->nts_entry, NTS_BOXED_UNDEFINED, 4,
                                               NTS_BOXED_INT32(nts_number), nts_first, nts_second,
                                               nts_third, NTS_BOXED_NULL);
#endif
    nts_foreign_thread.nts_is_waiting = 1;
    return __builtin_expect(*nts_throwing, 0) ? NTS_BOXED_INT32(0) : nts_result;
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
