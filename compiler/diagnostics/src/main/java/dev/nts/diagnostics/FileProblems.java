package dev.nts.diagnostics;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;

/** Says why a file operation failed, which Java leaves to the name of the exception. */
public final class FileProblems {
    private FileProblems() {}

    public static String describe(IOException failure) {
        return switch (failure) {
            case AccessDeniedException denied -> denied.getFile() + ": permission denied";
            case NoSuchFileException absent -> absent.getFile() + ": no such file or folder";
            case FileAlreadyExistsException taken -> taken.getFile() + ": a file is in the way";
            default -> String.valueOf(failure.getMessage());
        };
    }
}
