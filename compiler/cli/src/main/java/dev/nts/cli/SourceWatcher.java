package dev.nts.cli;

import static java.nio.file.StandardWatchEventKinds.ENTRY_CREATE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_DELETE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_MODIFY;

import java.io.File;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.nio.file.WatchEvent;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/**
 * Waits for a build's inputs to change. It watches their folders and not the files, since many editors save by renaming a
 * new file over the old.
 */
final class SourceWatcher implements AutoCloseable {
    /** A save is often several events, and a checkout or a formatter changes many files. */
    private static final int QUIET_MILLIS = 25;
    /** A file that is written without pause must not put the build off for ever. */
    private static final Duration LONGEST_BURST = Duration.ofSeconds(1);
    /** A file's time comes from a coarser clock than ours. */
    private static final Duration CLOCK_STEP = Duration.ofMillis(20);

    private static final Pattern SOURCE = Pattern.compile("[^.#].*\\.([cm]?[jt]sx?|json)");

    private final WatchService service = FileSystems.getDefault().newWatchService();
    private final Map<Path, WatchKey> folders = new HashMap<>();

    SourceWatcher() throws IOException {}

    /**
     * Gives the files that changed, and those that appeared and may change what an import finds.
     *
     * @param read when the build began to read the inputs
     */
    SortedSet<Path> awaitChanges(Set<Path> inputs, Instant read) throws IOException, InterruptedException {
        SortedSet<Path> changed = watchFoldersOf(inputs, read.minus(CLOCK_STEP));
        while (changed.isEmpty()) collect(service.take(), inputs, changed);
        Instant latest = Instant.now().plus(LONGEST_BURST);
        while (Instant.now().isBefore(latest)
                && service.poll(QUIET_MILLIS, TimeUnit.MILLISECONDS) instanceof WatchKey key) {
            collect(key, inputs, changed);
        }
        return changed;
    }

    /** An import that finds nothing may be of a file that is yet to be written, in a folder that holds no input. */
    void watchFoldersBeside(Set<Path> inputs) throws IOException {
        for (Path folder : inputs.stream()
                .map(Path::getParent)
                .filter(Objects::nonNull)
                .distinct()
                .toList()) {
            if (folder.toString().contains("/node_modules/")) continue;
            File[] inner = folder.toFile().listFiles(File::isDirectory);
            for (File each : inner == null ? List.<File>of() : List.of(inner)) watchNearest(each.toPath());
        }
    }

    /** Gives the inputs and folders that changed before they were watched. */
    private SortedSet<Path> watchFoldersOf(Set<Path> inputs, Instant since) throws IOException {
        folders.values().removeIf(key -> !key.isValid());
        Set<Path> watchedBefore = Set.copyOf(folders.keySet());
        SortedSet<Path> missed = new TreeSet<>();

        for (Path input : inputs) {
            Path folder = input.getParent();
            if (folder == null || watchedBefore.contains(folder)) continue;
            watchNearest(folder);
            for (Path each : List.of(input, folder)) {
                Instant modified = Instant.ofEpochMilli(each.toFile().lastModified());
                if (modified.isAfter(since) && modified.isBefore(Instant.now())) missed.add(each);
            }
        }
        return missed;
    }

    /** In place of a folder that is gone, it watches where that may come back. */
    private void watchNearest(Path wanted) throws IOException {
        for (Path folder = wanted; folder != null && !folders.containsKey(folder); folder = folder.getParent()) {
            try {
                folders.put(folder, folder.register(service, ENTRY_CREATE, ENTRY_MODIFY, ENTRY_DELETE));
                return;
            } catch (NoSuchFileException | NotDirectoryException | AccessDeniedException gone) {
                continue;
            }
        }
    }

    private void collect(WatchKey key, Set<Path> inputs, SortedSet<Path> changed) throws IOException {
        Path folder = (Path) key.watchable();
        for (WatchEvent<?> event : key.pollEvents()) {
            // After an overflow, any file there may have changed.
            Path file = event.context() instanceof Path name ? folder.resolve(name) : folder;
            boolean isNewFolder = event.kind() == ENTRY_CREATE && Files.isDirectory(file);
            if (isNewFolder) watchNearest(file);
            boolean isNewSource = event.kind() == ENTRY_CREATE
                    && SOURCE.matcher(String.valueOf(file.getFileName())).matches();
            boolean heldInputs = event.kind() == ENTRY_DELETE && folders.containsKey(file);
            if (heldInputs) Objects.requireNonNull(folders.get(file)).cancel();
            if (inputs.contains(file) || file.equals(folder) || isNewFolder || isNewSource || heldInputs)
                changed.add(file);
        }
        key.reset();
    }

    @Override
    public void close() throws IOException {
        service.close();
    }
}
