package dev.nts.bind.c;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Questions for clang, as declarations to put after the header. Its tree spells out a type only under a typedef, and
 * gives a value only for an enum's member. A question that makes no sense is an error, and has no answer.
 */
final class Probes {
    private static final String PREFIX = "nts_probe_";

    private final Map<String, String> names = new LinkedHashMap<>();
    private final Map<String, AstNode> answers = new HashMap<>();

    private static String ofType(String expression) {
        return "typedef __typeof__(" + expression + ") " + PREFIX + ";\n";
    }

    private static String ofValue(String expression) {
        return "enum : unsigned long long { " + PREFIX + " = (unsigned long long)(" + expression + ") };\n";
    }

    static String bitsOf(String expression) {
        return "__builtin_bit_cast(unsigned long long, (double)(" + expression + "))";
    }

    void askType(String expression) {
        names.putIfAbsent(ofType(expression), PREFIX + names.size());
    }

    void askValue(String expression) {
        names.putIfAbsent(ofValue(expression), PREFIX + names.size());
    }

    String source() {
        StringBuilder text = new StringBuilder();
        names.forEach((question, name) -> text.append(question.replace(PREFIX, name)));
        return text.toString();
    }

    void learn(AstNode unit) {
        for (AstNode declaration : unit.inner()) {
            AstNode named = declaration.is("EnumDecl")
                    ? declaration.find("EnumConstantDecl").orElse(declaration)
                    : declaration;
            if (named.name().startsWith(PREFIX) && !named.has("isInvalid")) answers.put(named.name(), named);
        }
    }

    /** Its last child is the type, and its first the expression. */
    Optional<AstNode> type(String expression) {
        return answer(ofType(expression)).flatMap(answer -> answer.find("TypeOfExprType"));
    }

    /** As 64 bits, in two's complement. */
    Optional<Long> value(String expression) {
        return answer(ofValue(expression))
                .flatMap(answer -> answer.find("ConstantExpr"))
                .map(constant -> constant.get("value"))
                .filter(digits -> digits.matches("-?\\d+"))
                .map(digits -> new BigInteger(digits).longValue());
    }

    private Optional<AstNode> answer(String question) {
        return Optional.ofNullable(answers.get(names.getOrDefault(question, "")));
    }
}
