package dev.deadwood.core.internal.project;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.problem.Place;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.core.problem.ProblemException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Finds the files that a bundle was compiled from. They travel in it, so that Java needs no second way to make a program. */
final class BundleSources {
    private static final FileFormat KIND = new FileFormat("bundle", "bundle.json", Shape.group());

    private BundleSources() {}

    static Map<String, byte[]> of(byte[] bundle) {
        SourceFile file = SourceFile.read(KIND.suffix(), KIND, bundle);
        if (file.source() == null) {
            throw new ProblemException(file.problems());
        }
        if (file.json().get("sources") == null) {
            throw new ProblemException(List.of(Problem.error(
                    Place.of(KIND.suffix()),
                    say("This is not a bundle."),
                    say("Make one with deadwood export --to bundle."))));
        }
        Map<String, byte[]> sources = new TreeMap<>();
        file.json()
                .objects("sources")
                .forEach(source ->
                        sources.put(source.text("path"), source.text("text").getBytes(StandardCharsets.UTF_8)));
        return sources;
    }
}
