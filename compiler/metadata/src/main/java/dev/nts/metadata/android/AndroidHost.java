package dev.nts.metadata.android;

import dev.nts.metadata.io.Glob;
import dev.nts.metadata.io.Inputs;
import dev.nts.metadata.io.Malformed;
import dev.nts.metadata.io.Outputs;
import dev.nts.metadata.model.Catalog;
import dev.nts.metadata.model.Host;
import dev.nts.metadata.model.Rule;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** NativeScript's Android runtime. */
public final class AndroidHost implements Host {
    private static final String NEEDS = """
            com.tns*:* java.lang.reflect:* java.lang.annotation:* dalvik.system:* org.json:*
            java.lang:Object java.lang:Class java.lang:String java.lang:CharSequence java.lang:Number java.lang:Boolean
            java.lang:Byte java.lang:Character java.lang:Short java.lang:Integer java.lang:Long java.lang:Float java.lang:Double
            java.lang:Void java.lang:Enum java.lang:Iterable java.lang:Runnable java.lang:Thread java.lang:ClassLoader
            java.lang:StackTraceElement java.lang:Throwable java.lang:*Exception java.lang:*Error java.io:*Exception
            java.util:*Exception java.nio:Buffer java.nio:ByteBuffer java.nio:ByteOrder android.os:Bundle android.os:Looper
            android.os:Handler android.os:Process android.app:Activity android.app:Application android.content:Context""";

    /** A class in a string, be it dotted or as in a JNI signature. */
    private static final Pattern CLASS_NAME = Pattern.compile("\\[*+L?([a-z][\\w$]*+[./][\\w$./]++);?");

    /** Layouts name the views of these without their package. */
    private static final List<String> VIEW_PACKAGES = List.of("android.widget.", "android.view.", "android.webkit.");

    /** A name that is safe to write into a rule. */
    private static final Pattern PLAIN = Pattern.compile("[\\p{L}\\p{N}_$.]*");

    private final List<Path> files;
    private final Tree tree;

    /** @param metadata the folder of the streams, or one of them */
    public AndroidHost(Path metadata) {
        Path folder = Files.isRegularFile(metadata) ? Inputs.folderOf(metadata) : metadata;
        files = Tree.FILES.stream().map(folder::resolve).toList();
        List<byte[]> streams = files.stream().map(Inputs::bytes).toList();
        tree = Malformed.reading(folder, () -> TreeReader.read(streams));
    }

    @Override
    public Catalog catalog() {
        return tree.catalog;
    }

    @Override
    public List<Path> inputs() {
        return files;
    }

    @Override
    public List<Rule> needs() {
        return Rule.parseAll(List.of(NEEDS.split("\\s+")), "the runtime");
    }

    @Override
    public IntStream matches(Rule rule, boolean isToKeep) {
        return tree.javaNames.entrySet().stream()
                .filter(type -> Glob.matches(rule.module(), type.getValue().inPackage())
                        && Glob.matches(rule.symbol(), type.getValue().name()))
                .mapToInt(Map.Entry::getKey);
    }

    @Override
    public Stream<String> namesInString(String text) {
        Matcher name = CLASS_NAME.matcher(text);
        return name.matches() ? Stream.of(name.group(1).replaceAll("[/$]", ".")) : Stream.of();
    }

    @Override
    public List<Path> resourcesIn(Path folder) {
        return Inputs.below(folder, ".*\\.xml|sbg-bindings\\.txt", "node_modules");
    }

    /** A manifest may name a class from the app's package on, with a leading dot. */
    @Override
    public Stream<String> namesInResource(String word) {
        String dotted = word.replace('$', '.');
        if (word.matches("\\.[\\w.]*[A-Z][\\w$]*")) {
            return tree.javaNames.keySet().stream()
                    .map(id -> catalog().get(id).name())
                    .filter(name -> name.endsWith(dotted));
        }
        return word.contains(".") ? Stream.of(dotted) : VIEW_PACKAGES.stream().map(prefix -> prefix + word);
    }

    @Override
    public boolean failsOnNeededExclusion() {
        return true;
    }

    @Override
    public boolean reflectsOnMissingClasses() {
        return true;
    }

    @Override
    public List<Size> write(Result result, Outputs outputs) {
        List<byte[]> streams = tree.write(result.kept());
        for (int i = 0; i < streams.size(); i++) outputs.add(Tree.FILES.get(i), streams.get(i));
        List<Tree.JavaName> kept = result.kept().stream()
                .mapToObj(tree.javaNames::get)
                .filter(Objects::nonNull)
                .filter(type -> PLAIN.matcher(type.inPackage() + type.name()).matches())
                .toList();
        outputs.addLines(
                "whitelist.mdg",
                kept.stream()
                        .map(type -> type.inPackage() + ":" + type.name())
                        .sorted()
                        .toList());
        outputs.addLines("metadata-keep-rules.pro", keepRules(kept, result));
        return List.of(new Size(
                "metadata",
                tree.size(),
                streams.stream().mapToLong(stream -> stream.length).sum()));
    }

    private List<String> keepRules(List<Tree.JavaName> kept, Result result) {
        List<String> lines = new ArrayList<>(
                List.of("# The runtime finds classes, and their desugared companions, by name.", "-dontobfuscate"));
        kept.stream()
                .map(type -> "-keep class " + binaryName(type) + " { *; }")
                .sorted()
                .forEach(lines::add);
        lines.add(
                "# The runtime reflects on an object whose class has no metadata, so these members can still be reached.");
        new TreeMap<>(tree.javaNames).forEach((id, type) -> {
            if (result.kept().get(id)
                    || !PLAIN.matcher(type.inPackage() + type.name()).matches()) return;
            String members = catalog().get(id).members().stream()
                    .filter(name -> result.usage().members.containsKey(name)
                            && PLAIN.matcher(name).matches())
                    .distinct()
                    .map(name -> " *** " + name + "; *** " + name + "(...);")
                    .collect(Collectors.joining());
            if (!members.isEmpty()) lines.add("-keepclassmembers class " + binaryName(type) + " {" + members + " }");
        });
        return lines;
    }

    private static String binaryName(Tree.JavaName type) {
        return (type.inPackage().isEmpty() ? "" : type.inPackage() + ".")
                + type.name().replace('.', '$');
    }
}
