package dev.nts.bind.c;

import dev.nts.bind.c.Setting.Key;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a recipe has the linker take. */
public final class Libraries {
    private static final Pattern FILE = Pattern.compile(".*/.*|.*\\.(a|o|lib|dll|dylib|so(\\.\\d+)*)");
    private static final Pattern SHARED = Pattern.compile(".*\\.so(\\.\\d+)*");

    private final Recipe recipe;

    public Libraries(Recipe recipe) {
        this.recipe = recipe;
    }

    /** Whether it is a file's path, and not a name for the linker to look for. */
    public static boolean isFile(String library) {
        return FILE.matcher(library).matches();
    }

    /** @param runsHere whether the product is to find shared libraries beside itself, or else where they are now */
    public List<String> flags(boolean runsHere) {
        List<String> flags = new ArrayList<>();
        List<Path> folders = new ArrayList<>(folders());
        for (Setting library : recipe.all(Key.LIBRARY)) {
            if (!isFile(library.value())) {
                if (!library.value().matches("\\w[\\w.+-]*")) throw library.error("this is not a library's name", "");
                flags.add("-l" + library.value());
                continue;
            }
            Path file = recipe.existing(library);
            boolean isShared = runsHere && SHARED.matcher(file.toString()).matches();
            // Given by its path, a shared library that has no name of its own would be looked for only there.
            flags.add(isShared ? "-l:" + file.getFileName() : file.toString());
            if (isShared) folders.add(Objects.requireNonNull(file.getParent()));
        }
        List<String> searches = new ArrayList<>();
        folders.forEach(folder -> searches.add("-L" + folder));
        if (runsHere && !folders.isEmpty()) {
            Stream.concat(Stream.of("$ORIGIN"), folders.stream().map(Path::toString))
                    .forEach(folder -> searches.addAll(List.of("-Xlinker", "-rpath", "-Xlinker", folder)));
        }
        searches.addAll(flags);
        return searches;
    }

    /** Those that are the user's own, and so may change between builds. */
    public List<Path> files() {
        List<Path> files = new ArrayList<>();
        for (Setting library : recipe.all(Key.LIBRARY)) {
            if (isFile(library.value())) files.add(recipe.existing(library));
            for (Path folder : folders()) {
                Stream.of(".a", ".so")
                        .map(extension -> folder.resolve("lib" + library.value() + extension))
                        .filter(Files::isRegularFile)
                        .forEach(files::add);
            }
        }
        return files;
    }

    private List<Path> folders() {
        return recipe.all(Key.LIBRARY_FOLDER).stream().map(recipe::existing).toList();
    }
}
