package dev.nts.kernel.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nts.kernel.Bytes;
import dev.nts.kernel.Platform;
import dev.nts.kernel.system.Errno;
import dev.nts.kernel.system.FileStatus;
import dev.nts.kernel.system.PathNames;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Finding a program as {@code execvp} does. Java would search only the PATH that it was started with. */
final class Executables {
    private static final String USUAL_PATH = Platform.IS_ANDROID ? "/system/bin" : "/bin:/usr/bin";
    private static final int EXECUTE = 1;

    private Executables() {}

    static String textOf(Path path) {
        return new String(PathNames.bytesOf(path), UTF_8);
    }

    /** Gives the absolute path of a folder that a process may enter. An empty text stands for ours. */
    static String folderAt(String given) throws Errno {
        Path folder = PathNames.resolve(Bytes.of(given.isEmpty() ? "." : given));
        if (Files.exists(folder) && !Files.isDirectory(folder)) throw new Errno(Errno.ENOTDIR);
        int status = FileStatus.checkAccess(Bytes.of(textOf(folder)), EXECUTE);
        if (status < 0) throw new Errno(-status);
        return textOf(folder);
    }

    /** Gives its absolute path. */
    static String find(String file, @Nullable String searchPath, String folder) throws Errno {
        if (file.contains("/")) return checked(within(folder, file));
        int failure = Errno.ENOENT;
        for (String entry : (searchPath == null ? USUAL_PATH : searchPath).split(":", -1)) {
            try {
                return checked(within(folder, entry) + "/" + file);
            } catch (Errno unusable) {
                if (Errno.of(unusable) == Errno.EACCES) failure = Errno.EACCES;
            }
        }
        throw new Errno(failure);
    }

    /** Null if there is none that can be run. */
    static @Nullable String tryFind(String file, @Nullable String searchPath, String folder) {
        try {
            return find(file, searchPath, folder);
        } catch (Errno lacking) {
            return null;
        }
    }

    /** One of the system's own programs, which we need for what Java cannot do. */
    static String tool(String name) throws Errno {
        String found = tryTool(name);
        if (found == null) throw new Errno(Errno.ENOTSUP);
        return found;
    }

    static @Nullable String tryTool(String name) {
        String own = System.getenv("PATH");
        return tryFind(name, own == null ? USUAL_PATH : USUAL_PATH + ":" + own, "/");
    }

    private static String within(String folder, String path) {
        return path.startsWith("/") ? path : folder + "/" + path;
    }

    private static String checked(String path) throws Errno {
        byte[] bytes = Bytes.of(path);
        int status = FileStatus.checkAccess(bytes, EXECUTE);
        if (status < 0) throw new Errno(-status);
        if (Files.isDirectory(PathNames.resolve(bytes))) throw new Errno(Errno.EACCES);
        return path;
    }
}
