package dev.nts.kernel.interop;

/** A Java object, as a neutral value. */
final class Foreign {
    final Object target;

    Foreign(Object target) {
        this.target = target;
    }
}
