package dev.deadwood.tools.run.record;

import dev.deadwood.core.value.Point;
import dev.deadwood.world.sim.Body;

/**
 * What a list or a map shows of an agent.
 *
 * @param id the debugger's number for it
 * @param gameId what the game calls it
 * @param kind the name of its creature or of its tree
 * @param at nowhere if the game does not say
 * @param health infinite if the game does not say
 */
public record AgentSummary(int id, long gameId, String kind, String label, Point at, double health) {
    /** No file's name is longer, so no kind is cut. */
    private static final int LONGEST_NAME = 255;

    public static AgentSummary of(Body body) {
        return new AgentSummary(
                body.id(),
                body.id(),
                body.creature().name(),
                body.label(),
                new Point(body.x(), body.y()),
                body.alive() ? body.health() : 0);
    }

    static AgentSummary read(Decoder in, GameIds ids) {
        long id = in.readId();
        String kind = Decoder.shortened(in.readText(), LONGEST_NAME);
        String label = Decoder.shortened(in.readText(), LONGEST_NAME);
        Point at = new Point(in.readFloat(), in.readFloat());
        return new AgentSummary(
                ids.numberOf(id), id, kind, label, at.isSomewhere() ? at : Point.NOWHERE, in.readFloat());
    }

    public String name() {
        return label.isEmpty() ? kind + " " + gameId : label;
    }

    public boolean isAlive() {
        return health > 0;
    }
}
