package dev.deadwood.tools.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deadwood.tools.analysis.check.ProjectCheck;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.jgit.api.Git;
import org.eclipse.jgit.api.errors.GitAPIException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** On a game of dice, whose true odds are known: a player wins as often as its skill says, after thinking for half a second. */
class BalanceCommandsTest {
    @TempDir
    Path home;

    private Path project;

    @BeforeEach
    void copyTheProject() throws IOException {
        project = Files.createDirectory(home.resolve("dice"));
        try (Stream<Path> files = Files.list(Path.of("src/test/resources/dice"))) {
            for (Path file : files.toList()) {
                Files.copy(file, project.resolve(file.getFileName()));
            }
        }
    }

    @Test
    void aSweepHasARowForEachCombinationAndMeasureAndChangesNothing() throws IOException {
        String before = Files.readString(project.resolve("player.creature.json"));

        List<String> rows =
                sweep("--vary", "player.skill=0..1:0.5", "--vary", "player.tree:think/seconds=0.25,2", "--seeds", 400);

        assertThat(rows.get(0))
                .isEqualTo(
                        "player.skill,player.tree:think/seconds,measure,runs,reached,mean,p10,median,p90,ci95_low,ci95_high");
        assertThat(rows).hasSize(13).contains("0,0.25,time,400,400,0.3,0.3,0.3,0.3,0.3,0.3", "1,2,time,400,0,,,,,,");
        assertThat(rows.get(1)).startsWith("0,0.25,win,400,400,0,");
        assertThat(Double.parseDouble(rows.get(5).split(",", -1)[5])).isCloseTo(0.5, within(0.06));
        assertThat(rows.get(7).replace("0.5,2,", "0.5,0.25,"))
                .as("the same seeds")
                .isEqualTo(rows.get(5));
        assertThat(rows.get(9)).startsWith("1,0.25,win,400,400,1,");
        assertThat(project.resolve("player.creature.json")).hasContent(before);
    }

    @Test
    void threadsAndShardsChangeNoNumber() throws IOException {
        List<String> whole = sweep("--vary", "bonus=0..0.4:0.1", "--threads", 1);
        List<String> joined = new ArrayList<>(whole.subList(0, 1));
        for (int shard = 1; shard <= 7; shard++) {
            List<String> part = sweep("--vary", "bonus=0..0.4:0.1", "--shard", shard + "/7");
            joined.addAll(part.subList(1, part.size()));
        }

        assertThat(sweep("--vary", "bonus=0..0.4:0.1", "--threads", 7)).isEqualTo(whole);
        assertThat(joined).hasSize(11).isEqualTo(whole);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        player.skil=1               | Did you mean `skill`?
        playr.skill=1               | no creature named `playr`
        bonuss=1                    | Did you mean `bonus`?
        player.tree:thinks/seconds=1 | Did you mean `think`?
        player.creature:brain=1     | is not a number
        bonus=6..2                  | must rise
        bonus=1..2:0                | must rise
        bonus=two                   | no number or range
        bonus                       | WHAT=VALUES
        bonus=1..1000000000000      | That is 20000000000000 runs
        """)
    void aSweepThatMakesNoSenseIsRefused(String vary, String message) {
        Terminal result = Terminal.run("sweep", project, "--scenario", "game", "--vary", vary);

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains(message);
    }

    @Test
    void aValueThatBreaksTheProjectIsNamed() {
        Terminal result =
                Terminal.run("sweep", project, "--scenario", "game", "--vary", "player.tree:think/seconds=-1");

        assertThat(result.status()).isOne();
        assertThat(result.err()).contains("player.tree.json", "With player.tree:think/seconds = -1");
    }

    @Test
    void leastGreatestAndMeanAreOverTheTicks() throws IOException {
        measure("""
            {"name": "a", "least": "time()"}, {"name": "b", "greatest": "time()"}, {"name": "c", "mean": "time()"}""");

        assertThat(sweep()).extracting(row -> row.split(",", -1)[3]).containsExactly("mean", "0", "1", "0.5");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        "atEnd": "p.roll < p.skill", "expect": [{"min": 0.2, "max": 0.8}]         | 0 | 1 passed
        "atEnd": "p.roll < p.skill", "expect": [{"min": 0.95}]                    | 1 | must be at least 0.95
        "atEnd": "p.roll", "expect": [{"statistic": "p90", "max": 0.1}]           | 1 | `p90` is
        "timeUntil": "p.roll < 0.5", "expect": [{"max": 1}]                       | 1 | runs never reached a value
        "timeUntil": "p.roll < 0.5", "expect": [{"statistic": "reached", "min": 0.2}] | 0 | never reached in
        "atEnd": "p.done", "expect": [{"min": 60}]                                | 1 | For 60%, write 0.6.
        "atEnd": "p.done", "least": "p.roll"                                      | 1 | exactly one of
        "atEnd": "p"                                                              | 1 | a number or a condition
        """)
    void aTestBoundsAStatistic(String fields, int status, String message) throws IOException {
        measure("{\"name\": \"m\", " + fields + "}");

        Terminal result = Terminal.run("test", project);

        assertThat(result.out() + result.err()).contains(message);
        assertThat(result.status()).isEqualTo(status);
    }

