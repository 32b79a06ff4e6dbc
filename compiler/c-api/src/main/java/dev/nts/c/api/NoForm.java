package dev.nts.c.api;

import java.util.Objects;

/** Says why a member cannot be in a C API. Whoever knows the member's place reports it. */
final class NoForm extends RuntimeException {
    private static final long serialVersionUID = 1;

    NoForm(String why) {
        super(why, null, false, false);
    }

    String why() {
        return Objects.requireNonNull(getMessage());
    }
}
