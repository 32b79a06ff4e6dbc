package dev.nts.build.report;

import dev.nts.build.Doctor;
import dev.nts.build.InternalFault;
import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import dev.nts.diagnostics.FileProblems;
import dev.nts.diagnostics.Place;
import dev.nts.diagnostics.Renderer;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A failed build, with nothing private left in it.
 *
 * @param signature the same for the same failure, whatever the project, its names and its lines
 * @param frames the compiler's own, if it was at fault
 */
public record FailureReport(String signature, String command, String diagnostics, List<String> frames) {
    private static final int MOST_DIAGNOSTICS = 10;
    private static final int MOST_FRAMES = 20;
    private static final int SIGNED_FRAMES = 3;
    private static final int SIGNATURE_BYTES = 6;
    private static final Pattern PARTICULARS = Pattern.compile("'[^'\n]*'|\\S*<path>\\S*|\\d+");
    private static final String TITLE = "# nts failure ";

    public static FailureReport of(
            List<String> command, List<Diagnostic> diagnostics, @Nullable InternalFault fault, Redactor redactor) {
        List<Diagnostic> shown = diagnostics.stream()
                .limit(MOST_DIAGNOSTICS)
                .map(each -> redact(each, redactor))
                .toList();
        List<String> frames = fault == null ? List.of() : framesOf(fault);
        return new FailureReport(
                sign(shown.getFirst(), frames), "nts " + String.join(" ", command), Renderer.render(shown), frames);
    }

    /** The line of source is left out, and so are the notes, which are mostly paths or a fault's own words. */
    private static Diagnostic redact(Diagnostic diagnostic, Redactor redactor) {
        Place place = diagnostic.place();
        return new Diagnostic(
                diagnostic.severity(),
                diagnostic.code(),
                place == null ? null : new Place(Redactor.path(place.file()), place.line(), place.column(), 0, ""),
                redactor.text(diagnostic.cause()),
                List.of(),
                redactor.text(diagnostic.help()));
    }

    /** The class of the innermost failure, and then where it happened. */
    private static List<String> framesOf(Throwable fault) {
        if (fault.getCause() instanceof Throwable cause) return framesOf(cause);
        Stream<String> frames = Stream.of(fault.getStackTrace())
                .filter(frame -> frame.getClassName().startsWith("dev.nts."))
                .limit(MOST_FRAMES)
                .map(frame -> frame.getClassName() + "." + frame.getMethodName() + ":" + frame.getLineNumber());
        return Stream.concat(Stream.of(fault.getClass().getName()), frames).toList();
    }

    /** An error that has a code is known by that alone, and any other by its words without their particulars. */
    private static String sign(Diagnostic first, List<String> frames) {
        String words = first.cause().lines().findFirst().orElse("")
                + frames.subList(0, Math.min(frames.size(), 1 + SIGNED_FRAMES));
        String essence = first.code().isEmpty() ? PARTICULARS.matcher(words).replaceAll("") : first.code();
        UUID hash = UUID.nameUUIDFromBytes(essence.getBytes(StandardCharsets.UTF_8));
        return HexFormat.of().toHexDigits(hash.getMostSignificantBits()).substring(0, 2 * SIGNATURE_BYTES);
    }

    public String markdown(String version, List<Doctor.Finding> tools, Redactor redactor) {
        List<String> versions = new ArrayList<>(List.of(
                version,
                String.join(
                        " ",
                        System.getProperty("os.name"),
                        System.getProperty("os.version"),
                        System.getProperty("os.arch"))));
        for (Doctor.Finding tool : tools) versions.add(tool.subject() + ": " + redactor.text(tool.detail()));
        return TITLE + signature + "\n"
                + section("Command", command)
                + section("Diagnostics", diagnostics)
                + section("In the compiler", String.join("\n", frames))
                + section("Versions", String.join("\n", versions));
    }

    /** Indented, since no text can end such a block as it could a fenced one. */
    private static String section(String title, String text) {
        return text.isEmpty() ? "" : "\n## " + title + "\n\n" + text.indent(4);
    }

    /** It replaces no file but another report. */
    public static void save(String markdown, Path file) {
        try {
            if (Files.exists(file)
                    && !Files.readString(file, StandardCharsets.ISO_8859_1).startsWith(TITLE))
                throw new DiagnosticException(
                        Diagnostic.error("'" + file + "' exists, and is not a report", "name another file with -o"));
            Files.writeString(file, markdown);
        } catch (IOException failure) {
            throw new DiagnosticException(
                    Diagnostic.error(FileProblems.describe(failure), "name another file with -o"));
        }
    }
}
