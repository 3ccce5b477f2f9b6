package dev.deadwood.tools.analysis.check;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.compile.declaration.NameKind;
import dev.deadwood.core.internal.creatures.config.CreatureSchema;
import dev.deadwood.core.internal.creatures.config.Inheritance;
import dev.deadwood.core.internal.creatures.config.SenseSchema;
import dev.deadwood.core.internal.creatures.verb.FindContact;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.problem.Hints;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.format.problem.UnknownName;
import dev.deadwood.core.internal.format.tree.TreeNode;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.analysis.names.NameLookup;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Warns of factions and immunities that name nothing, and of a brain that asks senses which its creature lacks. */
final class SenseWarnings {
    private static final Pattern READS_ENEMY = Pattern.compile("\\bself\\.enemy\\b");

    private SenseWarnings() {}

    static void check(SourceFile file, SourceProject project, NameLookup known, Problems problems) {
        if (file.source() == null) {
            return;
        }
        Cursor root = file.source().root(problems);
        if (file.kind().equals(FileFormat.EFFECT)) {
            checkNames(root.at("immuneTags"), known, NameKind.TAG);
        } else if (file.kind().equals(FileFormat.CREATURE)) {
            checkNames(CreatureSchema.FRIENDLY_TO.in(root), known, NameKind.FACTION);
            checkNames(CreatureSchema.NEUTRAL_TO.in(root), known, NameKind.FACTION);
            checkSenses(project, file.name(), root);
        }
    }

    private static void checkNames(Cursor list, NameLookup lookup, NameKind kind) {
        for (Cursor name : list.items()) {
            Set<String> known = lookup.names(kind);
            if (name.value() instanceof Json.Str && !known.contains(name.text())) {
                List<String> others = known.stream()
                        .filter(other -> !other.isEmpty())
                        .sorted()
                        .toList();
                name.warning(
                        say("Nothing here is named `{0}`.", new UnknownName(name.text())),
                        Hints.choose(name.text(), others, say("Check its spelling.")));
            }
        }
    }

    private static void checkSenses(SourceProject project, String name, Cursor root) {
        Inheritance creature = Inheritance.of(name, project.library(), new Problems());
        boolean perceives = Stream.of(SenseSchema.SIGHT_RANGE, SenseSchema.HEARING_RANGE)
                .anyMatch(range -> !Json.of(0)
                        .equals(creature.field(range, CreatureSchema.SENSES.name())
                                .value()));
        boolean isOwnName = project.library()
                        .vocabulary()
                        .projectNames()
                        .variables()
                        .containsKey("enemy")
                || project.library().vocabulary().projectNames().attributes().contains("enemy")
                || !requireNonNull(project.library().vocabulary().properties().get("enemy"))
                        .isBuiltIn();
        boolean asks = project.library().tree(creature.at("brain").text()).stream()
                .flatMap(brain -> brain.nodes().stream())
                .anyMatch(node -> FindContact.TYPE.matches(node) || (!isOwnName && readsEnemy(node)));
        if (asks && !perceives) {
            root.at("brain")
                    .warning(
                            say("Its brain asks what it has noticed, but it has no senses."),
                            say("Give it a sightRange or a hearingRange, under Senses."));
        }
    }

    private static boolean readsEnemy(TreeNode node) {
        return Stream.of(
                        node.args().members().values().stream(),
                        Stream.of(node.json().get("when"), node.json().get("while")))
                .flatMap(values -> values)
                .anyMatch(value -> value instanceof Json.Str text
                        && READS_ENEMY.matcher(text.value()).find());
    }
}
