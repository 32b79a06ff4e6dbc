package dev.nts.metadata.bundle;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a bundle can ask of the native side. Each name comes with the first site that gives it. */
public final class Usage {
    /**
     * A place whose names could not be bounded.
     *
     * @param patterns what is known of the names, with stars for the rest; empty if they are not names of globals
     * @param source where the value arose
     * @param store where the value was put in a property on its way here, if it was
     */
    public record Unbounded(
            Site site,
            String problem,
            Set<String> patterns,
            Site source,
            @Nullable Site store) {
        Unbounded(Site site, String problem) {
            this(site, problem, Set.of(), site, null);
        }
    }

    /** Globals, and the dotted paths of Java packages and classes. */
    public final Map<String, Site> names = new LinkedHashMap<>();

    /** The Java packages and classes of which any part may be used. */
    public final Map<String, Site> wholes = new LinkedHashMap<>();

    /** The properties that are read or written on objects whose class is not known. */
    public final Map<String, Site> members = new LinkedHashMap<>();

    /** Those that the bundle's own literals and classes define. */
    public final Set<String> ownMembers = new HashSet<>();

    public final Map<String, Site> strings = new LinkedHashMap<>();
    public final List<Unbounded> unbounded = new ArrayList<>();

    /** Whether the presence of a global is tested under a name that is not known, and so may be any string here. */
    public boolean probesUnknownNames;
}
