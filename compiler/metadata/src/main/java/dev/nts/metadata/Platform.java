package dev.nts.metadata;

import java.util.Locale;

public enum Platform {
    IOS("iOS"),
    MACOS("macOS"),
    ANDROID("Android");

    /** Its folder in App_Resources. */
    final String resources;

    Platform(String resources) {
        this.resources = resources;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
