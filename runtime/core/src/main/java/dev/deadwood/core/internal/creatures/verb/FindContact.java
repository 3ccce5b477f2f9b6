package dev.deadwood.core.internal.creatures.verb;

import static dev.deadwood.core.internal.format.schema.Field.optional;
import static dev.deadwood.core.internal.format.schema.Field.required;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.creatures.system.Contacts;
import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.program.Slot;
import dev.deadwood.core.internal.run.CodeSite;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.life.Contact;
import dev.deadwood.core.problem.Message;
import org.jspecify.annotations.Nullable;

/** The {@code findContact} node, which reads what a creature's senses have found. */
public final class FindContact extends Verb {
    public static final NodeType TYPE = NodeType.named("findContact", NodeKind.ACTION, SenseVerbs.CATEGORY)
            .title("Take the {state} enemy as {into}")
            .icon("eye-check-outline")
            .help(
                    "Writes the creature that its senses make most of to a key. If there is none, it fails and leaves the keys as they were.")
            .argument(required("into", new Shape.Output(Type.ENTITY), "The key that receives the creature."))
            .argument(optional(
                            "state",
                            Shape.oneOf("noticed", "suspected"),
                            "Noticed: its awareness has filled. Suspected: it has been sensed, but not yet noticed.")
                    .preset("noticed"))
            .argument(
                    optional("place", new Shape.Output(Type.POINT), "The key that receives where it was last sensed."))
            .alsoFoundAs(say("See, hear, perceive"))
            .withCode(FindContact::new);

    private final LifeSimulation life;
    private final Slot into;
    private final @Nullable Slot place;
    private final boolean noticed;

    private FindContact(CodeSite site) {
        super(site);
        life = site.service(LifeSimulation.class);
        into = site.output("into");
        place = site.optionalOutput("place");
        noticed = site.constant("state").equals("noticed");
    }

    @Override
    public Status tick(RunState run) {
        SimulatedBeing self = life.find(run.self());
        Contact contact = self == null ? null : Contacts.foremost(self, noticed);
        if (contact != null) {
            run.agent().setEntity(into, contact.id());
            if (place != null) {
                run.agent().write(place, contact.at());
            }
        }
        if (self != null && run.isWatched()) {
            run.note(node, contact == null ? whyNobody(self, run) : SenseReasons.describe(life, contact));
        }
        return Status.of(contact != null);
    }

    /** The tree of an effect or a projectile has a memory of its own, in which the creature's senses cannot be computed. */
    private Message whyNobody(SimulatedBeing self, RunState run) {
        return run.agent() == self.agent()
                ? SenseReasons.whyNobody(life, self, noticed, run)
                : say("It has noticed nobody");
    }
}
