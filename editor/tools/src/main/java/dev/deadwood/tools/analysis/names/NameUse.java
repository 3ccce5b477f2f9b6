package dev.deadwood.tools.analysis.names;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.declaration.NameKind;
import dev.deadwood.core.internal.creatures.config.ItemSchema;
import dev.deadwood.core.internal.format.problem.Hints;
import dev.deadwood.core.internal.format.problem.UnknownName;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.OpKind;
import dev.deadwood.core.internal.program.ProgramData;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.core.problem.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;

/**
 * A literal text that is used as a name.
 *
 * @param literal the constant that holds it: the text, or a list with the text in it
 * @param kinds what it may name
 */
public record NameUse(String name, Op literal, List<NameKind> kinds) {
    /** What the text parameters of the built-in functions name, by the parameter's name or, before that, by the function's too. */
    private static final Map<String, List<NameKind>> PARAMETERS = Map.ofEntries(
            Map.entry("tag", List.of(NameKind.TAG)),
            Map.entry("itemHasTag.tag", List.of(NameKind.ITEM_TAG)),
            Map.entry("item", List.of(NameKind.ITEM)),
            Map.entry("mark", List.of(NameKind.MARK)),
            Map.entry("kind", List.of(NameKind.CREATURE, NameKind.TAG)),
            Map.entry("who", List.of(NameKind.CREATURE, NameKind.LABEL)),
            Map.entry("node", List.of(NameKind.NODE)),
            Map.entry("attribute", List.of(NameKind.ATTRIBUTE)),
            Map.entry("modifier.name", List.of(NameKind.MODIFIER)),
            Map.entry("saved.key", List.of(NameKind.SAVED_KEY)),
            Map.entry("placesNear.tag", List.of(NameKind.PLACE_TAG)),
            Map.entry("effect", List.of(NameKind.EFFECT)),
            Map.entry("projectile", List.of(NameKind.PROJECTILE)),
            Map.entry("token", List.of(NameKind.TOKEN)));

    /** Those in an expression, with its constants, formulas and subtree parameters filled in. */
    public static List<NameUse> in(Op value) {
        List<NameUse> uses = new ArrayList<>();
        collect(value, uses);
        return uses;
    }

    /** Those that an expression can give as its result, which should be a name of these kinds. */
    static List<NameUse> resultsOf(Op checked, List<NameKind> kinds) {
        Op value = checked.written();
        List<Op> operands = value.arguments();
        if (value.constant() != null) {
            List<?> items = value.constant() instanceof List<?> list ? list : List.of(value.constant());
            return items.stream()
                    .filter(item -> item instanceof String name && !name.isEmpty())
                    .map(name -> new NameUse((String) name, value, kinds))
                    .toList();
        }
        List<Op> sources = switch (value.kind()) {
            case CHOOSE -> operands.subList(1, 3);
            case LIST -> operands;
            case ITEM -> operands.subList(0, 1);
            default -> List.of();
        };
        return sources.stream()
                .flatMap(source -> resultsOf(source, kinds).stream())
                .toList();
    }

    /** What an expression's result is always the name of, if it is one. */
    static Optional<NameKind> kindOf(Op value) {
        if (value.kind() == OpKind.SLOT && value.slot().name().startsWith(ProgramData.instantTreePath(""))) {
            /* A reaction is told these through keys of its own tree. */
            return switch (value.slot().name().replaceFirst("^[^/]*/", "")) {
                case "cause" -> Optional.of(NameKind.CAUSE);
                case "item" -> Optional.of(NameKind.ITEM);
                default -> Optional.empty();
            };
        }
        String name = value.builtInName();
        if (name.equals("equipped") || ItemSchema.SLOT_TYPE.values().contains(name)) {
            return Optional.of(NameKind.ITEM);
        }
        return switch (name) {
            case "creature" -> Optional.of(NameKind.CREATURE);
            case "label" -> Optional.of(NameKind.LABEL);
            case "gameId" -> Optional.of(NameKind.CREATURE_ID);
            default -> Optional.empty();
        };
    }

    /** The problem, if nothing has this name. */
    public Message problem() {
        return say("Nothing here is named `{0}`.", new UnknownName(name));
    }

    public Message hint(Function<NameKind, Set<String>> known) {
        Set<String> names = new TreeSet<>();
        kinds.forEach(kind -> names.addAll(known.apply(kind)));
        names.remove("");
        return Hints.choose(name, names, say("Check its spelling."));
    }

    private static void collect(Op value, List<NameUse> uses) {
        List<Op> operands = value.arguments();
        if (value.kind() == OpKind.EQUAL || value.kind() == OpKind.CONTAINS) {
            kindOf(operands.get(0)).ifPresent(kind -> uses.addAll(resultsOf(operands.get(1), List.of(kind))));
            kindOf(operands.get(1)).ifPresent(kind -> uses.addAll(resultsOf(operands.get(0), List.of(kind))));
        } else if (value.kind() == OpKind.FUNCTION && !value.callee().isGames()) {
            for (int i = 0; i < operands.size(); i++) {
                Op operand = operands.get(i);
                kindsOf(value, i).ifPresent(kinds -> uses.addAll(resultsOf(operand, kinds)));
            }
        }
        operands.forEach(operand -> collect(operand, uses));
    }

    private static Optional<List<NameKind>> kindsOf(Op call, int index) {
        String parameter = call.callee().parameters().get(index);
        if (call.operand(index).type() != Type.TEXT) {
            return Optional.empty();
        }
        if (parameter.equals("what")) {
            return call.operand(0).constant() instanceof String event ? subjectsOf(event) : Optional.empty();
        }
        return Optional.ofNullable(
                PARAMETERS.getOrDefault(call.callee().name() + "." + parameter, PARAMETERS.get(parameter)));
    }

    /** What a scenario can give as the {@code what} of an event; nothing if any text will do. */
    private static Optional<List<NameKind>> subjectsOf(String event) {
        return switch (LifeEvent.Kind.valueOf(event.toUpperCase(Locale.ROOT))) {
            case SPAWN, REMOVE, EXPERIENCE, NOISE -> Optional.of(List.of());
            case HIT, DEATH -> Optional.of(List.of(NameKind.CAUSE, NameKind.CREATURE, NameKind.LABEL));
            case HURT -> Optional.of(List.of(NameKind.CAUSE));
            case CONVERT -> Optional.of(List.of(NameKind.CREATURE, NameKind.LABEL));
            case ACTOR, EFFECT, SOUND -> Optional.of(List.of(NameKind.ASSET));
            case ITEM -> Optional.of(List.of(NameKind.ITEM));
            case WAVE -> Optional.of(List.of(NameKind.SPAWN_RULE));
            case SEND -> Optional.of(List.of(NameKind.EVENT, NameKind.CREATURE, NameKind.LABEL));
            case STATE -> Optional.of(List.of(NameKind.STATE));
            case LOG -> Optional.of(List.of(NameKind.LOG_MESSAGE));
            case LIMIT -> Optional.of(List.of(NameKind.LIMIT));
            case SHOOT, IMPACT -> Optional.of(List.of(NameKind.PROJECTILE, NameKind.CREATURE, NameKind.LABEL));
            case APPLY, EXPIRE -> Optional.of(List.of(NameKind.EFFECT));
            case NOTICE, LOSE -> Optional.of(List.of(NameKind.SENSE, NameKind.CREATURE, NameKind.LABEL));
            case STRIKE -> Optional.of(List.of(NameKind.SHAPE));
            case FAULT -> Optional.empty();
        };
    }
}
