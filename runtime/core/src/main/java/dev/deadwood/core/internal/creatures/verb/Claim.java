package dev.deadwood.core.internal.creatures.verb;

import static dev.deadwood.core.internal.android.Backports.toList;
import static dev.deadwood.core.internal.compile.expression.FunctionType.live;
import static dev.deadwood.core.internal.compile.expression.FunctionType.parameter;
import static dev.deadwood.core.internal.format.schema.Field.optional;
import static dev.deadwood.core.internal.format.schema.Field.required;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.compile.declaration.NameKind;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.expression.FunctionType;
import dev.deadwood.core.internal.creatures.system.ClaimSystem;
import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.internal.format.problem.Messages;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.ShownValue;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.run.CodeSite;
import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.internal.run.Evaluator;
import dev.deadwood.core.internal.run.Expression;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.value.Point;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The {@code claim} and {@code claimPlace} nodes, which run their child only while the creature holds a token. */
final class Claim extends Verb {
    private static final Field MOST = optional(
                    "most",
                    Shape.computed(Type.NUMBER).whole().between(0, 1_000_000),
                    "How many creatures may hold it at once.")
            .preset(1);

    static final NodeType TOKEN = NodeType.named("claim", NodeKind.DECORATOR, SquadVerbs.CATEGORY)
            .title("Claim {token}, at most {most} at once")
            .icon("ticket-confirmation-outline")
            .help(
                    "Asks for a token, and runs its child from the next tick if it got one. Fails if all are taken. The token is freed when the child ends or is halted, or the creature dies.")
            .argument(required(
                            "token",
                            Shape.computed(Type.TEXT),
                            "The token's name. For one token a target, use ='attack ' + target.")
                    .preset("attack"))
            .argument(MOST)
            .argument(optional(
                            "among",
                            Shape.oneOf("squad", "everyone"),
                            "Who competes for it. Creatures that are in no squad count as one squad.")
                    .preset("squad"))
            .takesTime(true)
            .introducesName("token", NameKind.TOKEN)
            .alsoFoundAs(say("Take turns, attack token, semaphore"))
            .withCode(site -> new Claim(site, tokenOf(site), site.argument("token")));

    static final NodeType PLACE = NodeType.named("claimPlace", NodeKind.DECORATOR, SquadVerbs.CATEGORY)
            .title("Claim the place {at}")
            .icon("map-marker-account-outline")
            .help(
                    "As claim, for the square metre in which a place is, such as a cover point. All creatures compete for it.")
            .argument(required("at", Shape.computed(Type.POINT), "The place. It is read once, at the start."))
            .argument(MOST)
            .takesTime(true)
            .withCode(site -> new Claim(site, placeOf(site), site.argument("at")));

    static final FunctionType HOLDERS = live(
            "holders",
            Type.NUMBER,
            "How many creatures hold the token of this name, in this creature's squad or among everyone.",
            use -> {
                ClaimSystem claims = use.service(LifeSimulation.class).claims;
                Evaluator.Ref token = use.argument(0).reference();
                return (Evaluator.Num) run -> {
                    String name = (String) token.get(run);
                    return claims.of(ClaimSystem.token(name, squadOf(run))).size()
                            + claims.of(ClaimSystem.token(name)).size();
                };
            },
            parameter("token", Type.TEXT));

    static final FunctionType IS_CLAIMED = live(
            "isClaimed",
            Type.BOOL,
            "Whether another creature has claimed the square metre in which the place is.",
            use -> {
                ClaimSystem claims = use.service(LifeSimulation.class).claims;
                Evaluator.Pos place = use.point(0);
                return (Evaluator.Bool) run -> {
                    Point at = place.point(run);
                    return at.isSomewhere() && claims.heldByOthers(ClaimSystem.token(at), run.self()) > 0;
                };
            },
            parameter("place", Type.POINT));

    private final LifeSimulation life;
    private final Function<RunState, @Nullable String> token;
    private final Expression subject;
    private final Evaluator.Num most;
    private final CompiledNode child;

    /** {@code token} gives null if there is nothing to claim. */
    private Claim(CodeSite site, Function<RunState, @Nullable String> token, Expression subject) {
        super(site);
        this.token = token;
        this.subject = subject;
        life = site.service(LifeSimulation.class);
        most = site.number("most");
        child = node.children().get(0);
    }

    @Override
    public Status tick(RunState run) {
        SimulatedBeing self = DeferredAction.self(run);
        if (!node.isRunning(run)) {
            return ask(run, self);
        }
        if (life.claims.holds(self, node.info().path())) {
            return child.tick(run);
        }
        if (run.isWatched()) {
            run.note(
                    node,
                    say("Others asked for {0} in the same tick, and their lower ids came first", subject.shown(run)));
        }
        return Status.FAILURE;
    }

    /** A token that is taken fails at once, so that asking for it in every tick interrupts nothing. */
    private Status ask(RunState run, SimulatedBeing self) {
        String wanted = token.apply(run);
        int limit = (int) most.number(run);
        if (wanted == null || life.claims.heldByOthers(wanted, self.id()) >= limit) {
            if (run.isWatched()) {
                run.note(
                        node,
                        wanted == null ? say("It has no place to claim: the place is nowhere") : taken(run, wanted));
            }
            return Status.FAILURE;
        }
        run.haltPreempted();
        life.order(self, () -> life.claims.request(self, node.info().path(), wanted, limit));
        if (run.isWatched()) {
            run.note(node, say("It has asked for {0}, and knows in the next tick", subject.shown(run)));
        }
        return Status.RUNNING;
    }

    private Message taken(RunState run, String wanted) {
        List<ShownValue> holders = life.claims.of(wanted).stream()
                .map(ClaimSystem.Claim::holder)
                .sorted()
                .map(Reasons::who)
                .collect(toList());
        if (holders.isEmpty()) {
            return say("Nobody may hold {0}", subject.shown(run));
        }
        return Messages.withPoints(say("{0} is taken, by:", subject.shown(run)), holders, holder -> say("{0}", holder));
    }

    private static Function<RunState, @Nullable String> tokenOf(CodeSite site) {
        Evaluator.Ref name = site.argument("token").reference();
        if (site.constant("among").equals("everyone")) {
            return run -> ClaimSystem.token((String) name.get(run));
        }
        return run -> ClaimSystem.token((String) name.get(run), squadOf(run));
    }

    private static Function<RunState, @Nullable String> placeOf(CodeSite site) {
        Evaluator.Pos place = site.argument("at").point();
        return run -> {
            Point at = place.point(run);
            return at.isSomewhere() ? ClaimSystem.token(at) : null;
        };
    }

    private static String squadOf(RunState run) {
        return run.owner() instanceof SimulatedBeing self ? self.squad() : "";
    }
}
