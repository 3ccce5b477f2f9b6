package dev.deadwood.tools.run.scenario;

import static dev.deadwood.core.internal.compile.expression.FunctionType.parameter;

import dev.deadwood.core.creature.Modifier;
import dev.deadwood.core.internal.compile.expression.FunctionType;
import dev.deadwood.core.internal.creatures.config.ItemSchema;
import dev.deadwood.core.internal.creatures.system.Contacts;
import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.run.Evaluator;
import dev.deadwood.core.internal.run.Expression;
import dev.deadwood.core.internal.run.FunctionCode;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.item.Gear;
import dev.deadwood.core.life.Contact;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.core.life.Prop;
import dev.deadwood.core.value.Entity;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** The functions that only a scenario's conditions have. */
public final class ScenarioFunctions {
    private static final FunctionType.Parameter ENTITY = parameter("entity", Type.ENTITY);
    private static final FunctionType.Parameter OTHER = parameter("other", Type.ENTITY);
    private static final FunctionType.Parameter KIND = parameter("kind", Type.TEXT);
    private static final FunctionType.Parameter NODE = parameter("node", Type.TEXT);
    private static final FunctionType.Parameter ITEM = parameter("item", Type.TEXT);
    private static final FunctionType.Parameter SLOT = parameter("slot", ItemSchema.SLOT_TYPE);
    private static final FunctionType.Parameter[] EVENT = {
        parameter(
                "event",
                new Type.Choice(
                        "event",
                        Stream.of(LifeEvent.Kind.values()).map(Object::toString).toList())),
        parameter("who", Type.TEXT),
        parameter("what", Type.TEXT)
    };

    public static final List<FunctionType> ALL = List.of(
            probe(
                    "count",
                    Type.NUMBER,
                    "How many creatures of a kind, or with a tag, are alive. Empty text counts all.",
                    (life, given) -> (double) living(life, given.get(0)).count(),
                    KIND),
            probe(
                    "newest",
                    Type.ENTITY,
                    "The newest living creature of that kind, or with that tag.",
                    (life, given) -> new Entity(living(life, given.get(0))
                            .mapToLong(SimulatedBeing::id)
                            .max()
                            .orElse(Entity.NONE_ID)),
                    KIND),
            probe(
                    "entity",
                    Type.ENTITY,
                    "The creature with this id.",
                    (life, given) -> new Entity((int) Math.max(Entity.NONE_ID, (Double) given.get(0))),
                    parameter("id", Type.NUMBER)),
            probe(
                    "lying",
                    Type.NUMBER,
                    "How many of an item lie on the ground.",
                    (life, given) -> life.props.all().stream()
                            .filter(prop ->
                                    prop.kind() == Prop.Kind.ITEM && prop.what().equals(given.get(0)))
                            .mapToDouble(Prop::amount)
                            .sum(),
                    ITEM),
            tally(
                    "events",
                    "How many matching events there have been. `who` is a label or a creature; `what` is the asset, item, cause or message, or the label or creature of the target or killer. Empty text fits any.",
                    EventCounts.Tally::count),
            tally("eventTotal", "The total damage or amount of the matching events.", EventCounts.Tally::amount),
            tally(
                    "lastEvent",
                    "The time of the latest matching event; -1 if there has been none.",
                    EventCounts.Tally::last),
            ofBeing(
                    "isRunning",
                    Type.BOOL,
                    "Whether a node with this id or label is running in its brain.",
                    (life, being, given) ->
                            being.agent().running().stream().anyMatch(node -> NodeTimes.isCalled(node, given.get(1))),
                    NODE),
            timing(
                    "starts",
                    "How often a node with this id or label has been entered without failing at once.",
                    (times, given) -> times.starts(((Entity) given.get(0)).id(), given.get(1))),
            timing(
                    "ranFor",
                    "The seconds that the node's last successful run took; -1 if it has had none.",
                    (times, given) -> times.lastRun(((Entity) given.get(0)).id(), given.get(1))),
            ofBeing(
                    "modifier",
                    Type.NUMBER,
                    "The amount of its modifiers of this name on an attribute.",
                    (life, being, given) -> life.condition.modifiersOf(being).stream()
                            .filter(each -> each.attribute().equals(given.get(1))
                                    && each.name().equals(given.get(2)))
                            .mapToDouble(Modifier::amount)
                            .sum(),
                    parameter("attribute", Type.TEXT),
                    parameter("name", Type.TEXT)),
            ofBeing(
                    "noticed",
                    Type.BOOL,
                    "Whether the entity's senses have noticed the other.",
                    (life, being, given) ->
                            contact(being, given).filter(Contact::noticed).isPresent(),
                    OTHER),
            ofBeing(
                    "awareness",
                    Type.NUMBER,
                    "The entity's awareness of the other, from 0 to 1.",
                    (life, being, given) ->
                            contact(being, given).map(Contact::awareness).orElse(0.0),
                    OTHER),
            ofBeing(
                    "striking",
                    Type.BOOL,
                    "Whether it is in a strike, from the wind-up to the end of the recovery.",
                    (life, being, given) ->
                            life.strikes.all().stream().anyMatch(strike -> strike.attacker() == being.id())),
            probe(
                    "flying",
                    Type.NUMBER,
                    "How many projectiles of this name are in flight. Empty text counts all.",
                    (life, given) -> (double) life.projectiles.all().stream()
                            .filter(each ->
                                    given.get(0).equals("") || each.kind().equals(given.get(0)))
                            .count(),
                    parameter("projectile", Type.TEXT)),
            probe(
                    "holding",
                    Type.NUMBER,
                    "How many claims there are on tokens of this name, in all squads.",
                    (life, given) -> (double) life.claims.all().stream()
                            .filter(claim -> claim.token().endsWith(": " + given.get(0)))
                            .count(),
                    parameter("token", Type.TEXT)),
            ofBeing(
                    "wear",
                    Type.NUMBER,
                    "How worn the item in a slot is.",
                    (life, being, given) -> gear(being, given).wear(),
                    SLOT),
            ofBeing(
                    "dropChance",
                    Type.NUMBER,
                    "The drop chance set on the item in a slot; -1 if it uses the loot table's.",
                    (life, being, given) -> gear(being, given).dropChance(),
                    SLOT),
            ofBeing(
                    "saved",
                    Type.TEXT,
                    "What it would save under a key, as JSON; empty if it would leave the key out.",
                    (life, being, given) ->
                            Objects.toString(life.condition.save(being).get((String) given.get(1)), ""),
                    parameter("key", Type.TEXT)),
            ofBeing(
                    "gameId",
                    Type.TEXT,
                    "The game's id for the entity's kind of creature.",
                    (life, being, given) -> being.creature().id()));

