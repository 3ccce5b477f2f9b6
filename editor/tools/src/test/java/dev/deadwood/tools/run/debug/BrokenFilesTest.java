package dev.deadwood.tools.run.debug;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.tools.Samples;
import dev.deadwood.tools.analysis.check.ProjectCheck;
import dev.deadwood.tools.analysis.check.Workaround;
import dev.deadwood.tools.model.workingcopy.ProjectPaths;
import dev.deadwood.tools.run.scenario.ScenarioSchema;
import dev.deadwood.world.plan.WorldSchema;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One broken file stops only what needs it. */
class BrokenFilesTest {
    private static final String WORLD = "field.world.json";
    private static final String WOLF_BRAIN = "wolf.tree.json";
    private static final String SHEEP_BRAIN = "sheep.tree.json";
    private static final String IDLE = "{'root': {'id': 'a', 'type': 'idle'}}";
    private static final String WALK = "{'root': {'id': 'a', 'type': 'moveTo', 'args': {'to': [20, 20], 'speed': 2}}}";
    private static final String WRONG = "{'root': {'id': 'a', 'type': 'noSuchNode'}}";
    private static final SourceProject GOOD = SourceProject.of(
            List.of(
                    file("deadwood.json", "{}"),
                    file(WOLF_BRAIN, IDLE),
                    file(SHEEP_BRAIN, IDLE),
                    file("wolf.creature.json", "{'brain': 'wolf'}"),
                    file("cub.creature.json", "{'extends': 'wolf'}"),
                    file("sheep.creature.json", "{'brain': 'sheep'}"),
                    file("pack.spawn.json", "{'creature': 'cub', 'delay': 100}"),
                    file(
                            WORLD,
                            "{'creatures': [{'creature': 'cub', 'at': [2, 2]}, {'creature': 'sheep', 'at': [9, 9]}], 'spawners': [{'rule': 'pack'}]}")));

    private final Debugger debugger = new Debugger(Debugger.BUDGET);

    @ParameterizedTest
    @ValueSource(strings = {WRONG, "<<<<<<< HEAD"})
    void aBrokenBrainLeavesOutThoseWhoNeedItUntilItIsFixed(String broken) {
        show(GOOD.with(file(WOLF_BRAIN, broken)));
        assertThat(creatures()).containsExactly("sheep");
        assertThat(debugger.workarounds())
                .allMatch(done -> done.cause().place().file().equals(WOLF_BRAIN))
                .filteredOn(done -> done.kind() == Workaround.Kind.FILE_LEFT_OUT)
                .map(Workaround::path)
                .containsExactlyInAnyOrder(WOLF_BRAIN, "wolf.creature.json", "cub.creature.json", "pack.spawn.json");
        assertThatThrownBy(debugger::asScenario).hasMessageContaining("Fix the errors first");
        show(GOOD);
        assertThat(creatures()).containsExactly("cub", "sheep");
        assertThat(debugger.workarounds()).isEmpty();
    }

    @Test
    void editsToTheRestReachTheRunWhileSomethingIsLeftOut() {
        SourceProject broken = GOOD.with(file(WOLF_BRAIN, WRONG));
        show(broken);
        debugger.play(10, () -> true);
        show(broken.with(file(SHEEP_BRAIN, WALK)));
        debugger.play(10, () -> true);
        assertThat(debugger.debugFrame().ticks()).isEqualTo(20);
        assertThat(debugger.debugFrame().bodies().get(0).walked()).isPositive();
    }

    @Test
    void aFileThatAnEditBreaksRunsAsItWasWhileOtherEditsGoIn() {
        show(GOOD);
        debugger.play(10, () -> true);
        SourceProject broken = GOOD.with(file(WOLF_BRAIN, WRONG));
        show(broken);
        show(broken.with(file(SHEEP_BRAIN, WALK)));
        debugger.play(10, () -> true);
        assertThat(debugger.debugFrame().ticks()).isEqualTo(20);
        assertThat(creatures()).containsExactly("cub", "sheep");
        assertThat(debugger.debugFrame().bodies().get(1).walked()).isPositive();
        assertThat(debugger.workarounds())
                .extracting(Workaround::kind, Workaround::path)
                .containsExactly(tuple(Workaround.Kind.OLD_VERSION, WOLF_BRAIN));
    }

    @Test
    void givingACreatureAHalfMadeBrainKeepsItsOldOne() {
        SourceProject drafted = GOOD.with(file("draft.tree.json", WRONG));
        show(drafted);
        assertThat(debugger.workarounds()).isEmpty();
        debugger.play(10, () -> true);
        show(drafted.with(file("sheep.creature.json", "{'brain': 'draft'}")));
        assertThat(creatures()).containsExactly("cub", "sheep");
        assertThat(debugger.debugFrame().ticks()).isEqualTo(10);
        assertThat(debugger.debugFrame().errors())
                .isNotEmpty()
                .allMatch(error -> error.place().file().equals("draft.tree.json"));
    }

