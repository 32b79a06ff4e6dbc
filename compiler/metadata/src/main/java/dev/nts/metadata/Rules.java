package dev.nts.metadata;

import dev.nts.diagnostics.Diagnostic;
import dev.nts.metadata.io.Inputs;
import dev.nts.metadata.model.Rule;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The rules of the command line, the app and its plugins, merged as {@code ns prepare} merges them. */
final class Rules {
    private static final Set<String> APP_KEYS = Set.of(
            RuleFile.WHITELIST, RuleFile.BLACKLIST, RuleFile.WITH_PLUGINS, RuleFile.IGNORE_PLUGINS, RuleFile.DYNAMIC);

    final List<Rule> keep = new ArrayList<>();
    final List<Rule> drop = new ArrayList<>();
    final List<String> allowed = new ArrayList<>();
    final List<Path> files = new ArrayList<>();

    /** The plugins whose {@code uses} count, or were set aside on purpose. */
    final Set<String> accountedFor = new HashSet<>();

    private final List<Diagnostic> warnings;
    private final List<RuleFile> appFiles = new ArrayList<>();
    private final Map<String, RuleFile> pluginFiles = new LinkedHashMap<>();

    Rules(
            TrimRequest request,
            @Nullable AppProject project,
            List<AppProject.Plugin> plugins,
            List<Diagnostic> warnings) {
        this.warnings = warnings;
        if (project != null) readProject(project, plugins);
        request.usageFiles().forEach(this::readGiven);
        mergePlugins(request.ignoredPlugins(), plugins);
        appFiles.forEach(this::mergeApp);
        for (String rule : request.keep()) {
            if (rule.isBlank()) throw Inputs.error("--keep is empty", "write Module:Symbol, or package:Class");
            keep.add(Rule.parse(rule, "--keep"));
        }
        allowed.addAll(request.allowed());
    }

    private void readProject(AppProject project, List<AppProject.Plugin> plugins) {
        Path own = project.resources().resolve(AppProject.RULE_FILE);
        if (Files.isRegularFile(own)) appFiles.add(read(own));
        for (AppProject.Plugin plugin : plugins) {
            Path file = project.nativeFolder(plugin).resolve(AppProject.RULE_FILE);
            if (Files.isRegularFile(file)) pluginFiles.put(plugin.name(), read(file));
        }
    }

    /** A file with {@code uses}, and no key that only an app's has, is a plugin's. */
    private void readGiven(Path path) {
        if (files.contains(Inputs.real(path))) return;
        RuleFile file = read(path);
        Matcher inPackage = Pattern.compile(".*node_modules/((@[^/]+/)?[^/]+)/.*")
                .matcher(path.toAbsolutePath().toString());
        boolean isPlugins = inPackage.matches()
                || (file.has(RuleFile.USES) && !file.has(RuleFile.WHITELIST) && !file.has(RuleFile.WITH_PLUGINS));
        if (isPlugins) pluginFiles.put(inPackage.matches() ? inPackage.group(1) : path.toString(), file);
        else appFiles.add(file);
    }

    private RuleFile read(Path path) {
        files.add(Inputs.real(path));
        return new RuleFile(path);
    }

    private void mergePlugins(List<String> ignoredByOption, List<AppProject.Plugin> plugins) {
        Set<String> ignored = new LinkedHashSet<>(ignoredByOption);
        appFiles.forEach(file -> ignored.addAll(file.strings(RuleFile.IGNORE_PLUGINS)));
        for (String name : ignored) {
            if (pluginFiles.remove(name) == null
                    && plugins.stream().noneMatch(plugin -> plugin.name().equals(name)))
                warn("there is no plugin '" + name + "' to ignore");
        }
        accountedFor.addAll(ignored);
        boolean isAsked = appFiles.stream().anyMatch(file -> file.flag(RuleFile.WITH_PLUGINS));
        // A file with nothing but the keys of nts is no file to `ns`'s way of thinking, and takes no side.
        boolean takesSide = appFiles.stream()
                .anyMatch(file -> file.keys().isEmpty()
                        || !Set.of(RuleFile.IGNORE_PLUGINS, RuleFile.DYNAMIC).containsAll(file.keys()));
        if (takesSide && !isAsked) {
            if (!pluginFiles.isEmpty() && appFiles.stream().noneMatch(file -> file.has(RuleFile.WITH_PLUGINS))) {
                warn("the plugins' rules do not count, because the app's rule file does not set \""
                        + RuleFile.WITH_PLUGINS + "\"");
            }
            return;
        }
        pluginFiles.forEach((name, file) -> {
            if (keep.addAll(file.rules(RuleFile.USES))) accountedFor.add(name);
            if (isAsked) drop.addAll(file.rules(RuleFile.BLACKLIST));
        });
    }

    private void mergeApp(RuleFile file) {
        keep.addAll(file.rules(RuleFile.WHITELIST));
        drop.addAll(file.rules(RuleFile.BLACKLIST));
        file.dynamicPlaces().forEach((place, needs) -> {
            allowed.add(place);
            keep.addAll(needs);
        });
        for (String key : file.keys()) {
            if (!APP_KEYS.contains(key) && !key.startsWith("$") && !key.startsWith("//"))
                warn("\"" + key + "\" in '" + file.shown() + "' means nothing in an app's rule file");
        }
    }

    boolean hasOwnWhitelist() {
        return appFiles.stream().anyMatch(file -> file.has(RuleFile.WHITELIST));
    }

    private void warn(String cause) {
        warnings.add(Diagnostic.error(cause, "").asWarning());
    }
}
