package dev.nts.lowering.modules;

import dev.nts.snapshot.Resolution.NodeError;
import java.util.List;

/** What comes of asking for a module while the program runs. */
public sealed interface Load {
    record Of(LinkedModule module) implements Load {}

    /** It fails in Node too. */
    record Throws(NodeError error, String specifier) implements Load {}

    /** Node would load it, and we cannot. */
    record Refused(String cause, String help) implements Load {}

    static Throws syntaxError(String message) {
        return new Throws(new NodeError("SyntaxError", "", message, List.of()), "");
    }
}
