package dev.nts.lowering.modules;

import dev.nts.ir.Capability;
import java.util.List;
import java.util.regex.Pattern;

/** The APIs that are of no use without a capability. Others, such as standard input, have a way without. */
final class Needs {
    /** Stands for the module of a global. */
    static final String GLOBALS = "";

    private record Need(String module, Pattern names, List<Capability> capabilities) {
        Need(String module, String names, Capability... capabilities) {
            this(module, Pattern.compile(names), List.of(capabilities));
        }
    }

    private static final String ENDPOINTS = "createServer|Server|connect|createConnection|request|get|ClientRequest";

    private static final List<Need> ALL = List.of(
            new Need(GLOBALS, "fetch", Capability.IO, Capability.TLS, Capability.ZLIB),
            new Need(GLOBALS, "WebSocket", Capability.IO, Capability.TLS, Capability.DIGEST),
            new Need(GLOBALS, "(De)?[cC]ompressionStream", Capability.ZLIB),
            new Need("child_process", ".*(spawn|exec|Process).*", Capability.IO),
            new Need("crypto", "createHash|createHmac|hash|Hash|Hmac|(pbkdf2|hkdf|scrypt)(Sync)?", Capability.DIGEST),
            new Need("dns", "lookup", Capability.IO),
            new Need("dns/promises", "lookup", Capability.IO),
            new Need("fs", "watch", Capability.IO),
            new Need("fs/promises", "watch", Capability.IO),
            new Need("http", ENDPOINTS, Capability.IO),
            new Need("https", ENDPOINTS, Capability.IO, Capability.TLS),
            new Need("net", ENDPOINTS + "|Socket|Stream", Capability.IO),
            new Need("tls", ENDPOINTS + "|TLSSocket|createSecureContext", Capability.IO, Capability.TLS),
            new Need("zlib", "(?i)(create)?(deflate|inflate|gzip|gunzip|unzip)(raw)?(sync)?|crc32", Capability.ZLIB),
            new Need("zlib", "(?i)(create)?brotli(de)?compress(sync)?", Capability.BROTLI));

    private Needs() {}

    static List<Capability> of(String module, String name) {
        return ALL.stream()
                .filter(need -> need.module().equals(module)
                        && need.names().matcher(name).matches())
                .flatMap(need -> need.capabilities().stream())
                .toList();
    }
}
