package dev.nts.kernel.interop;

import dev.nts.kernel.Values;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The JavaScript object of each Java object, while anything holds it. So {@code ===} means Java's {@code ==}. */
final class Wrappers {
    private static final class Key {
        final WeakReference<Object> target;
        final int hash;

        Key(Object target) {
            this.target = new WeakReference<>(target);
            hash = System.identityHashCode(target);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            Object own = target.get();
            return other == this || (other instanceof Key key && own != null && key.target.get() == own);
        }

        @Override
        public int hashCode() {
            return hash;
        }
    }

    private static final class Wrapper extends WeakReference<Object> {
        final Key key;

        Wrapper(Key key, Object wrapper, ReferenceQueue<Object> queue) {
            super(wrapper, queue);
            this.key = key;
        }
    }

    private final Map<Key, Wrapper> wrappers = new HashMap<>();
    private final ReferenceQueue<Object> dead = new ReferenceQueue<>();

    @Nullable
    Object find(Object target) {
        Wrapper wrapper = wrappers.get(new Key(target));
        return wrapper == null ? null : wrapper.get();
    }

    Object keep(Object target, Object wrapper) {
        while (dead.poll() instanceof Wrapper gone) wrappers.remove(gone.key, gone);
        Key key = new Key(target);
        wrappers.remove(key);
        wrappers.put(key, new Wrapper(key, wrapper, dead));
        return Values.UNDEFINED;
    }
}
