package dev.nts.analysis.heap;

/** All that one key of an abstract object may hold: a property, or a struct's field. */
public final class Property extends Signal {
    public static final int EXISTS = 1;
    /** Every object has it before the program can look. */
    public static final int BORN = 1 << 1;
    /** May have been deleted, so {@link #BORN} says nothing. */
    public static final int UNSURE = 1 << 2;

    public static final int READ_ONLY = 1 << 3;
    public static final int ACCESSOR = 1 << 4;
    public static final int ENUMERABLE = 1 << 5;
    /** May have been written, redefined or deleted since its birth. */
    public static final int TOUCHED = 1 << 6;
    /** Cannot be deleted or redefined, and ignores the values written to it. */
    public static final int FIXED = 1 << 7;
    /** A member of a built-in that we lack. */
    public static final int MISSING = 1 << 8;
    /** Its value comes from a function that runs on first use. */
    public static final int LAZY = 1 << 9;

    private final Cell value;
    private final Cell getters;
    private final Cell setters;

    Property(Heap heap) {
        super(heap.worklist());
        value = new Cell(heap, this);
        getters = new Cell(heap, this);
        setters = new Cell(heap, this);
    }

    public Cell value() {
        return value;
    }

    /** Has undefined for an accessor that has no getter. */
    public Cell getters() {
        return getters;
    }

    public Cell setters() {
        return setters;
    }

    void absorb(Property other) {
        raise(other.flags() & ~(BORN | FIXED));
        value.add(other.value.read());
        getters.add(other.getters.read());
        setters.add(other.setters.read());
    }
}
