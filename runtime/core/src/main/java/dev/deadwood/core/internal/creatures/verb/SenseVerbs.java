package dev.deadwood.core.internal.creatures.verb;

import static dev.deadwood.core.internal.compile.expression.FunctionType.live;
import static dev.deadwood.core.internal.compile.expression.FunctionType.parameter;
import static dev.deadwood.core.internal.compile.expression.FunctionType.property;
import static dev.deadwood.core.internal.format.schema.Field.optional;
import static dev.deadwood.core.internal.format.schema.Field.required;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.declaration.EventType;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.declaration.Outcomes;
import dev.deadwood.core.internal.compile.declaration.Vocabulary;
import dev.deadwood.core.internal.compile.expression.FunctionType;
import dev.deadwood.core.internal.creatures.config.Faction;
import dev.deadwood.core.internal.creatures.system.Contacts;
import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.creatures.system.PerceptionSystem;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.Delivery;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.program.Time;
import dev.deadwood.core.internal.run.Evaluator;
import dev.deadwood.core.internal.run.FunctionCode;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.life.Contact;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** What trees can name of senses and factions. */
final class SenseVerbs {
    static final String CATEGORY = "Senses";

    private static final FunctionType.Parameter OTHER = parameter("other", Type.ENTITY);
    private static final Shape.Value RANGE = SpaceVocabulary.METRES.between(0, 1000);

    static final NodeType MAKE_NOISE = NodeType.named("makeNoise", NodeKind.ACTION, CATEGORY)
            .title("Make a noise[ at {at}], heard within {range}")
            .icon("bullhorn-outline")
            .help(
                    "Makes a noise. Those who hear it and are not friends get the event heard, and enemies grow aware of this creature, at that place.")
            .argument(optional("range", RANGE, "How far it can be heard.").preset(10))
            .argument(optional("at", Shape.computed(Type.POINT), "Where it comes from. Another place makes a decoy.")
                    .preset("=self"))
            .argument(optional(
                            "awareness",
                            Shape.computed(Type.NUMBER).between(0, 1),
                            "How much it adds to an enemy's awareness. At 1 the creature is noticed at once.")
                    .preset(0.5))
            .outcomes(Outcomes.ONLY_SUCCESS)
            .withCode(DeferredAction.of(site -> {
                Evaluator.Num range = site.number("range");
                Evaluator.Pos at = site.argument("at").point();
                Evaluator.Num awareness = site.number("awareness");
                return (run, life, self) -> {
                    double metres = range.number(run);
                    Point place = at.point(run);
                    double more = awareness.number(run);
                    return () -> life.perception.makeNoise(self, place, metres, more);
                };
            }));

    static final NodeType ALERT = NodeType.named("alert", NodeKind.ACTION, CATEGORY)
            .title("Tell friends within {range} about {who}")
            .icon("account-voice")
            .help(
                    "Has the friends nearby notice a creature, at the place where this one last sensed it. Fails if it is not alive.")
            .argument(required("who", Shape.computed(Type.ENTITY), "Whom to tell them about.")
                    .preset("=self.enemy"))
            .argument(optional("range", RANGE, "How far the call carries.").preset(15))
            .alsoFoundAs(say("Call for help"))
            .withCode(DeferredAction.of(
                    site -> {
                        Evaluator.Num range = site.number("range");
                        return (run, life, who) -> {
                            SimulatedBeing self = life.find(run.self());
                            double metres = range.number(run);
                            return self != null && who.isAlive()
                                    ? () -> life.perception.alert(self, who, metres)
                                    : null;
                        };
                    },
                    site -> (run, life, who) -> who.isAlive() ? Reasons.missing(run.self()) : Reasons.dead(who.id())));

    private SenseVerbs() {}