    @Test
    void findGivesTheTrueValueAndAppliesIt() {
        Terminal result = find("player.skill=0..1", "60%", "--seeds", 2000, "--apply");

        assertThat(result.status()).isZero();
        assertThat(result.out()).contains("on 2000 fresh seeds");
        assertThat(ProjectCheck.load(project)
                        .file("player.creature.json")
                        .orElseThrow()
                        .json()
                        .object("attributes")
                        .number("skill", 0))
                .isCloseTo(0.6, within(0.03));
    }

    @Test
    void findSaysWhenNoValueDoes() {
        assertThat(find("player.skill=0..0.2", "60%").out()).contains("None of the values tried gives 60%");
        assertThat(find("player.skill=0..1:1", "60%").out()).contains("jumps from 0% at 0 to 100% at 1");
        assertThat(find("player.skill=0..1:1", "60%", "--apply").status()).isOne();
        assertThat(find("player.skill=0..1", "60").err()).contains("0.6 or 60%");
    }

    @Test
    void compareTellsAChangeSinceAGitRevisionFromNone() throws IOException, GitAPIException {
        try (Git git = Git.init().setDirectory(home.toFile()).call()) {
            git.add().addFilepattern(".").call();
            git.commit().setMessage("Start").setSign(false).call();
        }
        edit("player.creature.json", "0.5", "0.8");

        List<String> lines = Terminal.run("compare", project).out().lines().toList();

        assertThat(lines).hasSize(4);
        assertThat(lines.get(2)).startsWith("| **game** | **win** |").endsWith("| **200** | **higher** |");
        assertThat(lines.get(3)).isEqualTo("| game | time | 0.55 | 0.55 |  |  | 200 | identical |");
        assertThat(Terminal.run("compare", project, "--against", "nothing").err())
                .contains("no revision named `nothing`");
    }

    @Test
    void compareCallsOtherLuckNoiseAndKeepsNamesAsText() throws IOException {
        edit("player.tree.json", "\"throw\"", "\"toss\"");
        edit("game.scenario.json", "\"win\"", "\"<b>|@all\"");

        assertThat(Terminal.run("compare", project, "--against", "src/test/resources/dice", "--seeds", 2000)
                        .out())
                .contains("| \\<b\\>\\|@&#8203;all |", "| could be noise |");
    }

    @Test
    void aTableGoesOutAndComesBack() throws IOException {
        Path csv = home.resolve("table.csv");
        Terminal.run("table", project, "--csv", csv);
        assertThat(csv).hasContent("creature,maxHealth,skill\nnovice,20,'=0.1 + bonus\nplayer,20,0.5\n");
        assertThat(Terminal.run("table", project, "--apply", csv).out()).contains("0 cells changed");

        Files.writeString(csv, "creature,maxHealth,skill\nplayer,30,x\n");
        assertThat(Terminal.run("table", project, "--apply", csv).err()).contains("Cell C2");
        assertThat(project.resolve("player.creature.json")).content().doesNotContain("30");

        Files.writeString(csv, "creature,maxHealth\nplayer,30\n");
        assertThat(Terminal.run("table", project, "--apply", csv).out()).contains("player, maxHealth: 20 → 30");
        assertThat(Terminal.run("table", project).out()).contains("novice,30,");
    }

    @Test
    void runTakesSettings() {
        Path village = Terminal.ROOT.resolve("samples/village");

        assertThat(Terminal.run("run", village, "--seconds", 1, "--set", "hour=12")
                        .out())
                .contains("hash")
                .isNotEqualTo(Terminal.run("run", village, "--seconds", 1).out());
    }

    private List<String> sweep(Object... options) throws IOException {
        Path csv = home.resolve("sweep.csv");
        Terminal result = Terminal.run(
                Stream.concat(Stream.of("sweep", project, "--scenario", "game", "--csv", csv), Stream.of(options))
                        .toArray());
        assertThat(result.status()).as(result.err()).isZero();
        return Files.readAllLines(csv);
    }

    private Terminal find(String vary, String target, Object... options) {
        return Terminal.run(Stream.concat(
                        Stream.of(
                                "find",
                                project,
                                "--scenario",
                                "game",
                                "--measure",
                                "win",
                                "--vary",
                                vary,
                                "--target",
                                target),
                        Stream.of(options))
                .toArray());
    }

    private void measure(String measures) throws IOException {
        Path file = project.resolve("game.scenario.json");
        String text = Files.readString(file);
        Files.writeString(file, text.substring(0, text.indexOf("\"measure\"")) + "\"measure\": [" + measures + "]}");
    }

    private void edit(String name, String from, String to) throws IOException {
        Files.writeString(
                project.resolve(name), Files.readString(project.resolve(name)).replace(from, to));
    }
}
