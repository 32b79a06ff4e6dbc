package dev.nts.ir;

import java.util.List;
import java.util.Optional;

/**
 * A way to an export of the host layer through a global, which holds the export's function or undefined. The program
 * defines every global, so the prebuilt library has none of the host layer, and a program has only what it needs.
 *
 * @param words the global is set only in a program whose text has one of these; if there are none, in any
 */
public record HostLink(String function, List<String> words) {
    private static final String PREFIX = "%link ";
    private static final String SEPARATOR = " to ";

    public static Optional<HostLink> ofGlobal(String global) {
        if (!global.startsWith(PREFIX)) return Optional.empty();
        int end = global.indexOf(SEPARATOR);
        String words = global.substring(PREFIX.length(), end);
        return Optional.of(new HostLink(
                global.substring(end + SEPARATOR.length()), words.isEmpty() ? List.of() : List.of(words.split(" "))));
    }

    public static List<HostLink> allIn(Definitions definitions) {
        return definitions.globals().keySet().stream()
                .flatMap(global -> ofGlobal(global).stream())
                .toList();
    }

    public String name() {
        return PREFIX + String.join(" ", words) + SEPARATOR + function;
    }

    public Global global(boolean isSet) {
        return new Global(name(), Type.ANY, isSet ? new Constant.FunctionRef(function) : Constant.UNDEFINED);
    }
}
