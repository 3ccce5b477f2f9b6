package dev.deadwood.tools.analysis.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.tools.Samples;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

class ProjectCheckerTest {
    private static final SourceProject KEEP = Samples.load("keep");
    private static final Pattern VALUE = Pattern.compile("(?<=:)(\"[^\"\\\\]*\"|-?[\\d.]+)");

    @Property(tries = 4, seed = "1", shrinking = ShrinkingMode.OFF)
    void afterEditsItFindsWhatAFreshCheckFinds(@ForAll long seed) {
        Random random = new Random(seed);
        ProjectChecker checker = new ProjectChecker();
        SourceProject project = KEEP;
        Set<List<Problem>> seen = new HashSet<>();
        for (int edit = 0; edit < 15; edit++) {
            SourceFile file = KEEP.files().get(random.nextInt(KEEP.files().size()));
            project = (edit % 3 == 0 ? KEEP : project).with(withAnotherValue(file, random));
            List<Problem> found = checker.problems(project);
            assertThat(found).isEqualTo(ProjectCheck.problems(project));
            assertThat(checker.mentionCounts(project)).isEqualTo(new ProjectChecker().mentionCounts(project));
            seen.add(found);
        }
        assertThat(seen).hasSizeGreaterThan(3);
    }

    @Test
    void aNameThatAnotherFileDropsIsMissedAtOnce() {
        SourceProject project = Samples.inline(
                "t.tree.json",
                        "{`root`: {`id`: `r`, `type`: `waitUntil`, `args`: {`condition`: `=countNear(self, 5, 'prey') > 0`}}}",
                "a.creature.json", "{`tags`: [`prey`]}");
        ProjectChecker checker = new ProjectChecker();
        assertThat(checker.problems(project)).isEmpty();
        assertThat(checker.problems(project.with(
                        Samples.inline("a.creature.json", "{}").files().get(0))))
                .singleElement()
                .asString()
                .contains("prey");
        assertThat(checker.problems(project)).isEmpty();
    }

    @Test
    void onlyWorkThatReadAnEditedFileIsDoneAgain() {
        SourceProject project =
                Samples.inline("a.creature.json", "{}", "b.creature.json", "{`extends`: `a`}", "c.creature.json", "{}");
        ResultCache cache = new ResultCache();
        List<String> done = new ArrayList<>();
        for (SourceProject version : List.of(
                project,
                project.with(Samples.inline("a.creature.json", "{`tags`: [`x`]}")
                        .files()
                        .get(0)))) {
            cache.follow(version);
            for (String name : List.of("a", "b", "c")) {
                cache.get(
                        name,
                        inputs -> done.add(
                                inputs.project().creature(name).orElseThrow().name()));
            }
        }
        assertThat(done).containsExactly("a", "b", "c", "a", "b");
    }

    /** Puts one of the file's values in the place of another. */
    private static SourceFile withAnotherValue(SourceFile file, Random random) {
        String text = file.json().toString();
        List<MatchResult> values = VALUE.matcher(text).results().toList();
        MatchResult old = values.get(random.nextInt(values.size()));
        String edited = text.substring(0, old.start())
                + values.get(random.nextInt(values.size())).group()
                + text.substring(old.end());
        return SourceFile.read(file.path(), file.kind(), edited.getBytes(StandardCharsets.UTF_8));
    }

    @Test
    void aMistakeInAScenarioDoesNotHideOneThatAWorldsConstantCauses() {
        SourceProject project = Samples.inline(
                "deadwood.json", "{`constants`: {`toughness`: 1}}",
                "a.creature.json", "{`attributes`: {`maxHealth`: `=toughness`}}",
                "w.world.json", "{`constants`: {`toughness`: 0}}",
                "s.scenario.json", "{`expect`: [{`must`: `always`, `that`: `nonsense`}]}");
        assertThat(ProjectCheck.problems(project))
                .extracting(problem -> problem.place().file())
                .containsExactly("a.creature.json", "s.scenario.json");
    }
}
