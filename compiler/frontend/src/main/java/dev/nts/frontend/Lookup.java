package dev.nts.frontend;

import dev.nts.snapshot.Resolution;
import dev.nts.snapshot.Resolution.NodeError;
import java.nio.file.Path;
import java.util.List;

/** A specifier that is being resolved, and the ways in which that fails, in Node's words. */
record Lookup(Path importer, String specifier, boolean isRequired) {
    static final String INVALID_TARGET = "ERR_INVALID_PACKAGE_TARGET";

    /** Ends a resolution with something other than a file. */
    static final class Failure extends RuntimeException {
        private static final long serialVersionUID = 1L;

        final transient Resolution result;

        Failure(Resolution result) {
            super(null, null, false, false);
            this.result = result;
        }

        boolean hasCode(String code) {
            return result instanceof Resolution.Unresolved unresolved
                    && unresolved.thrown().code().equals(code);
        }
    }

    /** Node's {@code require} names the importer only in some of its messages. */
    String from() {
        return isRequired && !specifier.startsWith("#") ? "" : " imported from " + importer;
    }

    Failure notFound(String message, String... properties) {
        String code = isRequired ? "MODULE_NOT_FOUND" : "ERR_MODULE_NOT_FOUND";
        return new Failure(Resolution.notFound(specifier, new NodeError("Error", code, message, List.of(properties))));
    }

    Failure error(String code, String message, String help, String... properties) {
        return failure(new NodeError("Error", code, message, List.of(properties)), help);
    }

    Failure typeError(String code, String message, String help) {
        return failure(new NodeError("TypeError", code, message, List.of()), help);
    }

    Failure invalidSpecifier(String shown, String reason) {
        return typeError(
                "ERR_INVALID_MODULE_SPECIFIER",
                "Invalid module \"" + shown + "\" " + reason + " imported from " + importer,
                "correct the specifier");
    }

    Failure unsupported(String what, String help) {
        return new Failure(new Resolution.Unsupported("'" + specifier + "' " + what, help, ""));
    }

    private Failure failure(NodeError error, String help) {
        String reason = error.message().replace(" imported from " + importer, "");
        return new Failure(new Resolution.Unresolved("cannot resolve '" + specifier + "': " + reason, help, error));
    }
}
