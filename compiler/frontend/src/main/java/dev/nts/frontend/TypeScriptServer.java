package dev.nts.frontend;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/**
 * A running {@code tsc --api}. A message is a MessagePack array of a type, a method and a payload, and
 * each request gets one answer.
 */
final class TypeScriptServer implements AutoCloseable {
    private static final int ARRAY_OF_THREE = 0x93;
    private static final int UINT8 = 0xcc;
    private static final int BIN8 = 0xc4;
    private static final int BIN16 = 0xc5;
    private static final int BIN32 = 0xc6;
    private static final int REQUEST = 1;
    private static final int RESPONSE = 4;
    private static final int CRASH_REPORT_BYTES = 1000;

    private final List<JsonElement> snapshots = new ArrayList<>();
    private final Set<Path> filesOfPrograms = new HashSet<>();
    private List<JsonElement> stale = List.of();
    private final Process process;
    private final DataOutputStream requests;
    private final DataInputStream answers;
    private final CompletableFuture<String> crashReport;

    TypeScriptServer(Path executable, Path directory) {
        try {
            process = new ProcessBuilder(executable.toString(), "--api", "--cwd", directory.toString()).start();
        } catch (IOException failure) {
            throw new DiagnosticException(
                    Diagnostic.error("cannot start TypeScript: " + failure.getMessage(), "install nts again"));
        }
        requests = new DataOutputStream(process.getOutputStream());
        answers = new DataInputStream(process.getInputStream());
        crashReport = CompletableFuture.supplyAsync(
                () -> drain(process.getErrorStream()),
                task -> Thread.ofPlatform().daemon().start(task));
        call("initialize", JsonNull.INSTANCE);
    }

    JsonObject createSnapshot(JsonObject request) {
        if (!stale.isEmpty()) request.add("fileNotifications", Json.object("invalidateAll", true));
        JsonObject created = call("createSnapshot", request).getAsJsonObject();
        snapshots.add(created.get("snapshot"));
        return created;
    }

    void release(JsonElement snapshot) {
        snapshots.remove(snapshot);
        call("release", Json.object("snapshot", snapshot));
    }

    /**
     * Any file may have changed since it was read. The last round's snapshots are kept through this one, since the
     * server shares the trees of unchanged files only while a snapshot holds them.
     */
    void startAfresh() {
        stale.forEach(this::release);
        stale = List.copyOf(snapshots);
        snapshots.clear();
        filesOfPrograms.clear();
    }

    /** The files of the programs that were made since it started, or started afresh. Each program adds its own. */
    Set<Path> filesOfPrograms() {
        return filesOfPrograms;
    }

    boolean isAlive() {
        return process.isAlive();
    }

    JsonElement call(String method, JsonElement parameters) {
        return JsonParser.parseString(new String(callForBytes(method, parameters), UTF_8));
    }

    byte[] callForBytes(String method, JsonElement parameters) {
        try {
            requests.write(ARRAY_OF_THREE);
            requests.write(REQUEST);
            writeBinary(method);
            writeBinary(parameters.toString());
            requests.flush();
            return readAnswer(method);
        } catch (IOException failure) {
            throw stopped(failure);
        }
    }

    private void writeBinary(String text) throws IOException {
        byte[] bytes = text.getBytes(UTF_8);
        requests.write(BIN32);
        requests.writeInt(bytes.length);
        requests.write(bytes);
    }

    private byte[] readAnswer(String method) throws IOException {
        if (answers.readUnsignedByte() != ARRAY_OF_THREE) throw new IOException("malformed answer");
        int type = answers.readUnsignedByte();
        if (type == UINT8) type = answers.readUnsignedByte();
        readBinary();
        byte[] payload = readBinary();
        if (type == RESPONSE) return payload;
        String reason = new String(payload, UTF_8).lines().findFirst().orElse("");
        throw new IllegalStateException("TypeScript refused " + method + ": " + reason);
    }

    private byte[] readBinary() throws IOException {
        int length = switch (answers.readUnsignedByte()) {
            case BIN8 -> answers.readUnsignedByte();
            case BIN16 -> answers.readUnsignedShort();
            case BIN32 -> answers.readInt();
            default -> throw new IOException("malformed answer");
        };
        byte[] bytes = new byte[length];
        answers.readFully(bytes);
        return bytes;
    }

    private RuntimeException stopped(IOException failure) {
        close();
        String report = crashReport.join();
        if (report.contains("stack overflow")) return new DiagnosticException(NestingLimit.exceeded(null));
        return new IllegalStateException(
                "TypeScript stopped: " + report.lines().findFirst().orElse(""), failure);
    }

    private static String drain(InputStream errors) {
        try (errors) {
            String start = new String(errors.readNBytes(CRASH_REPORT_BYTES), UTF_8);
            errors.transferTo(OutputStream.nullOutputStream());
            return start;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Through the handle, which unlike {@link Process#destroy} leaves the crash report readable. */
    @Override
    public void close() {
        process.toHandle().destroyForcibly();
    }
}
