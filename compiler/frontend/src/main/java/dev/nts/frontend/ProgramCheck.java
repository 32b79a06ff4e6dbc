package dev.nts.frontend;

import com.google.gson.JsonObject;
import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import dev.nts.frontend.early.EarlyErrors;
import dev.nts.frontend.early.Goal;
import dev.nts.frontend.early.UnicodeProperties;
import dev.nts.snapshot.SourceModule;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the errors of the files that an entry reaches. Packages are parsed but not checked. */
final class ProgramCheck {
    /** The forms of "cannot find name" and "cannot find module" that Node's declarations may cure. */
    private static final Set<Integer> UNDECLARED = Set.of(2304, 2307, 2339, 2503, 2552, 2580, 2584, 2591);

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
                .filter(file -> !project.isInstalled(file) || file.equals(project.entry()))
                .toList();
    }

    /** Throws what TypeScript's parser finds, which must be nothing before {@link #checkEarlyErrors}. */
    void checkSyntax(List<ParsedFile> modules) {
        Set<Path> inside = new LinkedHashSet<>(ownFiles);
        Set<Path> outside = new LinkedHashSet<>();
        List<Diagnostic> found = new ArrayList<>();
        for (ParsedFile file : modules) {
            if (file.ownSyntaxErrors().isPresent()) {
                found.addAll(file.ownSyntaxErrors().get());
                inside.remove(file.path());
            } else {
                (program.files().contains(file.path()) ? inside : outside).add(file.path());
            }
        }
        if (!inside.isEmpty()) found.addAll(syntaxErrors(program, inside));
        if (!outside.isEmpty()) {
            JsonObject parseOnly = Json.object("allowJs", true, "noLib", true, "noResolve", true, "types", List.of());
            found.addAll(syntaxErrors(new TypeScriptProgram(server, outside, parseOnly), outside));
        }
        DiagnosticException.throwIfAny(found);
    }

    private List<Diagnostic> syntaxErrors(TypeScriptProgram owner, Set<Path> files) {
        return TypeScriptErrors.errorsIn(owner.ask("getSyntacticDiagnostics", "files", files)).stream()
                .filter(JavaScriptParser::isError)
                .map(errors::syntaxError)
                .toList();
    }

    static void checkEarlyErrors(List<SourceModule> modules, UnicodeProperties properties) {
        List<Diagnostic> found = new ArrayList<>();
        for (SourceModule module : modules) {
            boolean isTypeScript = SourceFiles.isTypeScript(Path.of(module.path()));
            found.addAll(
                    EarlyErrors.in(module.source(), module.root(), Goal.of(module.format()), isTypeScript, properties));
        }
        DiagnosticException.throwIfAny(found);
    }

    /** Checks the program's types if that is wanted, and returns whether its imports are to be kept as written. */
    boolean checkMeaning(boolean checkTypes) {
        boolean verbatim = Json.flag(program.options(), VERBATIM, false);
        if (!checkTypes && project.config() != null) return verbatim;
        List<JsonObject> found = semanticErrors(program);
        if (project.config() == null && !found.isEmpty()) {
            // Node runs a module even if what is imported from it goes unused, and so do we. But it cannot
            // run a program that imports types without `type`, and that one gets TypeScript's rules.
            List<JsonObject> withErasure = semanticErrors(program.with(VERBATIM, false));
            verbatim = withErasure.size() == found.size();
            found = withErasure;
        } else if (mayLackNodeTypes(found)) {
            found = semanticErrors(program.with("types", List.of("node")));
        }
        if (checkTypes) {
            DiagnosticException.throwIfAny(
                    Stream.concat(optionErrors(), found.stream().map(errors::typeError))
                            .toList());
        }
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
        List<Path> typed = ownFiles.stream().filter(this::hasCheckedTypes).toList();
        if (typed.isEmpty()) return List.of();
        return TypeScriptErrors.errorsIn(checked.ask("getSemanticDiagnostics", "files", typed));
    }

    /** Of other JavaScript the checker reports only early errors, and it takes all code for strict. */
    private boolean hasCheckedTypes(Path file) {
        return SourceFiles.isTypeScript(file)
                || Json.flag(program.options(), "checkJs", false)
                || SourceFiles.read(file).contains("@ts-check");
    }
}
