// Calls, exceptions and the stack.
#pragma once

#include "instance.h"

#ifdef __clang__
#define NTS_COLD __attribute__((cold, noinline, minsize))
#define NTS_COMPACT __attribute__((noinline, minsize))
#else
#define NTS_COLD __attribute__((cold, noinline))
#define NTS_COMPACT __attribute__((noinline))
#endif

// The address of a function, in a word whatever its own width.
typedef uint64_t nts_code;

// A function throws by setting this and returning, and its callers test `pending`. Nothing is
// allocated between the throw and the catch, so `value` need not be a root.
struct nts_exception {
    bool pending;
    nts_value value;
};

struct nts_stack {
    // The same as `usual_limit`, except while a RangeError is being made.
    uintptr_t limit;
    uintptr_t usual_limit;
    uintptr_t top;
};

extern struct nts_exception nts_exception;
extern struct nts_stack nts_stack;

// The program defines this.
void nts_main(void);

NTS_INLINE bool nts_is_throwing(void) { return NTS_OWN(nts_exception).pending; }
NTS_INLINE void nts_catch(void) { NTS_OWN(nts_exception).pending = false; }
NTS_INLINE nts_value nts_caught(void) { return NTS_OWN(nts_exception).value; }

#define NTS_THROWING NTS_UNLIKELY(NTS_OWN(nts_exception).pending)

// A line and a column. The low bits of both come first, so that most fit a short instruction.
#define NTS_PLACE(line, column)                                                                    \
    ((line) % 0x100000ull | (column) % 0x1000ull << 20 | (line) / 0x100000ull << 32 |              \
     (column) / 0x1000ull << 44)

__attribute__((cold)) void nts_throw(nts_value value);
__attribute__((cold)) void nts_rethrow(nts_value value);
// Records where the exception is passing, unless it has a place already.
__attribute__((cold)) void nts_note_place(const char *file, uint64_t place);
__attribute__((cold)) void nts_open_stack_margin(void);
nts_value kernel_lastThrowPlace(void);

NTS_INLINE bool nts_stack_exhausted(void) {
    bool exhausted;
#ifdef __x86_64__
    __asm__ volatile("cmpq %1, %%rsp" : "=@ccb"(exhausted) : "m"(NTS_OWN(nts_stack).limit));
#else
    exhausted = (uintptr_t)__builtin_frame_address(0) < NTS_OWN(nts_stack).limit;
#endif
    if (NTS_LIKELY(!exhausted)) return false;
    nts_open_stack_margin();
    return true;
}

NTS_INLINE nts_value kernel_invoke(nts_code code, nts_value callee, nts_value receiver,
                                   int32_t count, nts_value first, nts_value second,
                                   nts_value third, nts_value fourth, nts_value more) {
    typedef nts_value (*entry)(nts_value, nts_value, int32_t, nts_value, nts_value, nts_value,
                               nts_value, nts_value);
    return ((entry)(uintptr_t)code)(callee, receiver, count, first, second, third, fourth, more);
}

NTS_INLINE void kernel_resume(nts_code code, nts_value coroutine) {
    ((void (*)(nts_value))(uintptr_t)code)(coroutine);
}

// The words through which the pieces of a split function pass values.
#define kernel_newFrame(words) ((int64_t)__builtin_alloca(8 * (words) + 8))

#define NTS_FRAME_ACCESSORS(rep, type)                                                             \
    typedef type __attribute__((may_alias)) nts_frame_##rep;                                       \
    NTS_INLINE type kernel_loadFrame##rep(int64_t frame, int32_t index) {                          \
        return *(nts_frame_##rep *)((uint64_t *)frame + index);                                    \
    }                                                                                              \
    NTS_INLINE void kernel_storeFrame##rep(int64_t frame, int32_t index, type value) {             \
        *(nts_frame_##rep *)((uint64_t *)frame + index) = value;                                   \
    }

NTS_FRAME_ACCESSORS(VALUE, nts_value)
NTS_FRAME_ACCESSORS(I32, int32_t)
NTS_FRAME_ACCESSORS(I64, int64_t)
NTS_FRAME_ACCESSORS(F64, double)
NTS_FRAME_ACCESSORS(BOOL, bool)
NTS_FRAME_ACCESSORS(CODE, nts_code)
