package dev.nts.build;

import dev.nts.backend.shared.Target;
import dev.nts.ir.Definitions;
import dev.nts.ir.IrFunction;
import dev.nts.ir.Library;
import dev.nts.ir.Names;
import dev.nts.ir.StaticData;
import java.util.Collection;
import java.util.Optional;

/**
 * The library as a build for Windows sees it: its function {@code isWindows} has the body of one that says
 * yes. The analysis then drops what is for other systems, as it drops what is for Windows from their builds.
 */
record WindowsLibrary(Library common) implements Library {
    private static final String QUESTION = Names.IS_WINDOWS;
    private static final String ANSWER = "isWindowsOnWindows";

    static boolean isFor(Target target) {
        return target.system() == Target.System.WINDOWS;
    }

    static Library ifFor(Target target, Library common) {
        return isFor(target) ? new WindowsLibrary(common) : common;
    }

    @Override
    public Optional<IrFunction> load(String name) {
        if (!name.equals(QUESTION)) return common.load(name);
        IrFunction answer = common.load(ANSWER).orElseThrow();
        answer.setHeader(answer.header().renamed(QUESTION));
        return Optional.of(answer);
    }

    @Override
    public Definitions definitions() {
        return common.definitions();
    }

    @Override
    public Optional<StaticData> external(String name) {
        return common.external(name);
    }

    @Override
    public Collection<String> namesStartingWith(String prefix) {
        return common.namesStartingWith(prefix);
    }
}
