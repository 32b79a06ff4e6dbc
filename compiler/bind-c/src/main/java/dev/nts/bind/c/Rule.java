package dev.nts.bind.c;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** One thing that the user says about a parameter, a result or a field, and that no header does. */
record Rule(Setting setting, Glob target, Word word, String argument) {
    private static final Pattern LINE = Pattern.compile("([\\w*]+(?:\\.[\\w*]+)+)\\s+(.+)");
    private static final Pattern CLAUSE = Pattern.compile("\\s*(\\S*)\\s*(.*?)\\s*");

    /** What a rule may say. */
    enum Word {
        STRING("a pointer to bytes, or an array of them"),
        POINTER("a pointer or an array"),
        NUMBER("an integer"),
        BIGINT("an integer"),
        NULLABLE("a pointer"),
        NONNULL("a pointer"),
        OWNED("a pointer that a function gives"),
        BORROWED("a pointer that C gives"),
        INDEPENDENT("a pointer that C gives"),
        CONSUMED("a function's parameter that is a pointer"),
        LENGTH("a function's parameter that is a pointer"),
        UNCHECKED("a function's parameter that is a pointer");

        final String subject;

        Word(String subject) {
            this.subject = subject;
        }

        String text() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** A line may say several things, with commas between them. */
    static List<Rule> parse(Setting setting) {
        Matcher line = LINE.matcher(setting.value());
        if (!line.matches())
            throw setting.error(
                    "a rule names a parameter, a result or a field, and says something of it",
                    "write one such as `open.path nullable` or `copy.return owned free`");
        List<Rule> rules = new ArrayList<>();
        for (String text : line.group(2).split(",", -1)) {
            Matcher clause = CLAUSE.matcher(text);
            Word word = wordOf(clause.matches() ? clause.group(1) : text, setting);
            String argument = clause.group(2);
            if (!argument.isEmpty() && word != Word.OWNED && word != Word.LENGTH)
                throw setting.error("nothing may follow `" + word.text() + "`", "put a comma between two rules");
            rules.add(new Rule(setting, new Glob(line.group(1)), word, argument));
        }
        return rules;
    }

    private static Word wordOf(String text, Setting setting) {
        String words = Arrays.stream(Word.values()).map(Word::text).collect(Collectors.joining(", "));
        return Arrays.stream(Word.values())
                .filter(word -> word.text().equals(text))
                .findFirst()
                .orElseThrow(() -> setting.error("'" + text + "' is not a rule", "the rules are " + words));
    }
}
