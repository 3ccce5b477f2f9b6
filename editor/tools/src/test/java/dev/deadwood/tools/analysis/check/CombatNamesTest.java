package dev.deadwood.tools.analysis.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.json.JsonReader;
import dev.deadwood.tools.Samples;
import dev.deadwood.tools.model.reference.Mention;
import dev.deadwood.tools.model.reference.Mentions;
import dev.deadwood.tools.model.reference.Renames;
import dev.deadwood.tools.model.reference.Symbol;
import org.junit.jupiter.api.Test;

/** Effects, projectiles, factions and the events that have reactions are checked and renamed as other names are. */
class CombatNamesTest {
    private static final SourceProject PROJECT = Samples.inline(
            "g.nodes.json", "{`events`: [{`name`: `howl`}]}",
            "poison.effect.json", "{`immuneTags`: [`undead`]}",
            "dart.projectile.json", "{`effect`: `poison`}",
            "lich.creature.json",
                    "{`tags`: [`undead`], `faction`: `crypt`, `neutralTo`: [`players`], `onEvent`: {`howl`: `t`}, `brain`: `t`}",
            "t.tree.json",
                    "{`root`: {`id`: `r`, `type`: `shoot`, `when`: `!hasEffect(leaderOf(self), 'poison')`, `args`: {`projectile`: `dart`, `at`: [1, 1]}}}");

    private static String problemsAfter(String path, String from, String to) {
        SourceFile file = PROJECT.file(path).orElseThrow();
        Json edited = JsonReader.parse(file.json().toString().replace(from, to));
        return ProjectCheck.problems(PROJECT.with(SourceFile.of(path, file.kind(), (Json.Obj) edited)))
                .toString();
    }

    @Test
    void misspellingsAreFound() {
        assertThat(ProjectCheck.problems(PROJECT)).isEmpty();
        assertThat(problemsAfter("t.tree.json", "poison", "poisn")).contains("Did you mean `poison`");
        assertThat(problemsAfter("poison.effect.json", "undead", "undaed")).contains("Did you mean `undead`");
        assertThat(problemsAfter("lich.creature.json", "players", "player")).contains("Did you mean `players`");
        assertThat(problemsAfter("lich.creature.json", "howl", "hwl")).contains("is not an event");
        assertThat(problemsAfter("t.tree.json", "leaderOf(self)", "self.enemy")).contains("it has no senses");
    }

    @Test
    void aRenameReachesEveryMention() {
        SourceProject renamed = Renames.file(PROJECT, "poison.effect.json", "venom");

        assertThat(renamed.files()).noneMatch(file -> file.json().toString().contains("poison"));
        assertThat(ProjectCheck.problems(renamed)).isEmpty();
        assertThat(Mentions.of(Symbol.of(Symbol.Kind.EVENT, "howl"), PROJECT))
                .extracting(Mention::file)
                .containsExactly("lich.creature.json");
    }
}
