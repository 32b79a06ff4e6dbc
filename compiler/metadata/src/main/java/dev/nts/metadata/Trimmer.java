package dev.nts.metadata;

import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import dev.nts.diagnostics.Renderer;
import dev.nts.frontend.ScriptReader;
import dev.nts.frontend.TypeScriptInstallation;
import dev.nts.metadata.bundle.Bundle;
import dev.nts.metadata.bundle.Usage;
import dev.nts.metadata.io.Inputs;
import dev.nts.metadata.io.Outputs;
import dev.nts.metadata.model.Entry;
import dev.nts.metadata.model.Host;
import dev.nts.metadata.model.Rule;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One run: analyse, refuse or select, then write. */
public final class Trimmer {
    private static final int MOST_EXCLUSIONS_SHOWN = 20;

    private final TrimRequest request;
    private final Host host;
    private final Rules rules;
    private final Usage usage;
    private final List<Diagnostic> warnings;
    private final Selection selection;

    private Trimmer(TrimRequest request, Host host, Rules rules, Usage usage, List<Diagnostic> warnings) {
        this.request = request;
        this.host = host;
        this.rules = rules;
        this.usage = usage;
        this.warnings = warnings;
        this.selection = new Selection(host.catalog());
    }

    /** @throws DiagnosticException with nothing written */
    public static Summary trim(TrimRequest request, TypeScriptInstallation typescript) {
        try (var reader = new ScriptReader(typescript)) {
            AppProject project = AppProject.find(request.bundle(), request.platform(), reader);
            List<AppProject.Plugin> plugins = project == null ? List.of() : project.plugins();
            List<Diagnostic> warnings = new ArrayList<>();
            var rules = new Rules(request, project, plugins, warnings);
            Path bundlePath = bundleOf(request, project);
            var bundle = new Bundle(bundlePath);
            Host host = whileParsing(() -> Hosts.open(request, project, plugins), () -> bundle.parse(reader));
            if (project != null && host.filtersUnlistedCode()) Hosts.requireDescribed(project, plugins, rules);
            var refusals = new Refusals(rules.allowed);
            Usage usage = bundle.analyse(reader, new CatalogNames(host.catalog()), refusals::isInDeclaredFile);
            List<String> declared = refusals.check(usage, host, warnings);
            List<Path> folders = new ArrayList<>(project == null ? List.of() : project.resourceFolders(plugins));
            folders.add(bundlePath);
            List<Path> inputs = Stream.of(host.inputs(), bundle.paths(), rules.files)
                    .flatMap(List::stream)
                    .toList();
            return new Trimmer(request, host, rules, usage, warnings).run(folders, inputs, declared);
        }
    }

    private static Path bundleOf(TrimRequest request, @Nullable AppProject project) {
        if (request.bundle() != null) return request.bundle();
        if (project == null)
            throw Inputs.error(
                    "this is no NativeScript project, and no bundle is named",
                    "give the emitted JavaScript, a file or a folder");
        return project.bundle();
    }

    private static Host whileParsing(Supplier<Host> open, Runnable parse) {
        CompletableFuture<Host> host = CompletableFuture.supplyAsync(open);
        parse.run();
        try {
            return host.join();
        } catch (CompletionException failure) {
            throw failure.getCause() instanceof RuntimeException cause ? cause : failure;
        }
    }

    private Summary run(List<Path> resourceFolders, List<Path> inputs, List<String> declared) {
        rules.drop.forEach(rule -> host.matches(rule, false).forEach(id -> selection.excluded.putIfAbsent(id, rule)));
        var names = new UsedNames(host, selection);
        names.keep(usage);
        resourceFolders.stream()
                .flatMap(folder -> host.resourcesIn(folder).stream())
                .forEach(names::keepNamedIn);
        var needed = new Selection.Cause("is needed by the runtime", null);
        host.needs().forEach(rule -> host.matches(rule, true).forEach(id -> selection.insistOn(id, needed)));
        new UnnamedTypes(selection, usage).keep(host.reflectsOnMissingClasses());
        List<Summary.RuleSource> costs = keepByRules();
        // What the rules keep has subclasses too.
        if (!costs.isEmpty()) new UnnamedTypes(selection, usage).keep(host.reflectsOnMissingClasses());
        checkExclusions();
        // What nothing refers to stays when nothing is dropped, so that the output is then the input.
        if (host.catalog().named().allMatch(selection.kept::get))
            selection.kept.set(0, host.catalog().size());
        var outputs = new Outputs(request.out());
        List<Host.Size> sizes = host.write(new Host.Result(selection.kept, usage, rules.keep, rules.drop), outputs);
        Map<String, List<String>> why = explain();
        return new Summary(
                request.platform().toString(),
                sizes,
                count(_ -> true),
                count(entry -> entry.sort() == Entry.Sort.CLASS),
                costs,
                declared,
                why,
                warnings.stream().map(Renderer::render).map(String::strip).toList(),
                outputs.publish(inputs).stream().map(Path::toString).toList());
    }

