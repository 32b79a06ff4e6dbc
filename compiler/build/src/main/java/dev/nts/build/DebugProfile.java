package dev.nts.build;

/** What native code keeps for debuggers and profilers. */
public enum DebugProfile {
    NONE,
    /** Symbols, and the source line of each instruction. */
    LINE_TABLES
}
