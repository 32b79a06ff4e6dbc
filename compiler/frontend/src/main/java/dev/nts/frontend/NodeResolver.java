package dev.nts.frontend;

import dev.nts.frontend.PackageManifests.Manifest;
import dev.nts.snapshot.FileUrls;
import dev.nts.snapshot.Resolution;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Node 24's two algorithms of resolution, that of {@code require} and that of {@code import}, as under
 * {@code --no-addons} and without NODE_PATH or global folders.
 */
final class NodeResolver {
    private static final List<String> EXTENSIONS = List.of(".js", ".json", ".node");
    private static final Pattern PACKAGE =
            Pattern.compile("((?:@[^/\\\\%]+/)?[^./\\\\%@][^/\\\\%]*)(/.*)?", Pattern.DOTALL);
    private static final Pattern NAMES_FOLDER = Pattern.compile("(^|/)\\.{0,2}$");
    private static final Pattern ENCODED_SEPARATOR = Pattern.compile("%2f|%5c", Pattern.CASE_INSENSITIVE);

    private final PackageManifests manifests;
    private final List<String> extraConditions;

    NodeResolver(PackageManifests manifests, List<String> extraConditions) {
        this.manifests = manifests;
        this.extraConditions = extraConditions;
    }

    static boolean isPath(String specifier) {
        return specifier.matches("(?s)(\\.{0,2}/.*|\\.{1,2})");
    }

    /** The start of a bare specifier. */
    static Optional<String> packageName(String specifier) {
        Matcher parts = PACKAGE.matcher(specifier);
        return parts.matches() ? Optional.of(parts.group(1)) : Optional.empty();
    }

    /** The folder in node_modules that a bare specifier leads to. */
    static Optional<Path> packageFolder(Path importer, String specifier) {
        return packageName(specifier)
                .flatMap(name -> PackageManifests.packageFolders(importer).stream()
                        .map(folder -> folder.resolve(name))
                        .filter(Files::isDirectory)
                        .findFirst());
    }

    /** Gives a file as {@link Resolution.Located}, by its real path. */
    Resolution resolve(Lookup lookup) {
        try {
            NodeModules.stopAtBuiltin(lookup, lookup.specifier());
            Path file = lookup.isRequired() ? require(lookup) : importFile(lookup);
            return new Resolution.Located(Project.realPath(file).toString());
        } catch (Lookup.Failure failure) {
            return failure.result;
        }
    }

    private Path require(Lookup lookup) {
        String specifier = lookup.specifier();
        Path found = isPath(specifier)
                ? fileOrFolder(lookup, lookup.importer().resolveSibling(specifier))
                : requirePackage(lookup);
        if (found == null) throw lookup.notFound("");
        return found;
    }

    private @Nullable Path requirePackage(Lookup lookup) {
        String specifier = lookup.specifier();
        Manifest scope = manifests.scopeOf(lookup.importer());
        if (scope != null && specifier.startsWith("#") && scope.field("imports") != null) {
            return requireExact(lookup, scope, internal(lookup));
        }
        Matcher parts = PACKAGE.matcher(specifier);
        boolean isPackage = parts.matches();
        if (isPackage && scope != null && isNamed(scope, parts.group(1))) {
            return requireExact(lookup, scope, exported(lookup, scope, subpath(parts)));
        }
        for (Path folder : PackageManifests.packageFolders(lookup.importer())) {
            Manifest manifest = isPackage ? manifests.in(folder.resolve(parts.group(1))) : null;
            if (manifest != null && manifest.field("exports") != null) {
                return requireExact(lookup, manifest, exported(lookup, manifest, subpath(parts)));
            }
            Path found = specifier.isEmpty() ? null : fileOrFolder(lookup, folder.resolve(specifier));
            if (found != null) return found;
        }
        return null;
    }

    private static Path requireExact(Lookup lookup, Manifest manifest, Path file) {
        if (Files.isRegularFile(file)) return file;
        throw lookup.notFound(
                "Cannot find module '" + file + "'", "path", manifest.folder().toString());
    }

    /** LOAD_AS_FILE, then LOAD_AS_DIRECTORY. */
    private @Nullable Path fileOrFolder(Lookup lookup, Path written) {
        Path path = written.normalize();
        Path file = NAMES_FOLDER.matcher(lookup.specifier()).find() ? null : asFile(path);
        if (file != null || !Files.isDirectory(path)) return file;
        Path main = mainOf(path);
        Manifest manifest = manifests.in(path);
        if (main != null || manifest == null || manifest.text("main").isEmpty()) return main;
        throw lookup.notFound(
                "Cannot find module '" + path.resolve(manifest.text("main")).normalize()
                        + "'. Please verify that the package.json has a valid \"main\" entry",
                "path",
                manifest.file().toString(),
                "requestPath",
                lookup.specifier());
    }

    private @Nullable Path mainOf(Path folder) {
        Manifest manifest = manifests.in(folder);
        if (manifest != null && !manifest.text("main").isEmpty()) {
            Path main = folder.resolve(manifest.text("main")).normalize();
            Path found = asFile(main);
            if (found == null) found = withExtension(main.resolve("index"));
            if (found != null) return found;
        }
        return withExtension(folder.resolve("index"));
    }

    private static @Nullable Path asFile(Path path) {
        return Files.isRegularFile(path) ? path : withExtension(path);
    }

