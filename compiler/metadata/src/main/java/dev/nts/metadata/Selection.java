package dev.nts.metadata;

import dev.nts.metadata.bundle.Site;
import dev.nts.metadata.model.Catalog;
import dev.nts.metadata.model.Rule;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The entries that are kept so far, and why each is. */
final class Selection {
    /** Why an entry is kept for its own sake. */
    record Cause(String reason, @Nullable Site site, boolean isGuess) {
        Cause(String reason, @Nullable Site site) {
            this(reason, site, false);
        }

        @Override
        public String toString() {
            return site == null ? reason : reason + " at " + site.original();
        }
    }

    final Catalog catalog;
    final BitSet kept = new BitSet();

    /** The blacklisted entries, which are never roots, with the rule against each. */
    final Map<Integer, Rule> excluded = new HashMap<>();

    private final Map<Integer, Cause> roots = new HashMap<>();
    private final int[] referrers;

    Selection(Catalog catalog) {
        this.catalog = catalog;
        this.referrers = new int[catalog.size()];
    }

    void keep(int id, Cause cause) {
        if (!excluded.containsKey(id)) insistOn(id, cause);
    }

    /** Whatever the blacklist says. */
    void insistOn(int id, Cause cause) {
        roots.putIfAbsent(id, cause);
        catalog.close(id, kept, (added, referrer) -> referrers[added] = referrer);
    }

    /** Whether the bundle, a resource or a rule names it. */
    boolean isNamed(int id) {
        return roots.get(id) instanceof Cause cause && !cause.isGuess();
    }

    boolean isRoot(int id) {
        return roots.containsKey(id);
    }

    /** The bytes that these entries would add to those kept now. */
    long costOf(int[] ids) {
        var trial = (BitSet) kept.clone();
        long[] bytes = {0};
        for (int id : ids) {
            if (!excluded.containsKey(id))
                catalog.close(
                        id, trial, (added, _) -> bytes[0] += catalog.get(added).bytes());
        }
        return bytes[0];
    }

    /** From a kept entry back to a root, a line for each step. */
    List<String> chain(int id) {
        List<String> lines = new ArrayList<>();
        int current = id;
        while (!roots.containsKey(current)) {
            int referrer = referrers[current];
            while (!catalog.get(referrer).isNamed() && !roots.containsKey(referrer)) referrer = referrers[referrer];
            lines.add(catalog.get(current).name() + " is needed by "
                    + catalog.get(referrer).name());
            current = referrer;
        }
        lines.add(catalog.get(current).name() + " " + roots.get(current));
        return lines;
    }
}
