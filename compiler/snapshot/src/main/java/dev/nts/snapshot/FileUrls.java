package dev.nts.snapshot;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Converts between paths and the URLs that Node knows ES modules by. */
public final class FileUrls {
    private static final Pattern ESCAPES = Pattern.compile("(%\\p{XDigit}{2})+");

    private FileUrls() {}

    /** Node escapes the tilde, which Java leaves, and does not mark a folder with a slash. */
    public static String of(Path path) {
        return path.toUri().toASCIIString().replace("~", "%7E").replaceFirst("(?<!/)/$", "");
    }

    /** Resolves percent escapes, and leaves a stray percent sign as it is. */
    public static String decode(String url) {
        return ESCAPES.matcher(url).replaceAll(run -> Matcher.quoteReplacement(URLDecoder.decode(run.group(), UTF_8)));
    }
}