    private ScenarioFunctions() {}

    @FunctionalInterface
    private interface Reading {
        Object of(LifeSimulation life, SimulatedBeing being, List<Object> given);
    }

    private static FunctionType probe(
            String name,
            Type type,
            String help,
            BiFunction<LifeSimulation, List<Object>, Object> reading,
            FunctionType.Parameter... parameters) {
        return FunctionType.live(
                name,
                type,
                help,
                use -> {
                    LifeSimulation life = use.service(LifeSimulation.class);
                    return Evaluator.unboxing(type, frame -> reading.apply(life, given(use, frame)));
                },
                parameters);
    }

    private static FunctionType timing(String name, String help, BiFunction<NodeTimes, List<Object>, Double> reading) {
        return FunctionType.live(
                name,
                Type.NUMBER,
                help,
                use -> {
                    NodeTimes times = use.service(NodeTimes.class);
                    return (Evaluator.Num) frame -> reading.apply(times, given(use, frame));
                },
                ENTITY,
                NODE);
    }

    private static FunctionType ofBeing(
            String name, Type type, String help, Reading reading, FunctionType.Parameter... more) {
        return probe(
                name,
                type,
                help,
                (life, given) -> Optional.ofNullable(life.find(((Entity) given.get(0)).id()))
                        .map(being -> reading.of(life, being, given))
                        .orElse(type.blank()),
                Stream.concat(Stream.of(ENTITY), Stream.of(more)).toArray(FunctionType.Parameter[]::new));
    }

    private static FunctionType tally(String name, String help, ToDoubleFunction<EventCounts.Tally> part) {
        return FunctionType.live(
                name,
                Type.NUMBER,
                help,
                use -> {
                    EventCounts eventCounts = use.service(EventCounts.class);
                    return (Evaluator.Num) frame -> {
                        List<Object> given = given(use, frame);
                        return part.applyAsDouble(
                                eventCounts.of((String) given.get(0), (String) given.get(1), (String) given.get(2)));
                    };
                },
                EVENT);
    }

    private static List<Object> given(FunctionCode.Use use, RunState frame) {
        List<Object> values = new ArrayList<>();
        for (Expression argument : use.arguments()) {
            values.add(argument.evaluate(frame));
        }
        return values;
    }

    static Stream<SimulatedBeing> living(LifeSimulation life, Object kind) {
        return life.beings().stream()
                .filter(being -> being.isAlive()
                        && (kind.equals("")
                                || being.creature().name().equals(kind)
                                || being.creature().tags().contains(kind)));
    }

    private static Gear gear(SimulatedBeing being, List<Object> given) {
        return being.equipment().getOrDefault(ItemSchema.slotNamed((String) given.get(1)), Gear.of(""));
    }

    private static Optional<Contact> contact(SimulatedBeing being, List<Object> given) {
        return Optional.ofNullable(Contacts.find(being.contacts(), ((Entity) given.get(1)).id()));
    }
}
