package dev.nts.kernel.io;

/** What has happened to a handle, until the program takes it. */
final class Event {
    /** In the order of their numbers, from one. */
    enum Kind {
        DATA,
        END,
        CONNECTION,
        CONNECTED,
        WRITTEN,
        SHUT_DOWN,
        EXITED,
        DONE,
        CHANGED
    }

    static final int MOST_DATA = 64 << 10;
    static final byte[] NO_DATA = {};

    final Kind kind;
    final Handle handle;
    final int value;
    final int extra;
    final byte[] data;

    Event(Kind kind, Handle handle, int value, int extra, byte[] data) {
        this.kind = kind;
        this.handle = handle;
        this.value = value;
        this.extra = extra;
        this.data = data;
    }
}
