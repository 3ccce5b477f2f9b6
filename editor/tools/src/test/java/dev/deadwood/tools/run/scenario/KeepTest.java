package dev.deadwood.tools.run.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.internal.compile.declaration.BuiltInTrees;
import dev.deadwood.core.internal.compile.node.Subtree;
import dev.deadwood.core.internal.creatures.config.CreatureConfig;
import dev.deadwood.core.internal.format.tree.Tree;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.tools.Samples;
import dev.deadwood.tools.analysis.check.ProjectCheck;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The Keep sample's trees stay small, and the game can be won but not by rushing. */
class KeepTest {
    private static final SourceProject KEEP = Samples.load("keep");

    @ParameterizedTest
    @CsvSource({"archer, 15", "guard, 20", "boss, 25"})
    void aMonstersWholeBehaviourIsOneSmallTree(String name, int most) {
        Tree tree = new Tree(KEEP.find(FileFormat.TREE, name).orElseThrow().json());
        CreatureConfig creature = KEEP.creature(name).orElseThrow();

        assertThat(tree.nodes()).hasSizeLessThanOrEqualTo(most);
        assertThat(tree.nodes())
                .flatMap(node -> Subtree.treeOf(node).stream().toList())
                .isSubsetOf(BuiltInTrees.NAMES);
        assertThat(creature.brain()).isEqualTo(name);
        assertThat(creature.reactions()).isEmpty();
        assertThat(creature.eventReactions()).isEmpty();
    }

    @Test
    void itHasNoWarningsIsCanonicalAndReadsNoCoordinates() {
        assertThat(ProjectCheck.problems(KEEP)).isEmpty();
        assertThat(KEEP.files()).allSatisfy(file -> {
            assertThat(file.source().bytes()).as(file.path()).isEqualTo(file.canonicalBytes());
            assertThat(file.json().toString()).doesNotContainPattern("[\\w)]\\.[xyz]\\b");
        });
    }

    @Test
    void aPatientPlayerReachesTheHallUnnoticedAndCanWin() {
        assertCanWin(player -> {
            player.waitFor("captain", 14.5, 23);
            sneakToTheShrine(player)
                    .waitFor("gardener", 44.5, 10)
                    .sneakTo(49.5, 14.4)
                    .sneakTo(34.5, 13.5)
                    .sneakTo(34.5, 12);
            player.waitFor("doorkeeper", 36, 8).waitFor("doorkeeper", 38, 8).sneakTo(33, 8.5);
            assertThat(player.timesNoticed()).isZero();
        });
    }

    @Test
    void aPlayerWhoDodgesCanFightAllTheWay() {
        assertCanWin(KeepTest::fightAlongTheRoad);
    }

    @Test
    void aPlayerWhoDoesNotDodgeDies() {
        KeepPlayer player = new KeepPlayer(KEEP, 0, false);
        fightAlongTheRoad(player);

        assertThat(player.takeTheCrown().hero.isAlive()).isFalse();
    }

    @Test
    void sneakingInTheLightOrIntoThePatrolIsNoticed() {
        KeepPlayer onTheRoad = new KeepPlayer(KEEP, 0, true).sneakTo(4, 24).sneakTo(20, 21.5);
        KeepPlayer badlyTimed = new KeepPlayer(KEEP, 0, true)
                .waitFor("captain", 31.5, 26.5)
                .sneakTo(12, 30.5)
                .sneakTo(35, 30.5);

        assertThat(List.of(onTheRoad, badlyTimed)).allMatch(player -> player.timesNoticed() > 0);
    }

    /** It wins with one of a few seeds, and loses at least half of its health on the way. */
    private static void assertCanWin(Consumer<KeepPlayer> reachTheHall) {
        KeepPlayer winner = IntStream.range(0, 8)
                .mapToObj(seed -> new KeepPlayer(KEEP, seed, true))
                .filter(player -> {
                    reachTheHall.accept(player);
                    return player.takeTheCrown().hasWon();
                })
                .findFirst()
                .orElseThrow();

        assertThat(winner.damageTaken).isGreaterThan(30);
        assertThat(winner.events).noneMatch(LifeEvent::isTrouble);
    }

    /** Through the gap in the wall, the stables and the dark side of the archers' yard. */
    private static KeepPlayer sneakToTheShrine(KeepPlayer player) {
        return player.sneakTo(12, 30.5)
                .sneakTo(35, 30.5)
                .waitFor("warden", 49.5, 25)
                .sneakTo(38, 32.3)
                .sneakTo(50.5, 32.3)
                .sneakTo(50.5, 17)
                .sneakTo(49.5, 16.5);
    }

    private static void fightAlongTheRoad(KeepPlayer player) {
        player.fightTo(9, 24)
                .fightTo(20, 21.5)
                .fightTo(36, 24)
                .fightTo(43, 22)
                .fightTo(43, 9)
                .fightTo(33, 8);
    }
}
