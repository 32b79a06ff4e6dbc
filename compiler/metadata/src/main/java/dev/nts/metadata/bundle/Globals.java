package dev.nts.metadata.bundle;

import dev.nts.metadata.bundle.Value.Namespace;
import dev.nts.metadata.bundle.Value.Special;
import dev.nts.metadata.io.Glob;
import dev.nts.snapshot.Node;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What reading from the global object, or from a Java package, means. */
final class Globals {
    private static final Set<String> LOOKUPS = Set.of(
            "NSClassFromString",
            "NSProtocolFromString",
            "objc_getClass",
            "objc_getMetaClass",
            "objc_getProtocol",
            "objc_getRequiredClass",
            "objc_lookUpClass");

    private final Tracker tracker;
    private final Findings findings;
    private final Predicate<String> isNamespace;
    private final Map<String, Set<Value>> written = new HashMap<>();
    private final Map<String, Set<Node>> readers = new HashMap<>();

    Globals(Tracker tracker, Findings findings, Predicate<String> isNamespace) {
        this.tracker = tracker;
        this.findings = findings;
        this.isNamespace = isNamespace;
    }

    void read(String name, Node reader) {
        if (!readers.computeIfAbsent(name, _ -> new LinkedHashSet<>()).add(reader)) return;
        findings.name(name, reader);
        Value given = builtIn(name);
        if (given != null) tracker.deliver(reader, given);
        List.copyOf(written.getOrDefault(name, Set.of())).forEach(value -> tracker.deliver(reader, value));
    }

    private @Nullable Value builtIn(String name) {
        if (Callees.GLOBAL_NAMES.contains(name)) return Special.GLOBAL;
        if (LOOKUPS.contains(name)) return Special.LOOKUP;
        return switch (name) {
            case "eval" -> Special.EVAL;
            case "Function" -> Special.FUNCTION;
            case "require" -> Special.REQUIRE;
            case "Worker" -> Special.WORKER;
            default -> isNamespace.test(name) ? new Namespace(name) : null;
        };
    }

    void write(String name, Value value) {
        if (!written.computeIfAbsent(name, _ -> new LinkedHashSet<>()).add(value)) return;
        List.copyOf(readers.getOrDefault(name, Set.of())).forEach(reader -> tracker.deliver(reader, value));
    }

    void read(Value object, Set<String> keys, Node reader) {
        if (object == Special.GLOBAL) {
            exact(keys, reader, "a global is read under a name that is not known")
                    .forEach(name -> read(name, reader));
        } else if (object instanceof Namespace(String path)) {
            for (String key : keys) {
                String inner = path + "." + key;
                if (!Glob.isLiteral(key)) findings.whole(path, reader);
                if (!isNamespace.test(inner)) continue;
                findings.name(inner, reader);
                tracker.deliver(reader, new Namespace(inner));
            }
        }
    }

    /** A test for presence gives the program no native object, but its answer must not change. */
    void probe(Value object, Set<String> keys, Node at) {
        for (String key : keys) {
            if (object instanceof Namespace(String path)) {
                if (Glob.isLiteral(key)) findings.name(path + "." + key, at);
                else findings.whole(path, at);
            } else if (object == Special.GLOBAL) {
                if (Glob.isLiteral(key)) findings.name(key, at);
                else findings.usage.probesUnknownNames = true;
            }
        }
    }

    void lookUp(Set<String> keys, Node call) {
        for (String name : exact(keys, call, "a class or protocol is found by a name that is not known")) {
            // Swift's classes have their module in front, and a protocol that is named like a class has a suffix.
            String plain = name.substring(name.lastIndexOf('.') + 1);
            List.of(name, plain, plain + "Protocol").forEach(spelling -> findings.name(spelling, call));
        }
    }

    private List<String> exact(Set<String> keys, Node at, String problem) {
        Set<String> patterns = keys.stream().filter(key -> !Glob.isLiteral(key)).collect(Collectors.toSet());
        if (!patterns.isEmpty()) findings.unbounded(at, problem, patterns);
        return keys.stream().filter(Glob::isLiteral).toList();
    }
}