    static Vocabulary addTo(Vocabulary vocabulary) {
        return vocabulary
                .withNodes(List.of(FindContact.TYPE, MAKE_NOISE, ALERT))
                .withEvents(List.of(
                        new EventType(
                                PerceptionSystem.NOTICED,
                                Type.ENTITY,
                                "The creature's senses have noticed another, which it carries."),
                        new EventType(
                                PerceptionSystem.LOST,
                                Type.ENTITY,
                                "The creature has forgotten one that it had noticed, or that one has died. It carries the other."),
                        new EventType(
                                PerceptionSystem.HEARD,
                                Type.POINT,
                                "The creature heard a noise that was not a friend's. It carries the place.",
                                Delivery.LATEST)))
                .withProperties(List.of(
                        property(
                                "faction",
                                Type.TEXT,
                                "The name of its faction.",
                                CreatureProperties.text(
                                        being -> being.creature().faction().name())),
                        property(
                                "enemy",
                                Type.ENTITY,
                                "The creature that its senses have noticed, or none. Of several, it is the nearest in view.",
                                CreatureProperties.entity(being -> idOf(Contacts.foremost(being, true)))),
                        property(
                                "suspect",
                                Type.ENTITY,
                                "The creature that it is most aware of but has not yet noticed, or none.",
                                CreatureProperties.entity(being -> idOf(Contacts.foremost(being, false)))),
                        property(
                                "awareness",
                                Type.NUMBER,
                                "Its greatest awareness of any creature, from 0 to 1.",
                                CreatureProperties.number(SenseVerbs::greatestAwareness))))
                .withFunctions(List.of(
                        live(
                                "isEnemy",
                                Type.BOOL,
                                "Whether this creature's faction counts the other as an enemy.",
                                relation(Faction::isEnemyOf),
                                OTHER),
                        live(
                                "isFriend",
                                Type.BOOL,
                                "Whether this creature's faction counts the other as a friend.",
                                relation(Faction::isFriendOf),
                                OTHER),
                        live(
                                "sees",
                                Type.BOOL,
                                "Whether this creature's sight had the other in view at its latest look.",
                                ofContact(false, (contact, run) -> contact.visible()),
                                OTHER),
                        live(
                                "awarenessOf",
                                Type.NUMBER,
                                "This creature's awareness of the other, from 0 to 1.",
                                ofContact(0.0, (contact, run) -> contact.awareness()),
                                OTHER),
                        live(
                                "lastKnown",
                                Type.POINT,
                                "Where this creature last sensed the other; nowhere if it has forgotten, or never did.",
                                ofContact(Point.NOWHERE, (contact, run) -> contact.at()),
                                OTHER),
                        live(
                                "contactAge",
                                Type.NUMBER,
                                "The seconds since this creature last sensed the other; infinite if it has forgotten, or never did.",
                                ofContact(
                                        Double.POSITIVE_INFINITY,
                                        (contact, run) -> (run.now() - contact.sensedAt()) / Time.MICROS_A_SECOND),
                                OTHER)));
    }

    private static long idOf(@Nullable Contact contact) {
        return contact == null ? Entity.NONE_ID : contact.id();
    }

    private static double greatestAwareness(SimulatedBeing being) {
        double greatest = 0;
        for (int i = 0; i < being.contacts().size(); i++) {
            greatest = Math.max(greatest, being.contacts().get(i).awareness());
        }
        return greatest;
    }

    private static FunctionCode relation(BiPredicate<Faction, Faction> holds) {
        return use -> CreatureProperties.test(
                use,
                (other, run) -> run.owner() instanceof SimulatedBeing self
                        && holds.test(
                                self.creature().faction(), other.creature().faction()));
    }

    private static FunctionCode ofContact(Object otherwise, BiFunction<Contact, RunState, Object> reading) {
        return use -> {
            use.service(LifeSimulation.class);
            Evaluator.Num other = use.number(0);
            return Evaluator.unboxing(use.result(), run -> {
                long id = other.id(run);
                Contact contact =
                        run.owner() instanceof SimulatedBeing self ? Contacts.find(self.contacts(), id) : null;
                return contact == null ? otherwise : reading.apply(contact, run);
            });
        };
    }
}
