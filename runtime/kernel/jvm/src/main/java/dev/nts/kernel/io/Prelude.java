package dev.nts.kernel.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nts.kernel.Platform;
import dev.nts.kernel.system.Errno;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * A shell script for what a ProcessBuilder cannot do: pass text that the locale has no room for, and arrange
 * descriptors. The shell then becomes the child, which so has its process id. Most children need no script.
 */
final class Prelude {
    private static final boolean SPEAKS_UTF8 = Platform.IS_ANDROID
            || ("UTF-8".equals(System.getProperty("sun.jnu.encoding"))
                    && Charset.defaultCharset().equals(UTF_8));

    private static final Pattern SHELL_NAME = Pattern.compile("[A-Za-z_]\\w*");

    /** Linux takes 128 KB for one variable, and an escape makes five bytes of one. */
    private static final int PART_SIZE = 16 << 10;

    private static final String PART = "NTS_PRELUDE_";

    /** Only bash names higher ones. */
    private static final int LAST_PLAIN_DESCRIPTOR = 9;

    private final StringBuilder script = new StringBuilder();
    private final StringBuilder redirections = new StringBuilder();
    private boolean needsBash;

    /** Whether Java would hand this to the system unharmed. */
    static boolean canSpell(String text) {
        return SPEAKS_UTF8 || text.chars().allMatch(unit -> unit < 0x80);
    }

    static String quoted(String text) {
        return "'" + text.replace("'", "'\\''") + "'";
    }

    void enter(String folder) {
        script.append("cd -P ").append(quoted(folder)).append(" || exit\n");
    }

    void export(String name, String value) throws Errno {
        if (!SHELL_NAME.matcher(name).matches()) throw new Errno(Errno.ENOTSUP);
        script.append("export ").append(name).append('=').append(quoted(value)).append('\n');
    }

    /** @param how the operator and its operand, as in {@code >&2} */
    void redirect(int descriptor, String how) {
        needsBash |= descriptor > LAST_PLAIN_DESCRIPTOR;
        redirections.append(' ').append(descriptor).append(how);
    }

    boolean isNeededFor(List<String> words) {
        return script.length() > 0
                || redirections.length() > 0
                || !words.stream().allMatch(Prelude::canSpell);
    }

    /** Has the builder run the script, and that the words. */
    void install(ProcessBuilder builder, List<String> words, Map<String, String> wanted) throws Errno {
        // A shell sets these by itself.
        for (String name : new String[] {"PWD", "OLDPWD"}) {
            String value = wanted.get(name);
            if (value == null) script.append("unset ").append(name).append('\n');
            else export(name, value);
        }
        script.append("exec");
        for (String word : words) script.append(' ').append(quoted(word));
        String loader = stow(script.append(redirections).toString().getBytes(UTF_8), builder.environment());
        // Other shells drop the variables that they cannot name.
        boolean hasOddNames = !wanted.keySet().stream()
                .allMatch(name -> SHELL_NAME.matcher(name).matches());
        boolean usesBash = needsBash || (hasOddNames && Executables.tryTool("bash") != null);
        builder.command(usesBash ? inBash(loader) : List.of(Executables.tool("sh"), "-c", loader));
    }

    /** With these options it reads no file of commands, whatever the environment says. */
    static List<String> inBash(String command) throws Errno {
        return List.of(Executables.tool("bash"), "--norc", "-p", "-c", command);
    }

    /** Puts the script in the environment, which other users cannot read, and gives the command that runs it. */
    private static String stow(byte[] script, Map<String, String> environment) {
        List<String> names = new ArrayList<>();
        for (int start = 0; start < script.length; start += PART_SIZE) {
            String name = PART + names.size();
            names.add(name);
            environment.put(name, escaped(script, start, Math.min(start + PART_SIZE, script.length)));
        }
        return "eval \"unset " + String.join(" ", names) + "; $(printf %b \"$" + String.join("\" \"$", names) + "\")\"";
    }

    private static String escaped(byte[] bytes, int start, int end) {
        StringBuilder text = new StringBuilder();
        for (int at = start; at < end; at++) {
            if (bytes[at] < 0) text.append("\\0").append(Integer.toOctalString(bytes[at] & 0xff));
            else if (bytes[at] == '\\') text.append("\\\\");
            else text.append((char) bytes[at]);
        }
        return text.toString();
    }
}
