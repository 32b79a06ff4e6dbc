package dev.nts.frontend;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;

/** Tells a program's packages from its own code. */
final class Packages {
    private final Project project;
    /** The folders outside node_modules that links in it lead to, as a workspace's do. */
    private final Set<Path> linked = new HashSet<>();

    Packages(Project project) {
        this.project = project;
    }

    boolean contain(Path file) {
        return project.isInstalled(file) || linked.stream().anyMatch(file::startsWith);
    }

    /** Learns from each file that a specifier loads whether a link led there. */
    void noteLoad(Path importer, String specifier, Path found) {
        if (project.isInstalled(found) || !SourceFiles.canBeName(specifier)) return;
        NodeResolver.packageFolder(importer, specifier)
                .map(Project::realPath)
                .filter(folder -> found.startsWith(folder) && !project.entry().startsWith(folder))
                .ifPresent(linked::add);
    }
}
