package dev.nts.build;

import java.util.List;
import java.util.stream.Stream;

/** The functions of {@code @nts/config} that make products, with the options that runtime/config declares for each. */
enum ProductType {
    NATIVE_APP("app.native", Host.PROCESS, Options.NATIVE),
    NATIVE_LIBRARY("library.native", Host.C_PROGRAM, Options.NATIVE + " linkage name version"),
    JVM_APP("app.jvm", Host.JVM_PROCESS, "classPath"),
    JVM_LIBRARY("library.jvm", Host.JAVA_PROGRAM, "classPath package className"),
    ANDROID_APP(
            "app.android",
            Host.ANDROID,
            Options.ANDROID + " id name targetSdk arch versionCode versionName activity icon theme manifest"),
    ANDROID_LIBRARY("library.android", Host.JAVA_PROGRAM, Options.ANDROID + " package className");

    private static final class Options {
        static final String COMMON = "entry optimise output outDir";
        static final String NATIVE = "target backend memory debug";
        static final String ANDROID = "classPath minSdk compileSdk resources assets permissions";
    }

    final String function;
    final Host host;
    private final String ownOptions;

    ProductType(String function, Host host, String ownOptions) {
        this.function = function;
        this.host = host;
        this.ownOptions = ownOptions;
    }

    boolean isNative() {
        return this == NATIVE_APP || this == NATIVE_LIBRARY;
    }

    List<String> options() {
        return Stream.of((Options.COMMON + " " + ownOptions).split(" ", -1)).toList();
    }
}
