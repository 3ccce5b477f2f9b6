package dev.deadwood.core.space;

import dev.deadwood.core.declaration.Kind;
import dev.deadwood.core.declaration.NodeType;
import dev.deadwood.core.engine.Node;
import dev.deadwood.core.engine.NodeSite;
import dev.deadwood.core.engine.Run;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.expression.Code;
import dev.deadwood.core.schema.Field;
import dev.deadwood.core.schema.Shape;
import dev.deadwood.core.value.Type;

/** {@code heal}. */
final class Heal extends Node {
    static final NodeType TYPE = NodeType.named("heal", Kind.ACTION, SpaceVocabulary.CATEGORY)
            .title("Heal by {amount}")
            .help("Gives the creature health back, up to its maxHealth, and succeeds.")
            .argument(Field.optional("amount", Shape.computed(Type.NUMBER).atLeast(0), "How much health.")
                    .preset(1))
            .build(Heal::new);

    private final Space space;
    private final Code.Num amount;

    private Heal(NodeSite site) {
        super(site);
        space = site.service(Space.class);
        amount = site.number("amount");
    }

    @Override
    protected Status update(Run run, boolean entering) {
        space.heal(run.self(), amount.number(run));
        return Status.SUCCESS;
    }
}
