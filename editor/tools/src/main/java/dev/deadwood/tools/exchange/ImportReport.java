package dev.deadwood.tools.exchange;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.problem.Message;
import dev.deadwood.core.problem.Problem;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Shortens an import's notes, since a large tree has the same thing to say about many nodes. */
final class ImportReport {
    /** How many notes are shown that differ only in their values. */
    private static final int MOST_ALIKE = 3;

    private ImportReport() {}

    /** Each note once, at its first place. The last that is shown of a kind says how many were left out. */
    static List<Problem> shorten(List<Problem> notes) {
        Map<List<String>, List<Problem>> kinds = new LinkedHashMap<>();
        for (Problem note : notes) {
            List<String> kind = List.of(note.message().template(), note.hint().template());
            kinds.computeIfAbsent(kind, any -> new ArrayList<>()).add(note);
        }
        List<Problem> report = new ArrayList<>();
        kinds.values().forEach(alike -> report.addAll(examplesOf(alike)));
        return report;
    }

    private static List<Problem> examplesOf(List<Problem> alike) {
        Set<List<Message>> said = new HashSet<>();
        List<Problem> examples = new ArrayList<>();
        for (Problem note : alike) {
            if (examples.size() < MOST_ALIKE && said.add(List.of(note.message(), note.hint()))) {
                examples.add(note);
            }
        }
        int leftOut = alike.size() - examples.size();
        if (leftOut > 0) {
            Problem last = examples.remove(examples.size() - 1);
            examples.add(Problem.warning(
                    last.place(), last.message(), say("{0} ({1} more like this)", last.hint(), leftOut)));
        }
        return examples;
    }
}
