package dev.deadwood.core.internal.project;

import static dev.deadwood.core.internal.android.Backports.toList;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.format.problem.Hints;
import dev.deadwood.core.problem.Place;
import dev.deadwood.core.problem.Problem;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Recognises file names that were surely meant to have one of a project's endings. */
final class MisnamedFiles {
    /**
     * A name, then the word that should be the kind, then what a copy or a download adds, as in {@code " (1)"}, then the ending
     * {@code .json}, or what is often typed for it.
     */
    private static final Pattern NAME = Pattern.compile(
            "(?i)(.+?)\\.([a-z]+)([^a-z.][^.]*)?(\\.json|\\.jsonc|\\.json5|\\.jsn|\\.josn|\\.json\\.txt|\\.json\\.json)");

    private MisnamedFiles() {}

    /** A warning, if the file at {@code path}, which is of none of the kinds, is named almost as one. */
    static Optional<Problem> warning(String path, List<FileFormat> kinds) {
        String fileName = path.substring(path.lastIndexOf('/') + 1);
        List<String> endings = kinds.stream()
                .filter(kind -> !kind.equals(FileFormat.SETTINGS))
                .map(FileFormat::name)
                .collect(toList());
        Matcher name = NAME.matcher(fileName);
        Optional<String> misspelt = name.matches() ? Hints.closest(name.group(2), endings) : Optional.empty();
        return misspelt.or(() -> endings.stream()
                        .filter(kind -> fileName.matches("(?i).+\\." + kind + "(\\..+\\.json)?"))
                        .findFirst())
                .map(kind -> Problem.warning(
                        Place.of(path),
                        say("This file is left out, because its name does not end in .{0}.json.", kind),
                        say("Rename it, or move it out of the project.")));
    }
}
