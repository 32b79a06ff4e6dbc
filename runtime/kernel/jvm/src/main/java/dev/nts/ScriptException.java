package dev.nts;

/** What TypeScript threw, as Java sees it. If it gets back to TypeScript, it is the thrown value again. */
@SuppressWarnings("serial")
public final class ScriptException extends RuntimeException {
    private final String name;
    private final transient Object value;

    /** For the runtime's own use. */
    public ScriptException(String name, String message, Object value) {
        super(name.isEmpty() ? message : name + ": " + message);
        this.name = name;
        this.value = value;
    }

    /** Such as TypeError; empty if what was thrown is not an error. */
    public String name() {
        return name;
    }

    /** For the runtime's own use. */
    public Object value() {
        return value;
    }
}
