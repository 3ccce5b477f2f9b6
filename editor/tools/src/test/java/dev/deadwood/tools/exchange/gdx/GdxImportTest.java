package dev.deadwood.tools.exchange.gdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.ai.btree.utils.DistributionAdapters;
import com.badlogic.gdx.ai.utils.random.FloatDistribution;
import com.badlogic.gdx.math.MathUtils;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.tools.Samples;
import dev.deadwood.tools.analysis.check.ProjectCheck;
import dev.deadwood.tools.exchange.Import;
import dev.deadwood.tools.exchange.ScriptedRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GdxImportTest {
    private static final SourceProject EMPTY = Samples.inline("deadwood.json", "{}");

    @TempDir
    Path folder;

    @Test
    void theGamesTasksAreDeclaredFromTheirUses() throws IOException {
        SourceProject project = imported("""
                \ufeffimport hungry?:"game.IsHungry" find:"game.Find" say:"game.Say"\r
                root\r
                  (hungry?) (find range:1.5f) say text:"=1 \\"a\\" # \\u4e2d" code:"5" loud:true # Complain\r
                """).applyTo(EMPTY);

        assertThat(project.library().tree("dog").orElseThrow().nodes())
                .extracting(node -> node.type() + node.args() + node.json().text("note"))
                .containsExactly(
                        "sequence{}",
                        "hungry{}",
                        "find{\"range\":1.5}",
                        "say{\"code\":\"5\",\"loud\":true,\"text\":\"='=1 \\\"a\\\" # 中'\"}Complain");
        assertThat(project.files(FileFormat.NODES).get(0).json().objects("nodes"))
                .extracting(node -> node.text("kind") + " " + node.text("help"))
                .containsExactly("condition game.IsHungry", "action game.Find", "task game.Say");
        assertThat(ProjectCheck.problems(project)).isEmpty();
    }

    @Test
    void anIncludedFileIsFoundFromAFolderAboveAndKeepsItsGuard() throws IOException {
        Files.createDirectory(folder.resolve("ai"));
        Files.writeString(folder.resolve("ai/rest.tree"), "success");
        Path dog =
                Files.writeString(folder.resolve("ai/dog.tree"), "root\n (failure) include subtree:\"ai/rest.tree\"");

        assertThat(Import.of(List.of(dog), EMPTY).files())
                .extracting(SourceFile::name)
                .containsExactly("dog", "rest");
        assertThat(ScriptedRun.of(dog, 1)).containsExactly("=> FAILURE");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            include subtree:"../dog.txt"                 | is in none of these files
            include subtree:"dog.tree"                   | since it runs itself
            semaphoreGuard name:"a"~ success             | how many may hold this semaphore
            wait seconds:"poisson,2"                     | do not fit our `wait`
            repeat times:"uniform,0,2"~ success          | can be less than 1
            parallel policy:"most"~ success              | do not fit our `parallel`
            sequence~ game.Bark times:2~ game.Bark       | only its Java class knows the default
            sequnce~ success                             | neither a task of gdx-ai nor imported
            """)
    void whatCannotBeTranslatedIsLeftToDo(String text, String todo) throws IOException {
        Import planned = imported(text.replace('~', '\n'));

        assertThat(planned.todoCount()).isOne();
        assertThat(ProjectCheck.problems(planned.applyTo(EMPTY)).toString()).contains("To do", todo);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            root~ wait seconds:two          | 2:15 | `two` cannot stand here
            root~ wait seconds              | 2:14 | Write `:` here
            root~ (success success          | 2:18 | ends too early
            root~ a.B text:"open            | 2:11 | no closing quote
            root~ success~ failure          | 3:2  | only one task at its top
            root~ invert~  success~  failure | 4:3 | one child too many
            root~ selector                  | 2:2  | nothing below this
            subtree name:"eat"~ success~root~ $eet | 4:2 | `eat`
            root~ success~root~ success     | 3:1  | defined twice
            """)
    void aMistakeIsRefusedAtItsPlace(String text, String place, String reason) {
        assertThatThrownBy(() -> imported(text.replace('~', '\n')))
                .hasMessageContainingAll("dog.tree:" + place, reason);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "uniform,3",
                "uniform,1,4",
                "triangular,2",
                "triangular,1,5",
                "triangular,1,6,2",
                "gaussian,2,0.5"
            })
    void aDistributionHasTheLibrarysQuantiles(String text) throws IOException {
        int draws = 4000;
        MathUtils.random.setSeed(1);
        FloatDistribution library = new DistributionAdapters().toDistribution(text, FloatDistribution.class);
        double[] theirs =
                DoubleStream.generate(library::nextFloat).limit(draws).sorted().toArray();
        String expression = Distribution.parse(text, false).orElseThrow().expression();
        SourceProject logging = Samples.inline(
                "t.tree.json", "{`root`: {`id`: `r`, `type`: `log`, `args`: {`message`: `=" + expression + "`}}}");
        double[] ours = ScriptedRun.of(logging, "t", draws).stream()
                .mapToDouble(line -> Double.parseDouble(line.substring(1, line.lastIndexOf('\''))))
                .sorted()
                .toArray();

        for (int at = draws / 10; at < draws; at += draws / 10) {
            assertThat(ours[at]).isCloseTo(theirs[at], within(0.13));
        }
    }

    @Test
    void eachRoundOfALoopWithinATickHasItsOwnRandomNumbers() throws IOException {
        Path file = Files.writeString(folder.resolve("dog.tree"), """
                repeat times:400
                  (random success:0.25) a.Act name:"a" script:"S"
                """);

        assertThat(ScriptedRun.of(file, 1).get(0).split(" ", -1))
                .hasSizeBetween(70, 130)
                .endsWith("SUCCESS");
    }

    @ParameterizedTest
    @ValueSource(strings = {"randomSequence", "randomSelector"})
    void aRandomBranchTakesItsChildrenInEveryOrder(String branch) throws IOException {
        Path file = Files.writeString(
                folder.resolve("dog.tree"), """
                %s
                  a.Act name:"a" script:"%2$s"
                  a.Act name:"b" script:"%2$s"
                  a.Act name:"c" script:"%2$s"
                """.formatted(branch, branch.endsWith("Sequence") ? "S" : "F"));

        assertThat(new HashSet<>(ScriptedRun.of(file, 60))).hasSize(6);
    }

    private Import imported(String text) throws IOException {
        return Import.of(List.of(Files.writeString(folder.resolve("dog.tree"), text)), EMPTY);
    }
}
