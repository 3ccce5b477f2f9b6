package dev.deadwood.tools.model.edit;

import dev.deadwood.core.internal.format.tree.TreeSchema;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.model.document.Outline;
import dev.deadwood.tools.model.document.OutlineEntry;
import dev.deadwood.tools.model.document.Pointer;
import dev.deadwood.tools.model.document.Role;
import dev.deadwood.tools.model.document.Selectable;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A tree file is drawn on several canvases: the top one, one for each state machine, and one for each state. A canvas
 * other than the top is known by the handle of its machine or state.
 */
public final class Canvases {
    private static final String WITHIN = TreeSchema.WITHIN.name();

    private Canvases() {}

    public static boolean opens(OutlineEntry entry) {
        return entry.isMachine() || entry.isState();
    }

    /** The machine or state on whose canvas a node's card is. */
    public static Optional<OutlineEntry> of(Outline outline, OutlineEntry entry) {
        return entry.selfAndAncestors()
                .skip(1)
                .filter(Canvases::opens)
                .findFirst()
                .or(() -> entry.selfAndAncestors()
                        .filter(top -> top.role() == Role.DETACHED)
                        .findFirst()
                        .flatMap(top -> named(outline, top.json())));
    }

    /** The machine or state on whose canvas an item is drawn. */
    public static Optional<OutlineEntry> of(Outline outline, Selectable item) {
        if (item instanceof Selectable.Transition transition) {
            return outline.find(transition.owner())
                    .flatMap(owner -> owner.isMachine() ? Optional.of(owner) : of(outline, owner));
        }
        return item instanceof Selectable.Node node
                ? outline.find(node.handle()).flatMap(entry -> of(outline, entry))
                : outline.pointer(item).flatMap(at -> named(outline, at.object(outline.json())));
    }

    /** Lays the branches and comments that an edit has left loose on the canvas on which it was made. */
    public static Json.Obj claim(Outline before, Json.Obj after, @Nullable String canvas) {
        Json.Obj json = after;
        Json owner =
                before.find(canvas).map(entry -> Json.of(entry.node().id())).orElse(null);
        for (OutlineEntry entry : new Outline(after).entries()) {
            boolean loose = entry.role() == Role.DETACHED;
            boolean newlyLoose = loose
                    && before.find(entry.handle())
                            .filter(old -> old.role() == Role.DETACHED)
                            .isEmpty();
            if (newlyLoose || (!loose && entry.json().get(WITHIN) != null)) {
                json = entry.pointer().at(WITHIN).set(json, loose ? owner : null);
            }
        }
        for (int i = before.json().list("comments").size();
                i < after.list("comments").size();
                i++) {
            json = Pointer.of("comments").at(i).at(WITHIN).set(json, owner);
        }
        return json;
    }

    /** Only an attached node can hold loose things, so that none can lie on a canvas inside itself. */
    private static Optional<OutlineEntry> named(Outline outline, Json.Obj loose) {
        return outline.find(loose.text(WITHIN))
                .filter(Canvases::opens)
                .filter(owner -> owner.selfAndAncestors().anyMatch(top -> top.role() == Role.ROOT));
    }
}
