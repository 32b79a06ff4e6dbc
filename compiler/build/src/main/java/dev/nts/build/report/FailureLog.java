package dev.nts.build.report;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import dev.nts.build.Cache;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;

/** The last failure in the working directory, kept in the cache. */
public final class FailureLog {
    private final Path file;

    public FailureLog(Cache cache) {
        byte[] folder = Path.of("").toAbsolutePath().toString().getBytes(StandardCharsets.UTF_8);
        file = cache.location()
                .resolve("failures")
                .resolve(UUID.nameUUIDFromBytes(folder).toString());
    }

    /** Gives whether it could. The failure itself may be that the cache cannot be written to. */
    public boolean keep(FailureReport failure) {
        try {
            Files.createDirectories(Objects.requireNonNull(file.getParent()));
            Files.writeString(file, new Gson().toJson(failure));
            return true;
        } catch (IOException unwritable) {
            return false;
        }
    }

    public Optional<FailureReport> last() {
        try {
            return Optional.ofNullable(new Gson().fromJson(Files.readString(file), FailureReport.class));
        } catch (IOException | JsonParseException absentOrCutShort) {
            return Optional.empty();
        }
    }
}
