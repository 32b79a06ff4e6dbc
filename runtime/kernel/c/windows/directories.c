// Directories, and the names and links in them.
#include <string.h>
#include <wchar.h>

#include "windows/calls.h"

// After windows.h, whose types it uses.
#include <winioctl.h>

int32_t kernel_makeDirectory(nts_value path, int32_t mode) {
    (void)mode;
    FREED wchar_t *wide = nts_wide_path(path);
    if (CreateDirectoryW(wide, NULL)) return 0;
    int32_t error = failure();
    // Making the root of a drive is refused, though it is there.
    return nts_is_directory(wide) ? -LINUX_EEXIST : error;
}

static bool is_link_tag(DWORD tag) {
    return tag == IO_REPARSE_TAG_SYMLINK || tag == IO_REPARSE_TAG_MOUNT_POINT;
}

static int type_of(const WIN32_FIND_DATAW *entry) {
    if (entry->dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT && is_link_tag(entry->dwReserved0))
        return TYPE_LINK;
    return entry->dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? TYPE_DIRECTORY : TYPE_FILE;
}

// Like Node, this keeps the order of the file system, which for NTFS is by name without regard to
// case.
int32_t kernel_listDirectory(nts_value path, bool sorted, nts_value entries) {
    (void)sorted;
    FREED wchar_t *pattern = nts_wide_path(path);
    DWORD attributes = GetFileAttributesW(pattern);
    if (attributes == INVALID_FILE_ATTRIBUTES) return failure();
    if (!(attributes & FILE_ATTRIBUTE_DIRECTORY)) return -LINUX_ENOTDIR;
    size_t length = wcslen(pattern);
    pattern = nts_resize(pattern, length * sizeof *pattern + sizeof L"\\*");
    wcscat(pattern, wcschr(L"\\/:", pattern[length - 1]) ? L"*" : L"\\*");
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(pattern, &entry);
    if (search == INVALID_HANDLE_VALUE)
        return GetLastError() == ERROR_FILE_NOT_FOUND ? 0 : failure();
    size_t size = 0;
    do {
        FREED char *name = nts_to_narrow(entry.cFileName);
        if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0)
            size = nts_add_entry(entries, size, type_of(&entry), name);
    } while (FindNextFileW(search, &entry));
    int32_t error = GetLastError() == ERROR_NO_MORE_FILES ? 0 : failure();
    FindClose(search);
    return error < 0 ? error : size > INT32_MAX ? -LINUX_ENOMEM : (int32_t)size;
}

// A link to a directory is itself a directory here, and a file that is read-only cannot be deleted.
int32_t kernel_removeEntry(nts_value path, bool wants_directory) {
    FREED wchar_t *wide = nts_wide_path(path);
    DWORD attributes = GetFileAttributesW(wide);
    if (attributes == INVALID_FILE_ATTRIBUTES) return failure();
    bool is_folder = attributes & FILE_ATTRIBUTE_DIRECTORY;
    if (wants_directory && !is_folder) return -LINUX_ENOENT;
    if (!wants_directory && is_folder && !(attributes & FILE_ATTRIBUTE_REPARSE_POINT))
        return -LINUX_EPERM;
    bool is_read_only = attributes & FILE_ATTRIBUTE_READONLY;
    if (is_read_only) SetFileAttributesW(wide, attributes & ~FILE_ATTRIBUTE_READONLY);
    int32_t result = outcome(is_folder ? RemoveDirectoryW(wide) : DeleteFileW(wide));
    if (result < 0 && is_read_only) SetFileAttributesW(wide, attributes);
    return result;
}

int32_t kernel_renameEntry(nts_value from, nts_value to) {
    FREED wchar_t *source = nts_wide_path(from);
    FREED wchar_t *destination = nts_wide_path(to);
    return outcome(MoveFileExW(source, destination, MOVEFILE_REPLACE_EXISTING));
}

