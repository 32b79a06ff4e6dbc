package dev.nts.metadata.apple;

import dev.nts.metadata.io.Glob;
import dev.nts.metadata.io.Inputs;
import dev.nts.metadata.model.Entry;
import dev.nts.metadata.model.Host;
import dev.nts.metadata.model.Rule;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the two Apple runtimes share: rules by module, and where names turn up. */
abstract class AppleHost implements Host {
    private static final Pattern STRUCT_ENCODING = Pattern.compile("[{(](\\w++)=");

    /** What the runtimes' own scripts use, and the classes of values that signatures give by kind and not by name. */
    private static final String NEEDS = """
            NSObject NSObjectProtocol NSProxy NSString NSMutableString NSNumber NSDecimalNumber NSNull NSDate NSData NSMutableData
            NSArray NSMutableArray NSDictionary NSMutableDictionary NSError NSException NSUUID
            CFRunLoopGetCurrent CFRunLoopPerformBlock CFRunLoopWakeUp kCFRunLoopDefaultMode
            CGPoint CGSize CGRect NSRange _NSRange UIEdgeInsets""";

    private final Supplier<List<Typings.Declaration>> declarations;
    private @Nullable Map<String, List<String>> namesByModule;
    private final Set<String> declared = new HashSet<>();

    AppleHost(Supplier<List<Typings.Declaration>> declarations) {
        this.declarations = declarations;
    }

    @Override
    public List<Rule> needs() {
        return Stream.of(NEEDS.split("\\s+"))
                .map(name -> new Rule("*", name, "the runtime"))
                .toList();
    }

    @Override
    public IntStream matches(Rule rule, boolean isToKeep) {
        IntStream bySymbol = Glob.isLiteral(rule.symbol())
                ? catalog().find(rule.symbol()).stream().mapToInt(id -> id)
                : catalog()
                        .named()
                        .filter(id ->
                                Glob.matches(rule.symbol(), catalog().get(id).name()));
        if (Glob.matchesAll(rule.module())) return bySymbol;
        // Typings know whole modules only. Keeping more is safe, and removing more is not.
        Set<String> inModule = namesIn(isToKeep ? rule.module().replaceFirst("\\..*", "") : rule.module());
        boolean takesUndeclared = isToKeep && !Glob.matchesAll(rule.symbol());
        if (declared.isEmpty() && !takesUndeclared) {
            throw Inputs.error(
                    "the rule '" + rule + "' in " + rule.origin()
                            + " needs typings, since metadata does not record modules",
                    "give --typings DIR, or write the rule as '*:Symbol'");
        }
        return bySymbol.filter(id -> {
            String name = catalog().get(id).name();
            return inModule.contains(name) || (takesUndeclared && !declared.contains(name));
        });
    }

    private Set<String> namesIn(String modulePattern) {
        if (namesByModule == null) {
            namesByModule = declarations.get().stream()
                    .collect(Collectors.groupingBy(
                            Typings.Declaration::module,
                            Collectors.mapping(Typings.Declaration::name, Collectors.toList())));
            namesByModule.values().forEach(declared::addAll);
        }
        Set<String> names = new HashSet<>();
        namesByModule.forEach((module, some) -> {
            if (Glob.matches(modulePattern, module)) names.addAll(some);
        });
        return names;
    }

    @Override
    public Stream<String> namesInString(String text) {
        return text.indexOf('=') < 0
                ? Stream.of()
                : STRUCT_ENCODING.matcher(text).results().map(match -> match.group(1));
    }

    @Override
    public List<Path> resourcesIn(Path folder) {
        return Inputs.below(folder, ".*\\.(plist|storyboard|xib)", "node_modules");
    }

    @Override
    public Stream<String> namesInResource(String word) {
        return Stream.of(word.substring(word.lastIndexOf('.') + 1));
    }

    @Override
    public boolean failsOnNeededExclusion() {
        return false;
    }

    /**
     * The generator matches native names, and JavaScript's differ for a protocol that is named like a class. It also sees
     * native code that the catalog lacks, so the names that the bundle uses and the rules are passed on.
     */
    Collection<String> whitelist(Result result) {
        SortedSet<String> names = new TreeSet<>();
        catalog().named().filter(result.kept()::get).forEach(id -> {
            Entry entry = catalog().get(id);
            names.add(entry.name());
            if (entry.sort() == Entry.Sort.PROTOCOL) names.add(entry.name().replaceFirst("(?<=.)Protocol\\d*$", ""));
        });
        result.usage().names.keySet().stream()
                .filter(name -> catalog().find(name).isEmpty())
                .forEach(names::add);
        Set<String> lines = new LinkedHashSet<>();
        names.stream().filter(name -> name.matches("[\\w$]+")).forEach(name -> lines.add("*:" + name));
        result.keep().stream().map(Rule::toString).forEach(lines::add);
        return lines;
    }
}
