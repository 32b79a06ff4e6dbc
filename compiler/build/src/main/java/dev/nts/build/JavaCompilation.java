package dev.nts.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nts.backend.jvm.ClassFiles;
import dev.nts.diagnostics.DiagnosticException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Compiles Java sources of our own for Java 17, with the JDK that nts runs on. */
final class JavaCompilation {
    private JavaCompilation() {}

    /** @param sources by their paths under the root of the packages */
    static ClassFiles compile(Map<String, String> sources, List<Path> classPath) throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        if (javac == null) {
            throw new DiagnosticException(dev.nts.diagnostics.Diagnostic.error(
                    "the JVM back end needs a JDK, and this Java has no compiler",
                    "install JDK 25, or set JAVA_HOME to it"));
        }
        var classes = new ClassFiles();
        var messages = new StringWriter();
        try (StandardJavaFileManager standard = javac.getStandardFileManager(null, null, UTF_8)) {
            standard.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
            List<JavaFileObject> files = new TreeMap<>(sources)
                    .entrySet().stream().map(JavaCompilation::source).toList();
            List<String> options =
                    List.of("--release", "17", "-proc:none", "-parameters", "-XDstringConcat=inline", "-nowarn");
            if (!javac.getTask(messages, collecting(standard, classes), null, options, null, files)
                    .call()) {
                throw new IllegalStateException("javac refused our own sources: " + messages);
            }
        }
        return classes;
    }

    private static JavaFileObject source(Map.Entry<String, String> file) {
        return SimpleJavaFileObject.forSource(Path.of("/", file.getKey()).toUri(), file.getValue());
    }

    private static JavaFileManager collecting(JavaFileManager standard, ClassFiles classes) {
        return new ForwardingJavaFileManager<>(standard) {
            @Override
            public JavaFileObject getJavaFileForOutput(
                    Location location, String name, JavaFileObject.Kind kind, FileObject source) {
                return new SimpleJavaFileObject(Path.of("/class").toUri(), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        return new ByteArrayOutputStream() {
                            @Override
                            public void close() {
                                classes.add(name.replace('.', '/'), toByteArray());
                            }
                        };
                    }
                };
            }
        };
    }
}
