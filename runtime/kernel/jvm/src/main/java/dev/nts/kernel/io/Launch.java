package dev.nts.kernel.io;

import dev.nts.kernel.system.Errno;
import dev.nts.kernel.system.Processes;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** Starts a command. For what Java has no means, one of the system's programs runs first, and becomes the child. */
final class Launch {
    // For processIdentity.
    private static final int EFFECTIVE_USER = 2;
    private static final int EFFECTIVE_GROUP = 4;

    final ProcessBuilder builder = new ProcessBuilder();
    final Prelude prelude = new Prelude();
    private final Command command;
    private final String folder;
    private final String executable;

    /** Fails as {@code execvp} would, which a program that runs first could tell only by an exit code. */
    Launch(Command command) throws Errno {
        this.command = command;
        folder = Executables.folderAt(command.folder);
        executable = Executables.find(command.file, command.environment.get("PATH"), folder);
    }

    Process start() throws IOException {
        if (Prelude.canSpell(folder)) builder.directory(new File(folder));
        else prelude.enter(folder);
        setEnvironment();
        List<String> words = helpers();
        words.add(fileAsRun(words.isEmpty()));
        words.addAll(command.arguments);
        if (prelude.isNeededFor(words)) prelude.install(builder, words, command.environment);
        else builder.command(words);
        try {
            return builder.start();
        } catch (IOException failure) {
            // Its own message quotes the command.
            throw failure.getCause() instanceof IOException cause ? cause : failure;
        }
    }

    private void setEnvironment() throws Errno {
        Map<String, String> environment = builder.environment();
        environment.clear();
        for (Map.Entry<String, String> variable : command.environment.entrySet()) {
            if (Prelude.canSpell(variable.getKey()) && Prelude.canSpell(variable.getValue()))
                environment.put(variable.getKey(), variable.getValue());
            else prelude.export(variable.getKey(), variable.getValue());
        }
    }

    /**
     * This is also the zeroth argument, which programs show in their messages. So it stays as given if whoever runs it
     * will find the same file: Java by its own PATH, or a helper by the child's.
     */
    private String fileAsRun(boolean isFirstWord) {
        if (command.file.startsWith("-")) return executable;
        boolean javaFindsIt =
                !isFirstWord || executable.equals(Executables.tryFind(command.file, System.getenv("PATH"), folder));
        return javaFindsIt ? command.file : executable;
    }

    private List<String> helpers() throws Errno {
        List<String> words = new ArrayList<>();
        if (command.isDetached) words.add(Executables.tool("setsid"));
        addIdentity(words);
        if (!command.name.equals(command.file)) {
            words.addAll(Prelude.inBash("exec -a \"$0\" \"$@\""));
            words.add(command.name);
        }
        return words;
    }

    private void addIdentity(List<String> words) throws Errno {
        boolean changesUser = changes(command.user, EFFECTIVE_USER);
        boolean changesGroup = changes(command.group, EFFECTIVE_GROUP);
        if (!changesUser && !changesGroup) return;
        if (Processes.processIdentity(EFFECTIVE_USER) != 0) throw new Errno(Errno.EPERM);
        Collections.addAll(words, Executables.tool("setpriv"), "--clear-groups");
        if (changesUser) words.add("--reuid=" + Integer.toUnsignedString(command.user));
        if (changesGroup) words.add("--regid=" + Integer.toUnsignedString(command.group));
    }

    private static boolean changes(int wanted, int which) {
        return wanted != Command.NOBODY && wanted != (int) Processes.processIdentity(which);
    }
}
