package dev.nts.frontend;

import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.IOException;
import java.io.StringReader;
import java.util.regex.Pattern;

/** Tells whether {@code JSON.parse} accepts a text. */
final class JsonSyntax {
    /** Gson refuses some valid numbers for their length, which has no bearing on syntax. */
    private static final Pattern LONG_DIGITS = Pattern.compile("(\\d{8})\\d+");

    /** It also refuses the escape of a surrogate that has no partner. */
    private static final Pattern SURROGATE_ESCAPE = Pattern.compile("(?<=\\\\u)[dD]");

    private JsonSyntax() {}

    static boolean isValid(String text) {
        String shortened = LONG_DIGITS.matcher(text).replaceAll("$1");
        String tamed = SURROGATE_ESCAPE.matcher(shortened).replaceAll("0");
        try (var reader = new JsonReader(new StringReader(tamed))) {
            reader.setStrictness(Strictness.STRICT);
            reader.setNestingLimit(Integer.MAX_VALUE);
            while (reader.peek() != JsonToken.END_DOCUMENT) readToken(reader);
            return true;
        } catch (IOException malformed) {
            return false;
        }
    }

    /** {@code skipValue} would let control characters in strings pass. */
    private static void readToken(JsonReader reader) throws IOException {
        switch (reader.peek()) {
            case BEGIN_ARRAY -> reader.beginArray();
            case END_ARRAY -> reader.endArray();
            case BEGIN_OBJECT -> reader.beginObject();
            case END_OBJECT -> reader.endObject();
            case NAME -> {
                var _ = reader.nextName();
            }
            case STRING -> {
                var _ = reader.nextString();
            }
            case NUMBER, BOOLEAN, NULL, END_DOCUMENT -> reader.skipValue();
        }
    }
}
