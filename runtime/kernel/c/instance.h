// What each instance of a runtime has to itself: the variables that are declared NTS_STATE and the
// static objects that are declared NTS_OBJECT. An executable is its one instance, and uses them in
// place. A library copies both sections for each instance, and reaches a copy by adding its
// distance from the original, which the running thread holds.
#pragma once

#include "value.h"
#include "variant.h"

#if NTS_LIBRARY

struct nts_running {
    // The instance's handle, or zero.
    uint64_t instance;
    uintptr_t to_state;
    uintptr_t to_objects;
};

#pragma GCC visibility push(hidden)
// The other models call a function for each access.
extern _Thread_local struct nts_running nts_running __attribute__((tls_model("initial-exec")));
#pragma GCC visibility pop

NTS_INLINE uintptr_t nts_own_state(uintptr_t original) { return original + nts_running.to_state; }
NTS_INLINE nts_value nts_own_object(nts_value original) {
    return original + nts_running.to_objects;
}

#define NTS_STATE __attribute__((section(NTS_STATE_SECTION)))
#define NTS_OBJECT __attribute__((section(NTS_OBJECT_SECTION)))
#define NTS_OWN(variable) (*(__typeof__(variable) *)nts_own_state((uintptr_t)&(variable)))
#define NTS_OWN_OBJECT(value) nts_own_object(value)

#else

#define NTS_STATE
#if NTS_SANITIZE
// A red zone after each static object would be in its readable margin.
#define NTS_OBJECT __attribute__((no_sanitize("address")))
#else
#define NTS_OBJECT
#endif
#define NTS_OWN(variable) (variable)
#define NTS_OWN_OBJECT(value) (value)

#endif
