package dev.nts.kernel.system;

import dev.nts.kernel.Intrinsics;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.EnumSet;
import java.util.Set;

/** Permissions, and the mask on those of new files. Java cannot change the process's own, so ours is applied after it. */
@Intrinsics
public final class Modes {
    static final int OWNER_READ_WRITE = 0600;

    private static final int PERMISSIONS = 0777;
    private static final int USUAL_MASK = 022;
    private static final boolean IS_POSIX = File.separatorChar == '/';

    /** Negative while it is the process's own. */
    private static volatile int mask = -1;

    private Modes() {}

    public static int setFileMask(int newMask) {
        int old = currentMask();
        mask = newMask & PERMISSIONS;
        return old;
    }

    private static int currentMask() {
        if (mask >= 0) return mask;
        String[] own = ProcessFiles.status("Umask");
        return own.length == 0 ? USUAL_MASK : Integer.parseInt(own[0], 8);
    }

    static FileAttribute<?>[] atCreation(int mode) {
        if (!IS_POSIX) return new FileAttribute<?>[0];
        int allowed = mask < 0 ? mode : (mode & ~mask) | OWNER_READ_WRITE;
        return new FileAttribute<?>[] {PosixFilePermissions.asFileAttribute(permissions(allowed))};
    }

    /** Corrects the mode of what has just been made, if the system cannot have got it right. */
    static void setInitial(Path path, int mode) throws IOException {
        if (IS_POSIX && (mask >= 0 || (mode & OWNER_READ_WRITE) != OWNER_READ_WRITE)) set(path, mode & ~currentMask());
    }

    static void set(Path path, int mode) throws IOException {
        if ((mode & 07000) != 0) Files.setAttribute(path, "unix:mode", mode);
        else Files.setPosixFilePermissions(path, permissions(mode));
    }

    private static Set<PosixFilePermission> permissions(int mode) {
        Set<PosixFilePermission> permissions = EnumSet.noneOf(PosixFilePermission.class);
        for (PosixFilePermission permission : PosixFilePermission.values()) {
            if ((mode & 0400 >> permission.ordinal()) != 0) permissions.add(permission);
        }
        return permissions;
    }
}
