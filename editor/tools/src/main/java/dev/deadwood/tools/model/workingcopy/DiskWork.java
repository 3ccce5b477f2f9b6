package dev.deadwood.tools.model.workingcopy;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.save.AtomicFile;
import dev.deadwood.tools.model.document.EditRefusedException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** One step of a save. */
interface DiskWork {
    void run() throws IOException;

    /** Does the work for a path, or throws an {@link EditRefusedException} that says why it could not. */
    static void attempt(String path, DiskWork work) {
        try {
            work.run();
        } catch (IOException failure) {
            throw new EditRefusedException(say("{0} was not saved: {1}.", path, AtomicFile.reason(failure)));
        } catch (InvalidPathException failure) {
            throw new EditRefusedException(
                    say("{0} was not saved: {1}.", path, say("this system's locale cannot spell its name")));
        }
    }

    /** Some versions of Java refuse to create a folder that is there as a link. */
    static void makeFolder(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
    }
}
