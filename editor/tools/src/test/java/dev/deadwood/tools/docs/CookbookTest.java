package dev.deadwood.tools.docs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.tools.analysis.check.ProjectCheck;
import dev.deadwood.tools.model.workingcopy.Template;
import dev.deadwood.tools.run.scenario.ScenarioRun;
import dev.deadwood.tools.run.scenario.ScenarioSchema;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The JSON of the cookbook's recipes works. Each block follows a line that names its file, in backquotes and with a colon. */
class CookbookTest {
    private static final Path FOLDER = Path.of(System.getProperty("deadwood.root"), "docs/cookbook");
    private static final Pattern FILE = Pattern.compile("(?s)`([\\w.]+\\.json)`:\n\n```json\n(.*?)```");

    static List<String> recipes() throws IOException {
        try (Stream<Path> pages = Files.list(FOLDER)) {
            return pages.map(page -> page.getFileName().toString())
                    .filter(name -> !name.equals("README.md"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("recipes")
    void addedToTheEmptyTemplateARecipePassesItsScenario(String recipe, @TempDir Path folder) throws IOException {
        String page = Files.readString(FOLDER.resolve(recipe));
        List<MatchResult> files = FILE.matcher(page).results().toList();
        Template.EMPTY.create(folder);
        for (MatchResult file : files) {
            Files.writeString(folder.resolve(file.group(1)), file.group(2));
        }
        SourceProject project = ProjectCheck.load(folder);

        assertThat(files).hasSameSizeAs(DocsTest.examples("cookbook/" + recipe, "json"));
        assertThat(Files.readString(FOLDER.resolve("README.md"))).contains("(" + recipe + ")");
        assertThat(ProjectCheck.problems(project)).isEmpty();
        assertThat(project.files(ScenarioSchema.KIND))
                .isNotEmpty()
                .flatMap(scenario -> ScenarioRun.of(scenario, project, done -> true)
                        .orElseThrow()
                        .failures())
                .map(failure -> failure.describe())
                .isEmpty();
    }
}
