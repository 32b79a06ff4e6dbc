package dev.nts.kernel.system;

import dev.nts.kernel.Bytes;
import dev.nts.kernel.Intrinsics;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The entries of directories. */
@Intrinsics
public final class Directories {
    private static final int TYPE_SHIFT = 12;

    private Directories() {}

    public static byte[] currentDirectory() {
        return Bytes.of(PathNames.bytesOf(PathNames.directory));
    }

    public static int changeDirectory(byte[] path) {
        return Errno.perform(() -> {
            Path real = PathNames.resolve(path).toRealPath();
            if (!Files.isDirectory(real)) throw new Errno(Errno.ENOTDIR);
            if (!Files.isExecutable(real)) throw new Errno(Errno.EACCES);
            PathNames.directory = real;
        });
    }

    public static int makeDirectory(byte[] path, int mode) {
        return Errno.perform(
                () -> Modes.setInitial(Files.createDirectory(PathNames.resolve(path), Modes.atCreation(mode)), mode));
    }

    public static int listDirectory(byte[] path, boolean sorted, byte[] result) {
        return Errno.attempt(() -> {
            List<Path> entries = new ArrayList<>();
            try (DirectoryStream<Path> stream = Files.newDirectoryStream(PathNames.resolve(path))) {
                for (Path entry : stream) entries.add(entry);
            }
            // Paths compare by their bytes.
            if (sorted) Collections.sort(entries);
            ByteArrayOutputStream listing = new ByteArrayOutputStream();
            for (Path entry : entries) {
                listing.write(Math.max(0, Errno.attempt(() -> typeOf(entry))));
                listing.write(PathNames.bytesOf(entry.getFileName()));
                listing.write(0);
            }
            return Bytes.fillWith(result, listing.toByteArray());
        });
    }

    private static int typeOf(Path entry) throws IOException {
        return (int) FileStatus.number(FileStatus.read(entry, false), "mode") >> TYPE_SHIFT;
    }

    public static int removeEntry(byte[] path, boolean isDirectory) {
        return Errno.perform(() -> {
            Path entry = PathNames.resolve(path);
            boolean found = Files.readAttributes(entry, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS)
                    .isDirectory();
            if (found != isDirectory) throw new Errno(found ? Errno.EISDIR : Errno.ENOTDIR);
            Files.delete(entry);
        });
    }

    public static int renameEntry(byte[] from, byte[] to) {
        return Errno.perform(() -> {
            Path source = PathNames.resolve(from);
            Descriptors.noteRename(source, Files.move(source, PathNames.resolve(to), StandardCopyOption.ATOMIC_MOVE));
        });
    }

    public static int makeLink(byte[] target, byte[] path, boolean symbolic) {
        return Errno.perform(() -> {
            if (symbolic) Files.createSymbolicLink(PathNames.resolve(path), PathNames.asWritten(target));
            else Files.createLink(PathNames.resolve(path), PathNames.resolve(target));
        });
    }

    public static int readLink(byte[] path, byte[] result) {
        return Errno.attempt(
                () -> Bytes.fillWith(result, PathNames.bytesOf(Files.readSymbolicLink(PathNames.resolve(path)))));
    }

    public static int realPath(byte[] path, byte[] result) {
        return Errno.attempt(() ->
                Bytes.fillWith(result, PathNames.bytesOf(PathNames.resolve(path).toRealPath())));
    }
}
