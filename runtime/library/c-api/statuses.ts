// Those of the kernel's library/boundary.h that the program gives.

export const API_THROWN = 1;
export const API_BAD_ARGUMENT = 2;
export const API_BAD_HANDLE = 3;
export const API_BUSY = 5;
export const API_PENDING = 6;
