package dev.deadwood.core.internal.creatures.config;

import static dev.deadwood.core.internal.android.Backports.toList;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.creature.Creature;
import dev.deadwood.core.internal.compile.declaration.Library;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.problem.Hints;
import dev.deadwood.core.internal.format.problem.UnknownName;
import dev.deadwood.core.internal.format.schema.Literals;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.tree.Tree;
import dev.deadwood.core.internal.row.Row;
import dev.deadwood.core.internal.row.RowCompiler;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A kind of creature, with all that it inherits: the parts that are plain data.
 *
 * @param kinds its own name, then those of the creatures that it extends
 * @param id what the game calls it
 * @param brain the name of the tree that it runs, if any
 * @param reactions the name of each one's tree
 * @param eventReactions the name of the tree for each event
 * @param squad the one that it starts in; empty for none
 * @param death the name of its death config; empty for the default one
 * @param killCredit for how many seconds an attacker is credited with a death that has no attacker of its own
 */
public record CreatureConfig(
        List<String> kinds,
        String id,
        Set<String> tags,
        @Nullable String brain,
        Map<Trigger, String> reactions,
        Map<String, String> eventReactions,
        Faction faction,
        String squad,
        double squadRank,
        String death,
        double killCredit,
        Map<String, String> sounds,
        Look look)
        implements Creature {
    public static final String MAX_HEALTH = "maxHealth";

    /** The attribute that the editor offers as a creature's speed. The engine gives it no meaning. */
    public static final String SPEED = "speed";

    /** The tag of the creatures that spawn rules and loot tables take for players. */
    public static final String PLAYER = "player";

    /** Reads a creature whatever its problems. */
    public static CreatureConfig of(Inheritance inheritance) {
        return of(withIdentity(RowCompiler.PLAIN.read(CreatureSchema.ROW, inheritance.files()), inheritance));
    }

    public static CreatureConfig of(Row row) {
        Map<Trigger, String> reactions = new TreeMap<>();
        for (Trigger trigger : Trigger.values()) {
            String tree = row.row(CreatureSchema.REACTIONS).text(trigger.field());
            if (!tree.isEmpty()) {
                reactions.put(trigger, tree);
            }
        }
        Map<String, String> eventReactions = new TreeMap<>();
        row.rows(CreatureSchema.ON_EVENT).forEach(each -> eventReactions.put(each.name(), (String) each.value()));
        Row look = row.row(CreatureSchema.LOOK);
        return new CreatureConfig(
                row.texts(CreatureSchema.KINDS),
                row.text(CreatureSchema.ID),
                Set.copyOf(row.texts(CreatureSchema.TAGS)),
                row.text(CreatureSchema.BRAIN).isEmpty() ? null : row.text(CreatureSchema.BRAIN),
                Collections.unmodifiableMap(reactions),
                Collections.unmodifiableMap(eventReactions),
                new Faction(
                        row.text(CreatureSchema.FACTION),
                        Set.copyOf(row.texts(CreatureSchema.FRIENDLY_TO)),
                        Set.copyOf(row.texts(CreatureSchema.NEUTRAL_TO))),
                row.text(CreatureSchema.SQUAD),
                row.number(CreatureSchema.SQUAD_RANK),
                row.text(CreatureSchema.DEATH),
                row.number(CreatureSchema.KILL_CREDIT),
                Map.copyOf(row.rows(CreatureSchema.SOUNDS).stream()
                        .collect(Collectors.toMap(Row::name, sound -> (String) sound.value()))),
                new Look(
                        look.text(CreatureSchema.FIGURE),
                        look.text(CreatureSchema.SKIN),
                        look.text(CreatureSchema.CLOTHES)));
    }

    /** Sets the columns that are not simply the nearest that is written: an id is not inherited, tags add up, and they settle the usual faction. */
    static Row withIdentity(Row row, Inheritance inheritance) {
        Cursor id = CreatureSchema.ID.in(inheritance.files().get(0));
        List<String> tags = inheritance.files().stream()
                .flatMap(file -> file.object().texts(CreatureSchema.TAGS.name()).stream())
                .distinct()
                .sorted()
                .collect(toList());
        String usualFaction = tags.contains(PLAYER) ? Faction.PLAYERS : Faction.MONSTERS;
        return row.with(CreatureSchema.KINDS, inheritance.names())
                .with(
                        CreatureSchema.ID,
                        id.isPresent() ? id.text() : inheritance.names().get(0))
                .with(CreatureSchema.TAGS, tags)
                .with(
                        CreatureSchema.FACTION,
                        row.text(CreatureSchema.FACTION).isEmpty() ? usualFaction : row.text(CreatureSchema.FACTION));
    }

    /** Reads values for the parameters of the tree {@code brain}, reporting those that do not fit it. */
    public static Map<String, Object> readParameters(List<Cursor> given, @Nullable String brain, Library library) {
        Optional<Tree> tree = Optional.ofNullable(brain).flatMap(library::tree);
        if (brain != null && tree.isEmpty()) {
            return Map.of();
        }
        Shape.Group declared = new Shape.Group(tree.map(library::parametersOf).orElse(List.of()));
        Map<String, Object> values = new HashMap<>();
        for (Cursor at : given) {
            declared.field(at.key())
                    .ifPresentOrElse(
                            field -> Literals.read(at, (Shape.Value) field.shape())
                                    .ifPresent(value -> values.put(at.key(), value)),
                            () -> at.error(
                                    say("The brain has no parameter `{0}`.", new UnknownName(at.key())),
                                    Hints.choose(
                                            at.key(),
                                            declared.leading(),
                                            say("Mark that key as a parameter in the tree's blackboard."))));
        }
        return Map.copyOf(values);
    }

    @Override
    public String name() {
        return kinds.get(0);
    }

    /** The trees that it runs at the top: its brain and its reactions. */
    public List<String> trees() {
        return Stream.of(
                        Optional.ofNullable(brain).stream(),
                        reactions.values().stream(),
                        eventReactions.values().stream())
                .flatMap(names -> names)
                .collect(toList());
    }
}
