#include "library/loans.h"

#include <stdlib.h>

#include "library/handles.h"

struct piece {
    struct piece *next;
    uint64_t contents[];
};

struct loan {
    struct piece *pieces;
    // Where its own begin in `handles`.
    size_t first_handle;
};

NTS_STATE static struct {
    LIST(struct loan) open;
    LIST(uint64_t) handles;
    struct piece *result;
} state;
#define OWN NTS_OWN(state)

void kernel_apiOpenLoan(void) { PUSH(OWN.open, (struct loan){NULL, OWN.handles.count}); }

int64_t kernel_apiLend(int64_t size) {
    struct piece *piece = calloc(1, sizeof *piece + (size_t)size);
    if (!piece) nts_out_of_memory();
    struct loan *loan = OWN.open.items + OWN.open.count - 1;
    piece->next = loan->pieces;
    loan->pieces = piece;
    return (int64_t)piece->contents;
}

void nts_loans_note_handle(uint64_t handle) { PUSH(OWN.handles, handle); }

static void free_pieces(struct piece *piece) {
    while (piece) {
        struct piece *next = piece->next;
        free(piece);
        piece = next;
    }
}

void kernel_apiCloseLoan(bool is_result) {
    struct loan loan = OWN.open.items[--OWN.open.count];
    // C may have released one itself, which then is not found.
    for (size_t i = loan.first_handle; !is_result && i < OWN.handles.count; i++) {
        nts_handles_release(OWN.handles.items[i]);
    }
    OWN.handles.count = loan.first_handle;
    if (!is_result) {
        free_pieces(loan.pieces);
    } else if (loan.pieces) {
        free_pieces(OWN.result);
        OWN.result = loan.pieces;
    }
}

void nts_loans_free_all(void) {
    for (size_t i = 0; i < OWN.open.count; i++) free_pieces(OWN.open.items[i].pieces);
    free_pieces(OWN.result);
    FREE_LIST(OWN.open);
    FREE_LIST(OWN.handles);
}