    @Test
    void aWrongEntryOfTheWorldOrTheSettingsIsLeftOutAlone() {
        show(GOOD.with(file("deadwood.json", "{'constants': {'pace': 2}, 'formulas': {'wrong': '1 +'}}"))
                .with(file(SHEEP_BRAIN, WALK.replace("'speed': 2", "'speed': '=pace'")))
                .with(file(
                        WORLD,
                        "{'creatures': [{'creature': 'ghost', 'at': [2, 2]}, {'creature': 'sheep', 'at': [9, 9]}]}")));
        assertThat(creatures()).containsExactly("sheep");
        assertThat(debugger.workarounds()).map(Workaround::name).containsExactlyInAnyOrder("ghost", "wrong");
    }

    @Test
    void aWorldThatCannotBeReadSaysWhy() {
        show(GOOD.with(file(WORLD, "{")));
        assertThat(debugger.debugFrame().scene()).isNull();
        assertThat(debugger.debugFrame().errors())
                .isNotEmpty()
                .allMatch(error -> error.place().file().equals(WORLD));
    }

    private void show(SourceProject project) {
        debugger.show(project, WORLD, 0);
    }

    private List<String> creatures() {
        return debugger.debugFrame().bodies().stream()
                .map(body -> body.creature().name())
                .toList();
    }

    private static SourceFile file(String path, String json) {
        return SourceFile.read(
                path,
                FileFormat.find(path, ProjectCheck.KINDS).orElseThrow(),
                json.replace('\'', '"').getBytes(StandardCharsets.UTF_8));
    }

    @Test
    void aSharedTreeIsNotBlamedForACreatureThatHasLostItsParent() {
        show(GOOD.with(file(SHEEP_BRAIN, "{'root': {'id': 'a', 'type': 'idle', 'when': '!tired'}}"))
                .with(file("sheep.creature.json", "{'brain': 'sheep', 'variables': {'tired': {'type': 'bool'}}}"))
                .with(file("wolf.creature.json", "{'variables': {'tired': {'type': 'bool'}"))
                .with(file(
                        "cub.creature.json",
                        "{'extends': 'wolf', 'brain': 'sheep', 'variables': {'tired': {'default': true}}}")));
        assertThat(creatures()).containsExactly("sheep");
        assertThat(debugger.workarounds())
                .allMatch(done -> done.cause().place().file().equals("wolf.creature.json"));
    }

    @Test
    void theVillageRunsWithAFileOfAnyFolderUnreadableAndBlamesThatFile() {
        SourceProject village = Samples.load("village");
        List<SourceFile> oneOfEachFolder = List.copyOf(village.files().stream()
                .filter(file ->
                        !file.kind().equals(ScenarioSchema.KIND) && !file.kind().equals(WorldSchema.KIND))
                .collect(Collectors.toMap(
                        file -> ProjectPaths.parent(file.path()), file -> file, (first, second) -> first, TreeMap::new))
                .values());
        for (SourceFile file : oneOfEachFolder) {
            Debugger fresh = new Debugger(Debugger.BUDGET);
            fresh.show(village.with(file(file.path(), "<<<<<<< HEAD\n" + file.json())), "worlds/village.world.json", 0);
            assertThat(fresh.debugFrame().scene()).as(file.path()).isNotNull();
            assertThat(fresh.workarounds())
                    .as(file.path())
                    .allMatch(done -> done.cause().place().file().equals(file.path()));
        }
    }

    @Test
    void aFileThatRunsInItsLastGoodVersionCanBeMoved() {
        show(GOOD);
        debugger.play(10, () -> true);
        show(GOOD.with(file(WOLF_BRAIN, WRONG)));
        show(GOOD.without(WOLF_BRAIN).with(file("trees/" + WOLF_BRAIN, WRONG)).with(file(SHEEP_BRAIN, WALK)));
        debugger.play(10, () -> true);

        assertThat(debugger.workarounds())
                .extracting(Workaround::kind, Workaround::path)
                .containsExactly(tuple(Workaround.Kind.OLD_VERSION, "trees/" + WOLF_BRAIN));
        assertThat(debugger.debugFrame().bodies().get(1).walked()).isPositive();
    }

    @Test
    void anEntryThatIsLeftOutIsStillNamedWhenMoreBreaks() {
        String placed = "'creatures': [{'creature': 'ghost', 'at': [2, 2]}, {'creature': 'sheep', 'at': [9, 9]}]";
        SourceProject haunted = GOOD.with(file(WORLD, "{" + placed + "}"));
        show(haunted);

        show(haunted.without("sheep.creature.json"));
        assertThat(debugger.workarounds())
                .extracting(Workaround::kind, Workaround::name)
                .containsExactlyInAnyOrder(
                        tuple(Workaround.Kind.OLD_VERSION, "sheep"), tuple(Workaround.Kind.ENTRY_LEFT_OUT, "ghost"));

        show(haunted.with(file(WORLD, "{'hour': 'late', " + placed + "}")));
        assertThat(debugger.workarounds())
                .extracting(Workaround::kind, Workaround::name)
                .containsExactlyInAnyOrder(
                        tuple(Workaround.Kind.OLD_VERSION, "field"), tuple(Workaround.Kind.ENTRY_LEFT_OUT, "ghost"));
    }
}