    private static @Nullable Path withExtension(Path path) {
        return EXTENSIONS.stream()
                .map(extension -> Path.of(path + extension))
                .filter(Files::isRegularFile)
                .findFirst()
                .orElse(null);
    }

    /** ESM_RESOLVE. */
    private Path importFile(Lookup lookup) {
        Path file = importedPath(lookup);
        if (Files.isRegularFile(file)) return file;
        if (!Files.isDirectory(file)) {
            throw lookup.notFound("Cannot find module '" + file + "'" + lookup.from(), "url", FileUrls.of(file));
        }
        throw lookup.error(
                "ERR_UNSUPPORTED_DIR_IMPORT",
                "Directory import '" + file + "' is not supported resolving ES modules" + lookup.from(),
                "name the file in it",
                "url",
                FileUrls.of(file));
    }

    private Path importedPath(Lookup lookup) {
        String specifier = lookup.specifier();
        Path folder = SourceFiles.folderOf(lookup.importer());
        if (isPath(specifier)) return atUrl(lookup, folder, specifier);
        if (specifier.startsWith("#")) return internal(lookup);
        if (!PackageMaps.isUrl(specifier)) return inPackage(lookup, lookup.importer(), specifier);
        if (specifier.startsWith("file:"))
            return atUrl(lookup, folder, specifier.replaceFirst("file:(//(localhost)?(?=/))?", ""));
        if (specifier.startsWith("data:")) {
            throw lookup.unsupported("is a data: URL, which cannot be compiled", "put the module in a file");
        }
        throw lookup.error(
                "ERR_UNSUPPORTED_ESM_URL_SCHEME",
                "Only URLs with a scheme in: file and data are supported by the default ESM loader. Received protocol '"
                        + specifier.substring(0, specifier.indexOf(':') + 1) + "'",
                "install the module with npm, or put it in a file");
    }

    private Path internal(Lookup lookup) {
        String name = lookup.specifier();
        if (name.equals("#") || name.endsWith("/")) {
            throw lookup.invalidSpecifier(name, "is not a valid internal imports specifier name");
        }
        Manifest scope = manifests.scopeOf(lookup.importer());
        String target = scope == null ? null : maps(scope, lookup).internal(name);
        if (scope == null || target == null) {
            throw lookup.typeError(
                    "ERR_PACKAGE_IMPORT_NOT_DEFINED",
                    "Package import specifier \"" + name + "\" is not defined"
                            + (scope == null ? "" : " in package " + scope.file()) + lookup.from(),
                    "add it to \"imports\" in package.json");
        }
        if (target.startsWith("./")) return atUrl(lookup, scope.folder(), target);
        NodeModules.stopAtBuiltin(lookup, target);
        return inPackage(lookup, scope.file(), target);
    }

    /** PACKAGE_RESOLVE. */
    private Path inPackage(Lookup lookup, Path importer, String specifier) {
        Matcher parts = PACKAGE.matcher(specifier);
        if (!parts.matches()) throw lookup.invalidSpecifier(specifier, "is not a valid package name");
        Manifest scope = manifests.scopeOf(importer);
        if (scope != null && isNamed(scope, parts.group(1))) return exported(lookup, scope, subpath(parts));
        Path folder = packageFolder(importer, specifier)
                .orElseThrow(() -> lookup.notFound(
                        lookup.isRequired() ? "" : "Cannot find package '" + parts.group(1) + "'" + lookup.from()));
        Manifest manifest = manifests.in(folder);
        if (manifest != null && manifest.field("exports") != null) return exported(lookup, manifest, subpath(parts));
        if (parts.group(2) != null) return atUrl(lookup, folder, subpath(parts));
        Path main = mainOf(folder);
        if (main != null) return main;
        String named = manifest == null || manifest.text("main").isEmpty() ? "index.js" : manifest.text("main");
        throw lookup.notFound("Cannot find package '" + folder.resolve(named).normalize() + "'" + lookup.from());
    }

    private static boolean isNamed(Manifest scope, String name) {
        return scope.field("exports") != null && scope.text("name").equals(name);
    }

    private static String subpath(Matcher parts) {
        return "." + Objects.requireNonNullElse(parts.group(2), "");
    }

    private Path exported(Lookup lookup, Manifest manifest, String subpath) {
        return atUrl(lookup, manifest.folder(), maps(manifest, lookup).export(subpath));
    }

    private PackageMaps maps(Manifest manifest, Lookup lookup) {
        Set<String> conditions = new HashSet<>(extraConditions);
        conditions.addAll(List.of("default", "node", "module-sync", lookup.isRequired() ? "require" : "import"));
        return new PackageMaps(manifest, lookup, conditions);
    }

    private static Path atUrl(Lookup lookup, Path folder, String url) {
        if (url.contains("?") || url.contains("#")) {
            throw lookup.unsupported(
                    "has a query or a fragment, for which Node would evaluate the file again",
                    "remove it; in a file's name, write ? as %3F and # as %23");
        }
        String path = FileUrls.decode(url.replace('\\', '/'));
        if (ENCODED_SEPARATOR.matcher(url).find()) {
            throw lookup.invalidSpecifier(
                    folder.resolve(url).normalize().toString(), "must not include encoded \"/\" or \"\\\" characters");
        }
        if (path.contains("\0")) throw lookup.invalidSpecifier(url, "must not include null bytes");
        return folder.resolve(path).normalize();
    }
}
