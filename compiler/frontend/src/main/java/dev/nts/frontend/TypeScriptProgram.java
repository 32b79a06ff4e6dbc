package dev.nts.frontend;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A set of files that the server has parsed together, and can be asked about. */
final class TypeScriptProgram {
    private final TypeScriptServer server;
    private final Collection<Path> roots;
    private final JsonObject options;
    private final JsonObject creation;
    private final JsonElement snapshot;
    private final JsonElement project;
    private final Set<Path> files;

    TypeScriptProgram(TypeScriptServer server, Collection<Path> roots, JsonObject options) {
        this(server, roots, options, Json.object(), Json.object());
    }

    /** A program of one file that is not on disk. */
    static TypeScriptProgram ofText(TypeScriptServer server, Path name, String text, JsonObject options) {
        JsonObject files = Json.object("kind", "full", "files", Json.object(name.toString(), text));
        return new TypeScriptProgram(server, List.of(name), options, Json.object(), Json.object("fileSystem", files));
    }

    private TypeScriptProgram(
            TypeScriptServer server,
            Collection<Path> roots,
            JsonObject options,
            JsonObject creation,
            JsonObject request) {
        this.creation = creation;
        this.server = server;
        this.roots = roots;
        this.options = options;
        JsonObject program = Json.object("rootFiles", roots, "compilerOptions", options, "options", creation);
        request.add("createPrograms", Json.of(List.of(program)));
        JsonObject created = server.createSnapshot(request);
        snapshot = created.get("snapshot");
        project = Json.objects(created.get("projects")).getLast().get("handle");
        files = new LinkedHashSet<>(Json.paths(ask("getSourceFileNames")));
        server.filesOfPrograms().addAll(files);
    }

    /** Lets the server forget it. */
    void release() {
        server.release(snapshot);
    }

    JsonObject options() {
        return options;
    }

    /** The same files, parsed again with one option changed. */
    TypeScriptProgram with(String option, Object value) {
        JsonObject changed = options.deepCopy();
        changed.add(option, Json.of(value));
        return new TypeScriptProgram(server, roots, changed, creation, Json.object());
    }

    TypeScriptProgram withRoot(Path file) {
        return new TypeScriptProgram(
                server, Stream.concat(roots.stream(), Stream.of(file)).toList(), options, creation, Json.object());
    }

    /** The same roots, with their imports found by a resolver that the server has made. */
    TypeScriptProgram resolvingWith(JsonElement resolver) {
        return new TypeScriptProgram(server, roots, options, Json.object("moduleResolver", resolver), Json.object());
    }

    /** The roots and all that they refer to, declaration files included. */
    Set<Path> files() {
        return files;
    }

    WireTree tree(Path file) {
        return new WireTree(server.callForBytes("getSourceFile", parameters("file", file)));
    }

    JsonElement ask(String method, Object... keysAndValues) {
        return server.call(method, parameters(keysAndValues));
    }

    /** Asks the same question about each value, in one round trip. */
    List<JsonElement> askEach(String method, String key, Collection<?> values) {
        if (values.isEmpty()) return List.of();
        List<JsonObject> requests = values.stream()
                .map(value -> Json.object("method", method, "params", parameters(key, value)))
                .toList();
        List<JsonElement> results = new ArrayList<>();
        JsonObject request = Json.object("requests", requests);
        while (true) {
            JsonObject page = server.call("batchRequests", request).getAsJsonObject();
            for (JsonObject response : Json.objects(page.get("responses"))) {
                if (response.has("error")) throw new IllegalStateException(method + ": " + response.get("error"));
                results.add(response.get("result"));
            }
            if (!page.has("continuationToken")) return results;
            request = Json.object("requests", List.of(), "continuationToken", page.get("continuationToken"));
        }
    }

    private JsonObject parameters(Object... keysAndValues) {
        JsonObject parameters = Json.object(keysAndValues);
        parameters.add("snapshot", snapshot);
        parameters.add("project", project);
        return parameters;
    }
}
