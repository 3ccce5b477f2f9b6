package dev.deadwood.world.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.deadwood.core.value.Point;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What a frame holds of squads and claims, and how sneaking is kept. */
class WorldFrameTest {
    @Test
    void aBodyKnowsItsTokensPlacesAndWhetherItLeads() {
        Stage stage = new Stage()
                .creature(
                        "wolf",
                        "`squad`: `pack`",
                        Stage.node(
                                "claim",
                                "`token`: `bite`",
                                Stage.node("claimPlace", "`at`: [2.2, 3.9]", Stage.node("idle", ""))))
                .place("wolf", 5, 5)
                .place("wolf", 8, 5)
                .run(0.5);
        assertThat(WorldFrame.of(stage.world).bodies())
                .extracting(Body::status)
                .extracting(BodyStatus::leads, BodyStatus::tokens, BodyStatus::places)
                .containsExactly(
                        tuple(true, List.of("bite"), List.of(new Point(2.5, 3.5))), tuple(false, List.of(), List.of()));
    }

    @Test
    void sneakingIsSavedAndRewound() {
        Stage stage = new Stage().place("hero", 5, 5).run(0);
        stage.world.sneak(stage.being(0), new Point(1, 0));
        stage.assertRewindsAndSaves(1);
        assertThat(stage.being(0).x()).isCloseTo(6.6, within(1e-6));
    }
}
