package dev.nts.analysis;

import dev.nts.analysis.body.Bodies;
import dev.nts.analysis.body.Body;
import dev.nts.ir.Header;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the instance that a call goes to. Each call site gets its own copy of a library function, so
 * that callers do not pollute one another; limits on depth, size and total work fall back on one shared
 * instance, which is always sound.
 */
final class Contexts {
    private static final int DEEPEST_COPY = 10;
    private static final int LARGEST_COPY = 600;
    /** Under a shared function of the library, which is large or cold, only small helpers are copied. */
    private static final int LARGEST_COPY_WHEN_SHARED = 60;

    private static final int MOST_COPIED_INSTRUCTIONS = 1_500_000;

    private record Shared(String function, Instance.Context context, boolean standsIn) {}

    private final Bodies bodies;
    private final Surroundings surroundings;
    private final Map<Shared, Instance> shared = new HashMap<>();
    private final List<Instance> all = new ArrayList<>();
    private int copiedInstructions;

    Contexts(Bodies bodies, Surroundings surroundings) {
        this.bodies = bodies;
        this.surroundings = surroundings;
    }

    List<Instance> all() {
        return all;
    }

    @Nullable
    Instance existing(String function, Instance.Context context) {
        return shared.get(new Shared(function, context, false));
    }

    Instance shared(String function, Instance.Context context, @Nullable Site cause, boolean standsIn) {
        return shared.computeIfAbsent(
                new Shared(function, context, standsIn), _ -> create(function, context, cause, standsIn));
    }

    /** The instance of a library function for this site, which keeps it from then on. */
    Instance forSite(Site site, String function, boolean standsIn) {
        Instance known = site.instance().callee(site.instr(), function);
        if (known != null && (known.standsIn() || !standsIn)) return known;
        Instance chosen = choose(site, bodies.get(function), standsIn);
        site.instance().setCallee(site.instr(), chosen);
        return chosen;
    }

    private Instance choose(Site site, Body callee, boolean standsIn) {
        String function = callee.header().name();
        int depth = 0;
        Instance caller = site.instance();
        for (; caller.context() == Instance.Context.COPY; depth++) {
            if (caller.body().equals(callee) && caller.standsIn() == standsIn) return caller;
            caller = Objects.requireNonNull(caller.cause()).instance();
        }
        boolean underShared = caller.header().has(Header.Trait.LIBRARY);
        if (callee.header().has(Header.Trait.SHARED)
                || depth >= DEEPEST_COPY
                || callee.size() > (underShared ? LARGEST_COPY_WHEN_SHARED : LARGEST_COPY)
                || copiedInstructions > MOST_COPIED_INSTRUCTIONS) {
            return shared(function, Instance.Context.SHARED, site, standsIn);
        }
        copiedInstructions += callee.size();
        return create(function, Instance.Context.COPY, site, standsIn);
    }

    private Instance create(String function, Instance.Context context, @Nullable Site cause, boolean standsIn) {
        Instance instance = new Instance(bodies.get(function), context, cause, standsIn, surroundings);
        all.add(instance);
        return instance;
    }
}