// A relative target starts from the link's own directory.
static bool leads_to_directory(const wchar_t *link, const wchar_t *target) {
    if (target[0] == L'\\' || (target[0] && target[1] == L':')) return nts_is_directory(target);
    size_t length = wcslen(link);
    while (length > 0 && !wcschr(L"\\/", link[length - 1])) length--;
    FREED wchar_t *joined = nts_resize(NULL, (length + wcslen(target) + 1) * sizeof *joined);
    wcscpy(wmemcpy(joined, link, length) + length, target);
    return nts_is_directory(joined);
}

int32_t kernel_makeLink(nts_value target, nts_value path, bool symbolic) {
    FREED wchar_t *link = nts_wide_path(path);
    FREED wchar_t *wide = symbolic ? nts_to_wide(nts_elements(target)) : nts_wide_path(target);
    if (!symbolic) return outcome(CreateHardLinkW(link, wide, NULL));
    for (wchar_t *slash = wide; (slash = wcschr(slash, L'/'));) *slash = L'\\';
    DWORD flags = SYMBOLIC_LINK_FLAG_ALLOW_UNPRIVILEGED_CREATE;
    if (leads_to_directory(link, wide)) flags |= SYMBOLIC_LINK_FLAG_DIRECTORY;
    if (!CreateSymbolicLinkW(link, wide, flags)) return failure();
    // Wine claims success, and makes nothing.
    return GetFileAttributesW(link) == INVALID_FILE_ATTRIBUTES ? -LINUX_EPERM : 0;
}

// The start of a REPARSE_DATA_BUFFER, which only the headers for drivers declare. In that of a
// symbolic link, a word of flags comes before the names.
struct reparse_data {
    DWORD tag;
    WORD size, reserved;
    WORD target_offset, target_size, shown_offset, shown_size;
    char names[MAXIMUM_REPARSE_DATA_BUFFER_SIZE];
};

wchar_t *nts_link_target(HANDLE handle) {
    FREED struct reparse_data *data = nts_resize(NULL, sizeof *data);
    DWORD size;
    if (!DeviceIoControl(handle, FSCTL_GET_REPARSE_POINT, NULL, 0, data, sizeof *data, &size, NULL))
        return NULL;
    size_t offset = data->target_offset + (data->tag == IO_REPARSE_TAG_SYMLINK ? sizeof(DWORD) : 0);
    if (!is_link_tag(data->tag) || offset + data->target_size > sizeof data->names) {
        SetLastError(ERROR_NOT_A_REPARSE_POINT);
        return NULL;
    }
    wchar_t *target = nts_resize(NULL, data->target_size + sizeof *target);
    memcpy(target, data->names + offset, data->target_size);
    target[data->target_size / sizeof *target] = 0;
    // The kernel's own prefix for an absolute path differs from that of a long one by a character.
    if (wcsncmp(target, L"\\?\?\\", 4) == 0) target[1] = L'\\';
    return target;
}

static wchar_t *final_path(HANDLE handle) {
    DWORD length = GetFinalPathNameByHandleW(handle, NULL, 0, VOLUME_NAME_DOS);
    if (length == 0) return NULL;
    wchar_t *path = nts_resize(NULL, (length + 1) * sizeof *path);
    *path = 0;
    GetFinalPathNameByHandleW(handle, path, length + 1, VOLUME_NAME_DOS);
    return path;
}

static int32_t ask_for_path(nts_value path, bool follow, wchar_t *(*ask)(HANDLE),
                            nts_value result) {
    FREED wchar_t *wide = nts_wide_path(path);
    HANDLE handle = nts_open_existing(wide, 0, follow);
    if (handle == INVALID_HANDLE_VALUE) return failure();
    FREED wchar_t *answer = ask(handle);
    int32_t size = answer ? nts_fill_with_path(result, answer) : failure();
    CloseHandle(handle);
    return size;
}

int32_t kernel_readLink(nts_value path, nts_value result) {
    return ask_for_path(path, false, nts_link_target, result);
}
int32_t kernel_realPath(nts_value path, nts_value result) {
    return ask_for_path(path, true, final_path, result);
}

int32_t kernel_changeDirectory(nts_value path) {
    FREED wchar_t *wide = nts_to_wide(nts_elements(path));
    return outcome(SetCurrentDirectoryW(wide));
}
