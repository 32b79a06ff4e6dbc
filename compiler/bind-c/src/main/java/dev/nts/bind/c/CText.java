package dev.nts.bind.c;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonPrimitive;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Text on its way from clang's output to generated source. */
final class CText {
    private static final Pattern ESCAPE = Pattern.compile("\\\\(?:([0-7]{1,3})|(.))");

    private CText() {}

    /** The inside of a string literal as clang prints one. Empty if its bytes are not UTF-8. */
    static Optional<String> unescape(String literal) {
        String bytes = ESCAPE.matcher(new String(literal.getBytes(UTF_8), ISO_8859_1))
                .replaceAll(escape -> Matcher.quoteReplacement(String.valueOf(
                        escape.group(1) != null
                                ? (char) Integer.parseInt(escape.group(1), 8)
                                : escaped(escape.group(2).charAt(0)))));
        try {
            return Optional.of(UTF_8.newDecoder()
                    .decode(ByteBuffer.wrap(bytes.getBytes(ISO_8859_1)))
                    .toString());
        } catch (CharacterCodingException notUtf8) {
            return Optional.empty();
        }
    }

    private static char escaped(char letter) {
        int index = "abfnrtv".indexOf(letter);
        return index < 0 ? letter : "\007\b\f\n\r\t\013".charAt(index);
    }

    /** As a literal of JavaScript. */
    static String quoted(String text) {
        return new JsonPrimitive(text).toString();
    }

    /** For the inside of a comment. */
    static String inComment(String text) {
        return text.replace("*/", "* /").replaceAll("\\R", " ");
    }
}
