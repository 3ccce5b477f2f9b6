package dev.deadwood.core.internal.creatures.verb;

import static dev.deadwood.core.internal.compile.expression.FunctionType.live;
import static dev.deadwood.core.internal.compile.expression.FunctionType.parameter;
import static dev.deadwood.core.internal.compile.expression.FunctionType.property;
import static dev.deadwood.core.internal.format.schema.Field.optional;
import static dev.deadwood.core.internal.format.schema.Field.required;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.compile.declaration.NodeTrait;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.declaration.Vocabulary;
import dev.deadwood.core.internal.compile.expression.FunctionType;
import dev.deadwood.core.internal.compile.node.SendEvent;
import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.run.CodeSite;
import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.internal.run.Evaluator;
import dev.deadwood.core.internal.run.Expression;
import dev.deadwood.core.internal.run.NodeCode;
import java.util.List;

/** What trees can name of squads. */
public final class SquadVerbs {
    static final String CATEGORY = "Squads";

    private static final FunctionType.Parameter ENTITY = parameter("entity", Type.ENTITY);

    static final NodeType JOIN = NodeType.named("joinSquad", NodeKind.ACTION, CATEGORY)
            .title("Put {who} in the squad {squad}")
            .icon("account-multiple-plus-outline")
            .help("Moves a creature to a squad, whose shared variables it takes. Empty text takes it out of its squad.")
            .argument(required("squad", Shape.computed(Type.TEXT), "The squad's name.")
                    .preset("pack"))
            .argument(DeferredAction.WHO)
            .withCode(DeferredAction.of(site -> {
                Evaluator.Ref squad = site.argument("squad").reference();
                return (run, life, who) -> {
                    String name = (String) squad.get(run);
                    return () -> life.squads.join(who, name);
                };
            }));

    public static final NodeType TELL = NodeType.named("tellSquad", NodeKind.ACTION, CATEGORY)
            .title("Send {event} to the squad[ with {value}]")
            .icon("forum-outline")
            .help(
                    "Sends an event to every other member of the creature's squad, however far away. Fails if there is none.")
            .argument(required("event", Shape.Text.EVENT_NAME, "The event to send."))
            .argument(optional(
                    "value", Shape.computed(Type.ANY), "What it carries, if the event is declared with a type."))
            .refinedBy(SendEvent::withTypedValue)
            .traits(NodeTrait.STORES_ARGUMENTS)
            .withCode(SquadVerbs::tell);

    static final FunctionType LEADER_OF = live(
            "leaderOf",
            Type.ENTITY,
            "The living member of the entity's squad with the highest squadRank, then the lowest id. With no squad, it is the entity itself.",
            use -> {
                LifeSimulation life = use.service(LifeSimulation.class);
                return CreatureProperties.entity(being -> {
                            List<SimulatedBeing> members = life.squads.members(being.squad());
                            return members.isEmpty()
                                    ? being.id()
                                    : members.get(0).id();
                        })
                        .make(use);
            },
            ENTITY);

    static final FunctionType SIZE = live(
            "squadSize",
            Type.NUMBER,
            "How many living members the entity's squad has. With no squad, it is 1.",
            use -> {
                LifeSimulation life = use.service(LifeSimulation.class);
                return CreatureProperties.number(being -> being.squad().isEmpty()
                                ? 1
                                : life.squads.members(being.squad()).size())
                        .make(use);
            },
            ENTITY);

    static final FunctionType INDEX = live(
            "squadIndex",
            Type.NUMBER,
            "The entity's place in its squad. The leader's is 0.",
            use -> CreatureProperties.number(use.service(LifeSimulation.class).squads::indexOf)
                    .make(use),
            ENTITY);

    private SquadVerbs() {}

    static Vocabulary addTo(Vocabulary vocabulary) {
        return vocabulary
                .withNodes(List.of(JOIN, TELL, Claim.TOKEN, Claim.PLACE))
                .withProperties(List.of(property(
                        "squad",
                        Type.TEXT,
                        "The name of its squad; empty if it has none.",
                        CreatureProperties.text(SimulatedBeing::squad))))
                .withFunctions(List.of(LEADER_OF, SIZE, INDEX, Formations.SLOT, Claim.HOLDERS, Claim.IS_CLAIMED));
    }

    private static NodeCode tell(CodeSite site) {
        LifeSimulation life = site.service(LifeSimulation.class);
        String event = site.constant("event").toString();
        Expression value = site.arguments().get("value");
        CompiledNode node = site.node();
        return run -> {
            String squad = run.owner() instanceof SimulatedBeing self ? self.squad() : "";
            Object carried = value == null ? null : value.evaluate(run);
            boolean sent = false;
            for (SimulatedBeing member : life.squads.members(squad)) {
                if (member.id() != run.self()) {
                    run.send(node, member.id(), event, carried);
                    sent = true;
                }
            }
            if (!sent && run.isWatched()) {
                run.note(
                        node,
                        squad.isEmpty()
                                ? say("It is in no squad")
                                : say("No other member of the squad `{0}` is alive", squad));
            }
            return Status.of(sent);
        };
    }
}
