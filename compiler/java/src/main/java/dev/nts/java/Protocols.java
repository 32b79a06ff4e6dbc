package dev.nts.java;

import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The members that {@code runtime/host/java} adds to some Java types, for {@code for...of}, {@code using} and {@code await}. */
final class Protocols {
    private static final Map<String, String> MEMBERS = Map.of(
            "java.lang.Iterable", "[globalThis.Symbol.iterator](): globalThis.IterableIterator<T>;",
            "java.util.Iterator", "[globalThis.Symbol.iterator](): globalThis.IterableIterator<E>;",
            "java.lang.AutoCloseable", "[globalThis.Symbol.dispose](): void;",
            "java.lang.Throwable", "name: string; message: string; stack?: string;",
            "java.util.concurrent.CompletionStage",
                    "then<A = T, B = never>(onValue?: ((value: T) => A | globalThis.PromiseLike<A>) | null, onError?: ((error: any) => B | globalThis.PromiseLike<B>) | null): globalThis.Promise<A | B>;");

    static final Set<String> NAMES = MEMBERS.keySet();

    private Protocols() {}

    static Optional<String> of(JavaType type) {
        return Optional.ofNullable(MEMBERS.get(type.name()));
    }
}
