package dev.nts.android;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Fetches tools through Maven, so that the user's mirrors, proxies and credentials apply, and keeps them. */
final class MavenArtifacts {
    /** Names a repository to use in place of Google's; if it is empty, Maven's own settings must find everything. */
    static final String REPOSITORY = "NTS_ANDROID_REPOSITORY";

    private static final String GOOGLES = "https://maven.google.com";

    record Artifact(String group, String name, String version, String classifier, boolean withDependencies) {
        @Override
        public String toString() {
            return group + ":" + name + ":" + version;
        }
    }

    private final Path store;
    private final String repository;

    MavenArtifacts(Path store, Map<String, String> environment) {
        this.store = store;
        repository = environment.getOrDefault(REPOSITORY, GOOGLES);
    }

    Path folderOf(Artifact artifact) {
        return store.resolve(artifact.name() + "-" + artifact.version());
    }

    List<Path> jarsOf(Artifact artifact) throws IOException {
        if (!Files.isDirectory(folderOf(artifact))) fetch(artifact);
        try (Stream<Path> files = Files.list(folderOf(artifact))) {
            return files.filter(file -> file.toString().endsWith(".jar"))
                    .sorted()
                    .toList();
        }
    }

    private void fetch(Artifact artifact) throws IOException {
        try (var scratch = new Scratch(Files.createDirectories(store))) {
            Path pom = Files.writeString(scratch.resolve("pom.xml"), pomFor(artifact));
            Tool.run(
                    "Maven, fetching " + artifact + ",",
                    List.of(
                            "mvn",
                            "--batch-mode",
                            "--quiet",
                            "--file",
                            pom.toString(),
                            "org.apache.maven.plugins:maven-dependency-plugin:3.11.0:copy-dependencies",
                            "-DoutputDirectory=" + scratch.resolve("jars")),
                    "install Maven and check the network, or install the Android SDK and set ANDROID_HOME; `nts doctor` tells what is used");
            // Another build may have got there first.
            if (!scratch.resolve("jars").toFile().renameTo(folderOf(artifact).toFile())
                    && !Files.isDirectory(folderOf(artifact))) {
                throw new IOException("cannot create " + folderOf(artifact));
            }
        }
    }

    private String pomFor(Artifact artifact) {
        String repositories = "<repositories><repository><id>google</id><url>"
                + repository.replace("&", "&amp;").replace("<", "&lt;") + "</url></repository></repositories>";
        String exclusions =
                "<exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>";
        return """
                <project>
                  <modelVersion>4.0.0</modelVersion>
                  <groupId>dev.nts</groupId><artifactId>tool</artifactId><version>1</version>
                  %s
                  <dependencies><dependency>
                    <groupId>%s</groupId><artifactId>%s</artifactId><version>%s</version><classifier>%s</classifier>%s
                  </dependency></dependencies>
                </project>
                """.formatted(
                        repository.isEmpty() ? "" : repositories,
                        artifact.group(),
                        artifact.name(),
                        artifact.version(),
                        artifact.classifier(),
                        artifact.withDependencies() ? "" : exclusions);
    }
}
