package dev.nts.build;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.nts.analysis.Cause;
import dev.nts.diagnostics.Place;
import dev.nts.ir.Origin;
import dev.nts.optimiser.explain.Explanation;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** An explanation as text or as JSON, with files named from the working directory. */
final class ExplanationReport {
    private static final int LONGEST_LINE = 160;

    private final Explanation explanation;
    private final Places places;

    ExplanationReport(Explanation explanation, Places places) {
        this.explanation = explanation;
        this.places = places;
    }

    String text() {
        StringBuilder out = new StringBuilder();
        appendFindings(out);
        if (!explanation.parts().isEmpty()) out.append("\nThe library's parts in the executable, with rough sizes:\n");
        explanation.parts().forEach(part -> appendPart(out, part));
        if (!explanation.coarseBecause().isEmpty()) appendCoarse(out);
        return out.toString();
    }

    /** This comes last, where it is seen, since most of the findings follow from it. */
    private void appendCoarse(StringBuilder out) {
        out.append(
                "\nThe analysis is coarse: the whole library is linked, and nothing is proved of what passes through it.\n");
        for (Cause cause : explanation.coarseBecause())
            out.append("  " + places.of(cause.at()) + ": " + cause.text() + "\n");
        out.append(
                "  help: keep tables in a Map or in Object.create(null), and do without a Proxy or a JSON.parse reviver\n");
    }

    private void appendFindings(StringBuilder out) {
        String heading = "";
        for (Explanation.Finding finding : explanation.findings()) {
            Place place = places.of(finding.at());
            String line = place.file() + ":" + place.line() + " | " + excerpt(place) + "\n";
            if (!line.equals(heading)) out.append(heading.isEmpty() ? "" : "\n").append(line);
            heading = line;
            out.append("  column ")
                    .append(place.column())
                    .append(", ")
                    .append(nameOf(finding.kind()))
                    .append(finding.inLoop() ? ", in a loop" : "");
            out.append(": ").append(finding.text()).append('\n');
            for (Cause cause : finding.causes())
                out.append("    ")
                        .append(places.of(cause.at()))
                        .append(": ")
                        .append(cause.text())
                        .append('\n');
        }
        if (heading.isEmpty()) out.append("Nothing in the program's own code is dynamic, guarded or boxed.\n");
    }

    /** A minified file may be one line of megabytes. */
    private static String excerpt(Place place) {
        String line = place.sourceLine();
        if (line.length() <= LONGEST_LINE) return line.strip();
        int start = Math.clamp(place.column() - 1 - LONGEST_LINE / 2, 0, line.length() - LONGEST_LINE);
        return "…" + line.substring(start, start + LONGEST_LINE) + "…";
    }

    private void appendPart(StringBuilder out, Explanation.Part part) {
        Origin keeper = part.keptAt();
        out.append(String.format(Locale.ROOT, "  %4d KB  %s: ", Math.round(part.bytes() / 1024.0), part.name()));
        out.append(keeper == null ? "needed by the runtime" : "kept by " + places.of(keeper));
        out.append(part.through().isEmpty() ? "" : ", through " + String.join(", ", part.through()))
                .append('\n');
    }

    String json() {
        List<Cause> coarse = explanation.coarseBecause();
        JsonObject report = new JsonObject();
        report.addProperty("analysis", coarse.isEmpty() ? "precise" : "coarse");
        report.add("coarseBecause", array(coarse, this::json));
        report.add("findings", array(explanation.findings(), this::json));
        report.add("library", array(explanation.parts(), this::json));
        return new GsonBuilder()
                        .setPrettyPrinting()
                        .serializeNulls()
                        .disableHtmlEscaping()
                        .create()
                        .toJson(report) + "\n";
    }

    private JsonObject json(Explanation.Finding finding) {
        JsonObject object = json(finding.at());
        object.addProperty("kind", nameOf(finding.kind()));
        object.addProperty("inLoop", finding.inLoop());
        object.addProperty("message", finding.text());
        object.add("causes", array(finding.causes(), this::json));
        return object;
    }

    private JsonObject json(Cause cause) {
        JsonObject object = json(cause.at());
        object.addProperty("message", cause.text());
        return object;
    }

    private JsonObject json(Explanation.Part part) {
        JsonObject object = new JsonObject();
        Origin keeper = part.keptAt();
        object.addProperty("name", part.name());
        object.addProperty("bytes", part.bytes());
        object.add("keptBy", keeper == null ? JsonNull.INSTANCE : json(keeper));
        object.add("through", array(part.through(), JsonPrimitive::new));
        return object;
    }

    private JsonObject json(Origin origin) {
        Place place = places.of(origin);
        JsonObject object = new JsonObject();
        object.addProperty("file", place.file());
        object.addProperty("line", place.line());
        object.addProperty("column", place.column());
        return object;
    }

    private static <T> JsonArray array(List<T> items, Function<T, JsonElement> element) {
        JsonArray array = new JsonArray();
        items.forEach(item -> array.add(element.apply(item)));
        return array;
    }

    private static String nameOf(Explanation.Kind kind) {
        return kind.name().toLowerCase(Locale.ROOT);
    }
}
