package dev.deadwood.core.internal.creatures.verb;

import static dev.deadwood.core.internal.compile.expression.FunctionType.property;

import dev.deadwood.core.internal.compile.declaration.Vocabulary;
import dev.deadwood.core.internal.compile.expression.FunctionType;
import dev.deadwood.core.internal.creatures.config.ItemSchema;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.run.FunctionCode;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/** What trees can name of creatures and items, wherever they stand. */
public final class LifeVocabulary {
    public static final Type.Choice DIFFICULTY = new Type.Choice("difficulty", List.of("easy", "normal", "hard"));

    /** The properties whose names an attribute or a variable may take, and then hides. They are ordinary words that projects use. */
    public static final Set<String> HIDEABLE_PROPERTIES =
            Set.of("faction", "enemy", "suspect", "awareness", "squad", "stunned");

    private LifeVocabulary() {}

    /** Each system has a class of verbs. */
    public static Vocabulary addTo(Vocabulary vocabulary) {
        List<UnaryOperator<Vocabulary>> systems = List.of(
                CombatVerbs::addTo,
                SenseVerbs::addTo,
                Queries::addTo,
                own -> own.withNodes(List.of(StrikeTask.TYPE, Shoot.TYPE)),
                EffectVerbs::addTo,
                SquadVerbs::addTo,
                FireVerbs::addTo,
                DeathVerbs::addTo,
                BirthVerbs::addTo,
                StatsVerbs::addTo,
                RidingVerbs::addTo,
                ItemVerbs::addTo);
        Vocabulary all = vocabulary.withTypes(vocabulary.types().with(List.of(ItemSchema.SLOT_TYPE, DIFFICULTY)));
        for (UnaryOperator<Vocabulary> system : systems) {
            all = system.apply(all);
        }
        return all;
    }

    /** The property through which expressions read an attribute, given its index among the project's. */
    public static FunctionType attribute(String name, int index) {
        return property(
                name,
                Type.NUMBER,
                "An attribute, with its modifiers; 0 for a creature that lacks it.",
                FunctionCode.steady(CreatureProperties.attribute(index)));
    }

    /** The property through which expressions read a variable, given its index among the project's. */
    public static FunctionType variable(String name, Type type, int index) {
        return property(
                name,
                type,
                "A variable; blank for a creature that lacks it.",
                use -> CreatureProperties.variable(use, index));
    }
}
