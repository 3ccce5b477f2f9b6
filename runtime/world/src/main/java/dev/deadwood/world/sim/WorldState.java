package dev.deadwood.world.sim;

import dev.deadwood.core.engine.Snapshot;
import dev.deadwood.world.plan.Placement;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;

/**
 * All the run state of a world between two ticks. Immutable.
 *
 * @param brains the state of each body's brain, by id
 * @param placements what each was given at the start, by which a later edit is told from a change in play
 */
public record WorldState(int ticks, List<Body> bodies, Map<Integer, Snapshot> brains, List<Placement> placements) {
    /** Sixteen hex digits that are equal for equal states, on any JDK: the start of a SHA-256. */
    public String hash() {
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            DataOutputStream out =
                    new DataOutputStream(new DigestOutputStream(OutputStream.nullOutputStream(), digest));
            out.writeInt(ticks);
            for (Body body : bodies) {
                for (double number : new double[] {
                    body.id(),
                    body.x(),
                    body.y(),
                    body.facingX(),
                    body.facingY(),
                    body.health(),
                    body.walked(),
                    body.struckAt(),
                    body.hurtAt()
                }) {
                    out.writeDouble(number);
                }
                Snapshot brain = brains.get(body.id());
                out.writeChars(body.creature().name() + body.animation() + (brain == null ? "" : brain.toJson()));
            }
            return HexFormat.of().formatHex(digest.digest(), 0, Long.BYTES);
        } catch (IOException | NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
