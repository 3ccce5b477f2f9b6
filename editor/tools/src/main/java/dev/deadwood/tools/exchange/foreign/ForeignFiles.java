package dev.deadwood.tools.exchange.foreign;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.TreeCompiler;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.problem.Place;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.core.problem.ProblemException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Reads the files that are imported. */
public final class ForeignFiles {
    private ForeignFiles() {}

    /** A file's bytes, or a {@link ProblemException} that says why not. */
    public static byte[] read(Path file) {
        try {
            if (!Files.isRegularFile(file)) {
                throw refusal(
                        Place.of(file.toString()),
                        say("This is not a file."),
                        say("Check that it exists and that you may read it."));
            }
            if (Files.size(file) > SourceFile.MAX_BYTES) {
                throw refusal(
                        Place.of(file.toString()),
                        say("This file is larger than {0} MB.", SourceFile.MAX_BYTES >> 20),
                        say("Split it into smaller files."));
            }
            return Files.readAllBytes(file);
        } catch (IOException failure) {
            throw refusal(
                    Place.of(file.toString()),
                    say("This file cannot be read: {0}.", failure.getClass().getSimpleName()),
                    say("Check that it exists and that you may read it."));
        }
    }

    public static ProblemException refusal(Place place, Message message, Message hint) {
        return new ProblemException(List.of(Problem.error(place, message, hint)));
    }

    public static ProblemException tooDeep(Place place) {
        return refusal(
                place,
                say("The tree is more than {0} nodes deep here, counting through subtrees.", TreeCompiler.MAX_DEPTH),
                say("Flatten it."));
    }

    public static ProblemException tooMany(Place place) {
        return refusal(
                place,
                say("This file has more than {0} nodes.", TreeCompiler.MAX_NODES),
                say("Split it into smaller files."));
    }
}
