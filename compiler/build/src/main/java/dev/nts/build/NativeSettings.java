package dev.nts.build;

import dev.nts.backend.shared.ProductKind;
import dev.nts.backend.shared.Target;
import dev.nts.frontend.ConfigValue;
import dev.nts.memory.MemoryProvider;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the options of {@code app.native} and {@code library.native}. */
record NativeSettings(ConfigValue settings) {
    private enum Linkage {
        SHARED,
        STATIC,
        BOTH
    }

    /** One for each target and linkage. */
    List<BuildRequest> requests(ProductType type) {
        List<ConfigValue> targets = settings.get("target").oneOrMore();
        List<BuildRequest> requests = new ArrayList<>();
        for (ConfigValue target : targets.isEmpty() ? List.of(settings.get("target")) : targets) {
            for (ProductKind kind : kinds(type)) {
                var product = new Choice<>(kind, settings.get("linkage").place());
                requests.add(BuildRequest.forNative(product, choice(target, Target.class))
                        .configured(
                                choice(settings.get("backend"), BackendChoice.class),
                                choice(settings.get("memory"), MemoryProvider.class),
                                choice(settings.get("debug"), DebugProfile.class))
                        .libraryVersion(version()));
            }
        }
        return requests;
    }

    private List<ProductKind> kinds(ProductType type) {
        if (type == ProductType.NATIVE_APP) return List.of(ProductKind.EXECUTABLE);
        Choice<Linkage> linkage = choice(settings.get("linkage"), Linkage.class);
        return switch (linkage == null ? Linkage.SHARED : linkage.value()) {
            case SHARED -> List.of(ProductKind.SHARED_LIBRARY);
            case STATIC -> List.of(ProductKind.STATIC_LIBRARY);
            // They share a pkg-config file, and the last one's serves both.
            case BOTH -> List.of(ProductKind.STATIC_LIBRARY, ProductKind.SHARED_LIBRARY);
        };
    }

    private @Nullable String version() {
        ConfigValue version = settings.get("version");
        if (!version.isPresent()) return null;
        if (version.text("").matches("\\d[0-9A-Za-z.+-]*")) return version.text("");
        throw version.error("'" + version.text("") + "' is not a version", "write one such as 1.2.0");
    }

    private static <T extends Enum<T>> @Nullable Choice<T> choice(ConfigValue setting, Class<T> type) {
        if (!setting.isPresent()) return null;
        T value = Words.parse(type, setting.text(""))
                .orElseThrow(() -> setting.error(
                        "'" + setting.text("") + "' is not one of the choices",
                        "use " + Words.anyOf(Words.choices(type))));
        return new Choice<>(value, setting.place());
    }
}
