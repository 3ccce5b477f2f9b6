package dev.deadwood.tools.analysis.names;

import dev.deadwood.core.internal.compile.ExpressionObserver;
import dev.deadwood.core.internal.compile.declaration.NameKind;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.node.Switch;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Literals;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Warns of literal names in trees and configs that match nothing in the project. They are not errors, since a game may add its own. */
public final class NameWarnings implements ExpressionObserver {
    /** The names that an expression can compute, so that the compiler cannot check them. */
    private static final Map<Shape.Text, NameKind> COMPUTED_NAMES = Map.of(
            Shape.Text.CREATURE_NAME,
            NameKind.CREATURE,
            Shape.Text.ITEM_NAME,
            NameKind.ITEM,
            Shape.Text.PROJECTILE_NAME,
            NameKind.PROJECTILE,
            Shape.Text.EFFECT_NAME,
            NameKind.EFFECT);

    private final NameLookup known;
    private final Map<String, NodeType> nodeTypes;
    /** Where each text was written, so that one which is passed to a subtree is reported at the caller. */
    private final IdentityHashMap<Op, Cursor> origins = new IdentityHashMap<>();
    /** What the value of each {@code switch} names, by its children. */
    private final IdentityHashMap<Json, NameKind> cases = new IdentityHashMap<>();

    public NameWarnings(SourceProject project, NameLookup known) {
        this.known = known;
        nodeTypes = project.library().vocabulary().nodes();
    }

    @Override
    public void compiled(Cursor node, Cursor at, Op value) {
        if (value.constant() instanceof String && !isExpression(at)) {
            origins.put(value, at);
        }
        NameUse.in(value).forEach(use -> check(use, at));
        NodeType type = nodeTypes.get(node.object().text("type"));
        if (type == null || !type.isBuiltIn()) {
            return;
        }
        if (type.equals(Switch.TYPE) && at.key().equals("value")) {
            NameUse.kindOf(value)
                    .ifPresent(kind -> node.object().list("children").forEach(child -> cases.put(child, kind)));
        }
        NameKind kind =
                type.equals(Switch.CASE) && at.key().equals("is") ? cases.get(node.value()) : namedBy(type, at.key());
        if (kind != null) {
            NameUse.resultsOf(value, List.of(kind)).forEach(use -> check(use, at));
        }
    }

    private static @Nullable NameKind namedBy(NodeType type, String argument) {
        for (Field field : type.arguments()) {
            if (field.name().equals(argument)) {
                return Shape.meaning(field.shape())
                        .map(COMPUTED_NAMES::get)
                        .orElse(type.editorInfo().namesUsed().get(argument));
            }
        }
        return null;
    }

    private void check(NameUse use, Cursor at) {
        if (!known.has(use.name(), use.kinds())) {
            origins.getOrDefault(use.literal(), at).warning(use.problem(), use.hint(known::names));
        }
    }

    private static boolean isExpression(Cursor at) {
        return Literals.expression(at.value()).isPresent();
    }
}
