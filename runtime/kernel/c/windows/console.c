// A console takes and gives UTF-16, whatever its code page.
#include <string.h>

#include "windows/calls.h"

enum { UNITS_PER_CALL = 4096, MOST_BYTES_PER_UNIT = 3, END_OF_INPUT = 0x1a };

// What was read and has not been asked for yet.
static struct {
    SRWLOCK lock;
    char bytes[(UNITS_PER_CALL + 1) * MOST_BYTES_PER_UNIT];
    size_t start;
    size_t end;
} input;

bool nts_is_console(HANDLE handle) {
    DWORD mode;
    return GetFileType(handle) == FILE_TYPE_CHAR && GetConsoleMode(handle, &mode);
}

bool kernel_isTerminal(int32_t descriptor) { return nts_is_console(nts_handle_of(descriptor)); }

static int32_t fill_input(HANDLE handle) {
    wchar_t units[UNITS_PER_CALL + 1];
    DWORD count, more;
    if (!ReadConsoleW(handle, units, UNITS_PER_CALL, &count, NULL)) return failure();
    if (count == 0 || units[0] == END_OF_INPUT) return 0;
    if (IS_HIGH_SURROGATE(units[count - 1]) && ReadConsoleW(handle, units + count, 1, &more, NULL))
        count += more;
    input.start = 0;
    input.end = (size_t)WideCharToMultiByte(CP_UTF8, 0, units, (int)count, input.bytes,
                                            sizeof input.bytes, NULL, NULL);
    return 0;
}

int32_t nts_read_console(HANDLE handle, uint8_t *bytes, size_t count) {
    AcquireSRWLockExclusive(&input.lock);
    int32_t error = input.start == input.end ? fill_input(handle) : 0;
    size_t given = smaller(count, input.end - input.start);
    memcpy(bytes, input.bytes + input.start, given);
    input.start += given;
    ReleaseSRWLockExclusive(&input.lock);
    return error < 0 ? error : (int32_t)given;
}

// At most one call's worth, and not part of a character.
static size_t next_piece(const uint8_t *bytes, size_t count) {
    if (count <= UNITS_PER_CALL) return count;
    size_t size = UNITS_PER_CALL;
    while (size > UNITS_PER_CALL - 3 && (bytes[size] & 0xc0) == 0x80) size--;
    return size;
}

int32_t nts_write_console(HANDLE handle, const uint8_t *bytes, size_t count) {
    DWORD mode;
    // For colours, and movements of the cursor.
    if (GetConsoleMode(handle, &mode) && !(mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING))
        SetConsoleMode(handle, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    wchar_t units[UNITS_PER_CALL];
    int size = (int)next_piece(bytes, count);
    DWORD length =
        (DWORD)MultiByteToWideChar(CP_UTF8, 0, (const char *)bytes, size, units, UNITS_PER_CALL);
    DWORD written;
    return WriteConsoleW(handle, units, length, &written, NULL) ? size : failure();
}

int32_t kernel_terminalColumns(int32_t descriptor) {
    CONSOLE_SCREEN_BUFFER_INFO screen;
    return GetConsoleScreenBufferInfo(nts_handle_of(descriptor), &screen) ? screen.dwSize.X : 0;
}

int32_t kernel_terminalRows(int32_t descriptor) {
    CONSOLE_SCREEN_BUFFER_INFO screen;
    if (!GetConsoleScreenBufferInfo(nts_handle_of(descriptor), &screen)) return 0;
    return screen.srWindow.Bottom - screen.srWindow.Top + 1;
}
