package dev.nts.kernel;

/** Which virtual machine this is. */
public final class Platform {
    /** Android's runtime still goes by the name of the one before it. */
    public static final boolean IS_ANDROID = "Dalvik".equals(System.getProperty("java.vm.name"));

    private Platform() {}
}
