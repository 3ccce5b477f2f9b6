package dev.deadwood.app.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.internal.project.SourceProject;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChoiceTest {
    @ParameterizedTest
    @CsvSource({"set var, set", "variable, set", "set attr, addModifier", "nearest find, findNearest", "set, set"})
    void aNodeIsFoundByWhatItIsForAndByWordsInAnyOrder(String typed, String first) {
        List<Choice> all = SourceProject.of(List.of()).library().vocabulary().nodes().values().stream()
                .map(type -> Choice.of(type, () -> {}))
                .toList();

        assertThat(Choice.search(all, typed)).map(Choice::alias).startsWith(first);
    }
}
