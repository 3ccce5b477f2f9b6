package dev.deadwood.core.internal.creatures.world;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.run.AgentState;
import dev.deadwood.core.internal.run.PendingWork;
import dev.deadwood.core.space.Navigation;
import dev.deadwood.core.value.Entity;

/** A walk that a node has requested from a game's navigation. It is not saved: the node requests it again. */
public final class NavigatedWalk implements PendingWork {
    private final GameParts game;
    private final long walker;
    private final String node;
    private final Navigation.Request request;
    private boolean pending;

    private NavigatedWalk(GameParts game, long walker, String node, Navigation.Request request) {
        this.game = game;
        this.walker = walker;
        this.node = node;
        this.request = request;
    }

    /** Requests the walk unless it is under way, and polls it. */
    static Navigation.Progress advance(GameParts game, AgentState<?> agent, String node, Navigation.Request wanted) {
        Navigation navigation = requireNonNull(game.navigation);
        NavigatedWalk walk = agent.walk() instanceof NavigatedWalk current ? current : null;
        if (walk == null
                || !navigation.equals(walk.game.navigation)
                || !walk.node.equals(node)
                || !walk.serves(wanted)) {
            walk = new NavigatedWalk(game, agent.id(), node, wanted);
            agent.setWalk(walk);
            navigation.request(agent.id(), wanted);
        }
        Navigation.Progress progress = requireNonNull(navigation.poll(agent.id()), "poll returned null");
        walk.pending = progress == Navigation.Progress.PENDING;
        return progress;
    }

    /** Stops an agent's walk, if this node requested it. */
    public static void end(AgentState<?> agent, String node) {
        if (agent.walk() instanceof NavigatedWalk walk && walk.node.equals(node)) {
            agent.stopWalk();
        }
    }

    @Override
    public void stop() {
        requireNonNull(game.navigation).stop(walker);
    }

    @Override
    public void abandon() {
        if (game.positions.position(walker).isSomewhere()) {
            stop();
        }
    }

    /** A pending request stands. If each step of a moving goal replaced it, no path would ever be found. */
    private boolean serves(Navigation.Request wanted) {
        if (wanted.target() != request.target()) {
            return false;
        }
        boolean sameGoal = wanted.target() != Entity.NONE_ID || wanted.to().distanceTo(request.to()) == 0;
        return pending
                || (sameGoal
                        && wanted.speed() == request.speed()
                        && wanted.within() == request.within()
                        && wanted.route() == request.route());
    }
}
