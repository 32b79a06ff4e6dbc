package dev.nts.analysis.heap;

import dev.nts.analysis.flow.Flow;

/** What a lookup may find, gathered over keys, objects and prototypes. */
public final class Found {
    private Flow value = Flow.NONE;
    private Flow getters = Flow.NONE;
    private Flow setters = Flow.NONE;
    private int flags;
    private boolean absent;
    private boolean exotic;

    /** The values of data properties. */
    public Flow value() {
        return value;
    }

    public Flow getters() {
        return getters;
    }

    public Flow setters() {
        return setters;
    }

    /** Whether some property that was found has one of these flags of {@link Property}. */
    public boolean has(int mask) {
        return (flags & mask) != 0;
    }

    public boolean mayBeAbsent() {
        return absent;
    }

    /** Whether an exotic object may have been asked, which could answer anything. */
    public boolean isExotic() {
        return exotic;
    }

    /** Whether reading runs no code and throws nothing. */
    public boolean isQuiet() {
        return !exotic && !has(Property.ACCESSOR | Property.MISSING | Property.LAZY);
    }

    /** What a quiet read gives. */
    public Flow valueOrUndefined() {
        return absent ? value.with(Flow.UNDEFINED) : value;
    }

    /** Gives the property's flags. */
    int add(Property property) {
        int added = property.flags();
        flags |= added;
        if ((added & Property.EXISTS) == 0) return added;
        value = value.join(property.value().read());
        if ((added & Property.ACCESSOR) != 0) {
            getters = getters.join(property.getters().read());
            setters = setters.join(property.setters().read());
        }
        return added;
    }

    void markAbsent() {
        absent = true;
    }

    void markExotic() {
        exotic = true;
    }
}
