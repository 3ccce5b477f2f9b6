package dev.deadwood.core.space;

import dev.deadwood.core.declaration.Kind;
import dev.deadwood.core.declaration.NodeType;
import dev.deadwood.core.engine.Node;
import dev.deadwood.core.engine.NodeSite;
import dev.deadwood.core.engine.Run;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.expression.Code;
import dev.deadwood.core.life.Space;
import dev.deadwood.core.schema.Field;
import dev.deadwood.core.schema.Shape;
import dev.deadwood.core.value.Type;
import dev.deadwood.core.verb.Deed;

/** {@code setAnimation}. */
final class SetAnimation extends Node {
    static final NodeType TYPE = NodeType.named("setAnimation", Kind.ACTION, SpaceVocabulary.CATEGORY)
            .title("Animation {flag} = {on}")
            .takesOver(true)
            .help("Turns one of the creature's animation flags on or off, and succeeds.")
            .argument(Field.required("flag", Shape.computed(Type.TEXT), "The flag's name in the game's animator.")
                    .preset("walking"))
            .argument(Field.optional("on", Shape.computed(Type.BOOL), "Its new value.")
                    .preset(true))
            .build(SetAnimation::new);

    private final Space space;
    private final Code.Ref flag;
    private final Code.Bool on;

    private SetAnimation(NodeSite site) {
        super(site);
        space = SpaceVocabulary.spaceOf(site);
        flag = site.argument("flag").reference();
        on = site.argument("on").bool();
    }

    @Override
    protected Status update(Run run, boolean entering) {
        run.takeOver();
        space.setAnimation(Deed.self(run), (String) flag.get(run), on.test(run));
        return Status.SUCCESS;
    }
}
