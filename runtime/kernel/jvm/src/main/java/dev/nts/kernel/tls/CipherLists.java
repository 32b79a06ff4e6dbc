package dev.nts.kernel.tls;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** OpenSSL's names of ciphers, and as much of its syntax for lists as Node's default list uses. */
final class CipherLists {
    /** Kinds of cipher of which the JDK enables none, so that excluding them changes nothing. */
    private static final String ABSENT = "!(aNULL|eNULL|NULL|EXPORT|EXP|LOW|DES|3DES|RC4|MD5|PSK|SRP|CAMELLIA)";

    private static final String NAME = "!?[A-Z0-9]+([-_][A-Z0-9]+)+";

    private CipherLists() {}

    private static boolean isOfTls13(String cipher) {
        return !cipher.contains("_WITH_");
    }

    /** Such as ECDHE-RSA-AES128-GCM-SHA256. Those of TLS 1.3 have only their standard names. */
    static String opensslName(String cipher) {
        if (isOfTls13(cipher)) return cipher;
        return cipher.replaceFirst("^TLS_(RSA_)?", "")
                .replace("WITH_", "")
                .replace("AES_", "AES")
                .replace("CBC_", "")
                .replace("POLY1305_SHA256", "POLY1305")
                .replace('_', '-');
    }

    /** As OpenSSL does, this passes over a name that it does not know. */
    static List<String> select(String list, String[] enabled, boolean ofTls13) throws Failure {
        Map<String, String> known = new LinkedHashMap<>();
        for (String each : enabled) {
            if (isOfTls13(each) == ofTls13 && !each.endsWith("_SCSV")) known.put(opensslName(each), each);
        }
        Set<String> chosen = new LinkedHashSet<>();
        for (String word : list.split(":", -1)) {
            if (word.isEmpty() || word.matches(ABSENT)) continue;
            if (word.equals("HIGH") || word.equals("DEFAULT")) chosen.addAll(known.values());
            else if (!word.matches(NAME)) throw Failure.lacking("`" + word + "` in `ciphers`");
            else if (word.startsWith("!")) chosen.remove(known.remove(word.substring(1)));
            else if (known.containsKey(word)) chosen.add(Objects.requireNonNull(known.get(word)));
        }
        if (chosen.isEmpty()) throw Failure.ofProtocol("0B9", "no cipher match");
        return new ArrayList<>(chosen);
    }
}
