package dev.nts.frontend;

import dev.nts.snapshot.JavaUse;
import dev.nts.snapshot.Resolution;
import java.util.Set;

/** The names of Node 24's own modules. */
final class NodeModules {
    private static final String PREFIX = "node:";
    private static final Set<String> ONLY_PREFIXED = Set.of("sea", "sqlite", "test", "test/reporters");
    private static final Set<String> NAMES = Set.of("""
            _http_agent _http_client _http_common _http_incoming _http_outgoing _http_server _stream_duplex
            _stream_passthrough _stream_readable _stream_transform _stream_wrap _stream_writable _tls_common _tls_wrap
            assert assert/strict async_hooks buffer child_process cluster console constants crypto dgram
            diagnostics_channel dns dns/promises domain events fs fs/promises http http2 https inspector
            inspector/promises module net os path path/posix path/win32 perf_hooks process punycode querystring
            readline readline/promises repl stream stream/consumers stream/promises stream/web string_decoder
            sys timers timers/promises tls trace_events tty url util util/types v8 vm wasi worker_threads zlib
            """.strip().split("\\s+"));

    private NodeModules() {}

    static boolean isBuiltIn(String specifier) {
        return specifier.startsWith(PREFIX) || NAMES.contains(specifier);
    }

    /** Ends the lookup if the specifier names one of them, or claims to. */
    static void stopAtBuiltin(Lookup lookup, String specifier) {
        if (specifier.startsWith(JavaUse.PREFIX)) throw new Lookup.Failure(new Resolution.Builtin(specifier));
        boolean isPrefixed = specifier.startsWith(PREFIX);
        String name = isPrefixed ? specifier.substring(PREFIX.length()) : specifier;
        if (NAMES.contains(name) || (isPrefixed && ONLY_PREFIXED.contains(name))) {
            throw new Lookup.Failure(new Resolution.Builtin(name));
        }
        if (isPrefixed) {
            throw lookup.error("ERR_UNKNOWN_BUILTIN_MODULE", "No such built-in module: " + specifier, "check the name");
        }
    }
}
