package dev.nts.optimiser.link;

import dev.nts.analysis.Analysis;
import dev.nts.analysis.body.Body;
import dev.nts.ir.Header;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the functions whose size counts for more than their speed. Each of their operations is a call of the core,
 * which takes a third of the room. Most of what the coarse analysis links never runs.
 */
public final class Compactness {
    /** The folders of the library in which programs seldom spend their time. */
    private static final Pattern SELDOM_HOT = Pattern.compile(
            "nts:(node/(console|inspect|process)|es/(date|disposal|error|intl|proxy|regexp/syntax|uri|weak))/.*");

    private final Linker linker;
    private final Goal goal;
    private @Nullable Mentions mentions;

    Compactness(Linker linker, Goal goal) {
        this.linker = linker;
        this.goal = goal;
    }

    /** @param header that of the MIR function, which may have more traits than the body's */
    public boolean suits(Header header, Body body) {
        if (header.has(Header.Trait.COPY) || header.has(Header.Trait.INLINE)) return false;
        if (header.has(Header.Trait.LIBRARY))
            return suitsLibrary(header.origin().file());
        if (header.isPlain() && linker.hasPrebuilt()) return !body.hasLoopWithoutCalls();
        if (goal == Goal.SIZE) return !isOwn(header) || !body.hasLoopWithoutCalls();
        if (header.has(Header.Trait.FALLBACK) || header.has(Header.Trait.RUNS_ONCE)) return !body.hasLoop();
        return linker.hasPrebuilt() && seemsUnused(body.header());
    }

    private static boolean isOwn(Header header) {
        return !header.has(Header.Trait.PACKAGE) && !header.isProvided();
    }

    private boolean suitsLibrary(String file) {
        return goal == Goal.SIZE
                ? !file.startsWith("nts:core/")
                : SELDOM_HOT.matcher(file).matches();
    }

    private boolean seemsUnused(Header function) {
        if (!(linker.analysis() instanceof Analysis analysis)) return false;
        if (mentions == null) mentions = new Mentions(linker, analysis);
        return !mentions.isUsed(function);
    }
}
