package dev.nts.bind.c;

import dev.nts.bind.c.Setting.Key;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Which declarations are bound: those that {@code only} names, or else those of the library's own headers. */
final class Selection {
    private static final Pattern NAME = Pattern.compile("\\w+");

    private final Preprocessed preprocessed;
    private final Map<Setting, Glob> only = new LinkedHashMap<>();
    private final List<Setting> unused;
    private final Set<String> namedByRules = new HashSet<>();

    Selection(Recipe recipe, Preprocessed preprocessed) {
        this.preprocessed = preprocessed;
        unused = new ArrayList<>(recipe.all(Key.ONLY));
        unused.forEach(setting -> only.put(setting, new Glob(setting.value())));
        recipe.all(Key.RELEASE).forEach(release -> namedByRules.add(release.value()));
        recipe.all(Key.RULE).stream()
                .flatMap(setting -> Rule.parse(setting).stream())
                .filter(rule -> rule.word() == Rule.Word.OWNED)
                .forEach(rule -> namedByRules.add(rule.argument()));
    }

    boolean has(AstNode declaration) {
        return !declaration.has("isImplicit") && has(declaration.name(), declaration.file());
    }

    private boolean has(String name, String file) {
        if (!NAME.matcher(name).matches() || file.startsWith("<")) return false;
        if (only.isEmpty()) return preprocessed.isOwn(file) && !name.startsWith("__") && !name.equals("NULL");
        List<Setting> matching = only.keySet().stream()
                .filter(setting -> only.get(setting) instanceof Glob glob && glob.matches(name))
                .toList();
        unused.removeAll(matching);
        return !matching.isEmpty();
    }

    boolean isNamedByRule(String function) {
        return namedByRules.contains(function);
    }

    List<Preprocessed.Macro> macros() {
        return preprocessed.macros().stream()
                .filter(macro -> has(macro.name(), macro.file()))
                .toList();
    }

    void requireAllUsed() {
        if (!unused.isEmpty())
            throw unused.getFirst().error("the headers declare nothing of this name", "`*` stands for any text");
    }
}
