package dev.nts.frontend;

import com.google.gson.JsonObject;
import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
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

    /** TypeScript's parser objects to {@code a?.#b}, which JavaScript allows. */
    private static final int PRIVATE_NAME_IN_CHAIN = 18030;

    private static final String VERBATIM = "verbatimModuleSyntax";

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

    void checkSyntax(List<ParsedFile> modules) {
        List<Path> inside = new ArrayList<>(ownFiles);
        List<Path> outside = new ArrayList<>();
        modules.forEach(file -> (program.files().contains(file.path()) ? inside : outside).add(file.path()));
        List<JsonObject> found = new ArrayList<>(syntaxErrors(program, inside));
        if (!outside.isEmpty()) {
            JsonObject parseOnly = Json.object("allowJs", true, "noLib", true, "noResolve", true, "types", List.of());
            found.addAll(syntaxErrors(new TypeScriptProgram(server, outside, parseOnly), outside));
        }
        DiagnosticException.throwIfAny(found.stream()
                .filter(error -> !isSloppyJavaScript(error) && TypeScriptErrors.code(error) != PRIVATE_NAME_IN_CHAIN)
                .map(errors::syntaxError)
                .toList());
    }

    private static List<JsonObject> syntaxErrors(TypeScriptProgram owner, List<Path> files) {
        List<Path> distinct = files.stream().distinct().toList();
        return TypeScriptErrors.errorsIn(owner.ask("getSyntacticDiagnostics", "files", distinct));
    }

    private static boolean isSloppyJavaScript(JsonObject error) {
        return STRICT_MODE_ONLY.contains(TypeScriptErrors.code(error))
                && !SourceFiles.isTypeScript(Path.of(error.get("fileName").getAsString()));
    }

    /**
     * Checks the program, and returns whether its imports are to be kept as written. Without checkTypes,
     * only what Node itself would refuse is thrown.
     */
    boolean checkMeaning(boolean checkTypes) {
        List<JsonObject> found = semanticErrors(program);
        boolean verbatim = Json.flag(program.options(), VERBATIM, false);
        if (project.config() == null && !found.isEmpty()) {
            // Node runs a module even if what is imported from it goes unused, and so do we. But it cannot
            // run a program that imports types without `type`, and that one gets TypeScript's rules.
            List<JsonObject> withErasure = semanticErrors(program.with(VERBATIM, false));
            verbatim = withErasure.size() == found.size();
            found = withErasure;
        } else if (checkTypes && mayLackNodeTypes(found)) {
            found = semanticErrors(program.with("types", List.of("node")));
        }
        Stream<Diagnostic> inSources = found.stream()
                .filter(error -> checkTypes || TypeScriptErrors.isEarlyError(error))
                .map(errors::typeError);
        DiagnosticException.throwIfAny(Stream.concat(checkTypes ? optionErrors() : Stream.of(), inSources)
                .toList());
        return verbatim;
    }

    /**
     * A tsconfig.json that does not mention `types` gets Node's declarations only if the program needs
     * them, since they could break one that is right without them, such as by changing what setTimeout
     * returns.
     */
    private boolean mayLackNodeTypes(List<JsonObject> found) {
        return !program.options().has("types")
                && found.stream().map(TypeScriptErrors::code).anyMatch(UNDECLARED::contains);
    }

    private Stream<Diagnostic> optionErrors() {
        return Stream.of("getProgramDiagnostics", "getGlobalDiagnostics")
                .flatMap(method -> TypeScriptErrors.errorsIn(program.ask(method)).stream())
                .map(error -> errors.optionError(error, project));
    }

    private List<JsonObject> semanticErrors(TypeScriptProgram checked) {
        return TypeScriptErrors.errorsIn(checked.ask("getSemanticDiagnostics", "files", ownFiles)).stream()
                .filter(error -> !isSloppyJavaScript(error))
                .toList();
    }
}