    private List<Summary.RuleSource> keepByRules() {
        Map<Rule, int[]> matches = new LinkedHashMap<>();
        rules.keep.forEach(rule -> matches.put(rule, host.matches(rule, true).toArray()));
        List<Summary.RuleSource> costs = new ArrayList<>();
        matches.keySet().stream()
                .collect(Collectors.groupingBy(Rule::origin, LinkedHashMap::new, Collectors.toList()))
                .forEach((origin, own) -> {
                    List<int[]> ids = own.stream().map(matches::get).toList();
                    List<Summary.RuleCost> each = IntStream.range(0, own.size())
                            .mapToObj(i -> new Summary.RuleCost(
                                    own.get(i).toString(), ids.get(i).length, selection.costOf(ids.get(i))))
                            .toList();
                    costs.add(new Summary.RuleSource(
                            origin,
                            selection.costOf(
                                    ids.stream().flatMapToInt(Arrays::stream).toArray()),
                            each));
                });
        matches.forEach((rule, ids) -> {
            var cause = new Selection.Cause("matches the rule '" + rule + "' of " + rule.origin(), null);
            for (int id : ids) selection.keep(id, cause);
            if (ids.length == 0 && rule.origin().equals("--keep"))
                warnings.add(Diagnostic.error(
                                "--keep '" + rule + "' matches nothing", "write Module:Symbol, or package:Outer.Inner")
                        .asWarning());
        });
        return costs;
    }

    private void checkExclusions() {
        List<Diagnostic> errors = new ArrayList<>();
        List<Integer> overruled = selection.excluded.keySet().stream()
                .filter(selection.kept::get)
                .sorted()
                .toList();
        int shown = 0;
        for (int id : overruled) {
            boolean isFatal = host.failsOnNeededExclusion() && !selection.isRoot(id);
            if (!isFatal && shown++ >= MOST_EXCLUSIONS_SHOWN) continue;
            Diagnostic problem = Diagnostic.error(
                            excludedBy(id) + (isFatal ? ", but kept metadata needs it" : ", but is kept"),
                            "narrow the blacklist")
                    .withNote(String.join("\n", selection.chain(id)));
            if (isFatal) errors.add(problem);
            else warnings.add(problem.asWarning());
        }
        DiagnosticException.throwIfAny(errors);
        if (overruled.size() > MOST_EXCLUSIONS_SHOWN)
            warnings.add(Diagnostic.error(overruled.size() + " blacklisted names in all are kept", "")
                    .asWarning());
        usage.names.forEach((name, site) -> host.catalog().find(name).stream()
                .filter(id -> selection.excluded.containsKey(id) && !selection.kept.get(id))
                .forEach(id -> warnings.add(Diagnostic.error(
                                site.original(), excludedBy(id) + " and is dropped, though the bundle names it", "")
                        .asWarning())));
    }

    private String excludedBy(int id) {
        Rule rule = Objects.requireNonNull(selection.excluded.get(id));
        return host.catalog().get(id).name() + " is blacklisted by '" + rule + "' in " + rule.origin();
    }

    private Map<String, List<String>> explain() {
        Map<String, List<String>> chains = new LinkedHashMap<>();
        for (String name : request.why()) {
            List<Integer> ids = name.contains(":")
                    ? host.matches(Rule.parse(name, "--why"), true).boxed().toList()
                    : host.catalog().find(name.replace('$', '.'));
            if (ids.isEmpty())
                warnings.add(Diagnostic.error("the metadata has no '" + name + "'", "")
                        .asWarning());
            chains.put(
                    name,
                    ids.stream()
                            .filter(selection.kept::get)
                            .findFirst()
                            .map(selection::chain)
                            .orElse(List.of()));
        }
        return chains;
    }

    private Summary.Count count(Predicate<Entry> wanted) {
        int[] ids = host.catalog()
                .named()
                .filter(id -> wanted.test(host.catalog().get(id)))
                .toArray();
        return new Summary.Count(
                ids.length, Arrays.stream(ids).filter(selection.kept::get).count());
    }
}
