package dev.nts.frontend;

import com.google.gson.JsonObject;
import dev.nts.diagnostics.Diagnostic;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the errors of the files that an entry reaches. Packages are parsed but not checked. */
final class ProgramCheck {
    /** TypeScript parses everything as strict code; these are its complaints about what sloppy code allows. */
    private static final Set<Integer> STRICT_MODE_ONLY = Set.of(1100, 1101, 1102, 1121, 1487, 1488, 1489);
    /** The forms of "cannot find name" and "cannot find module" that Node's declarations may cure. */
    private static final Set<Integer> UNDECLARED = Set.of(2304, 2307, 2339, 2503, 2552, 2580, 2584, 2591);

    private final TypeScriptServer server;
    private final TypeScriptProgram program;
    private final Project project;
    private final List<Path> ownFiles;
    private final TypeScriptErrors errors;

    ProgramCheck(TypeScriptServer server, TypeScriptProgram program, Project project, TypeScriptErrors errors) {
        this.server = server;
        this.program = program;
        this.project = project;
        this.errors = errors;
        this.ownFiles = program.files().stream()
                .filter(file -> !SourceFiles.isInPackage(file) || file.equals(project.entry()))
                .toList();
    }

    List<Diagnostic> syntaxErrors(List<ParsedFile> modules) {
        List<Path> inside = new ArrayList<>(ownFiles);
        List<Path> outside = new ArrayList<>();
        modules.forEach(file -> (program.files().contains(file.path()) ? inside : outside).add(file.path()));
        List<JsonObject> found = new ArrayList<>(syntaxErrors(program, inside));
        if (!outside.isEmpty()) {
            JsonObject parseOnly = Json.object("allowJs", true, "noLib", true, "noResolve", true, "types", List.of());
            found.addAll(syntaxErrors(new TypeScriptProgram(server, outside, parseOnly), outside));
        }
        return found.stream()
                .filter(error -> !isSloppyJavaScript(error))
                .map(errors::syntaxError)
                .toList();
    }

    private static List<JsonObject> syntaxErrors(TypeScriptProgram owner, List<Path> files) {
        List<Path> distinct = files.stream().distinct().toList();
        return TypeScriptErrors.errorsIn(owner.ask("getSyntacticDiagnostics", "files", distinct));
    }

    private static boolean isSloppyJavaScript(JsonObject error) {
        return STRICT_MODE_ONLY.contains(TypeScriptErrors.code(error))
                && !SourceFiles.isTypeScript(Path.of(error.get("fileName").getAsString()));
    }

    /** What is left to refuse when type errors are let through. */
    List<Diagnostic> earlyErrors() {
        return semanticErrors(program).stream()
                .filter(TypeScriptErrors::isEarlyError)
                .map(errors::syntaxError)
                .toList();
    }

    /**
     * A tsconfig.json that does not mention `types` gets Node's declarations only if the program needs
     * them, since they could break one that is right without them, such as by changing what setTimeout
     * returns.
     */
    List<Diagnostic> typeErrors(List<Path> roots, JsonObject options) {
        List<JsonObject> found = semanticErrors(program);
        if (!options.has("types") && found.stream().map(TypeScriptErrors::code).anyMatch(UNDECLARED::contains)) {
            JsonObject withNode = options.deepCopy();
            withNode.add("types", Json.of(List.of("node")));
            found = semanticErrors(new TypeScriptProgram(server, roots, withNode));
        }
        Stream<Diagnostic> aboutOptions = Stream.of("getProgramDiagnostics", "getGlobalDiagnostics")
                .flatMap(method -> TypeScriptErrors.errorsIn(program.ask(method)).stream())
                .map(error -> errors.optionError(error, project));
        return Stream.concat(aboutOptions, found.stream().map(errors::typeError))
                .toList();
    }

    private List<JsonObject> semanticErrors(TypeScriptProgram checked) {
        return TypeScriptErrors.errorsIn(checked.ask("getSemanticDiagnostics", "files", ownFiles));
    }
}
