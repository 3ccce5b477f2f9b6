package dev.deadwood.tools.run.input;

import static dev.deadwood.core.internal.format.schema.Field.optional;
import static dev.deadwood.core.internal.format.schema.Field.required;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.declaration.Library;
import dev.deadwood.core.internal.creatures.config.SpawnSchema;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.json.Source;
import dev.deadwood.core.internal.format.problem.Hints;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.format.problem.UnknownName;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.SchemaCheck;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.tree.TreeNode;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.json.Json;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The fields of an input, and which of them each action uses. */
public final class InputSchema {
    /** The fields of each action, beside the time: first those that it needs, then, after an empty name, those that it may have. */
    private static final Map<String, List<String>> ACTIONS = actions();

    static final Field AT = optional("at", Shape.SECONDS, "When it is done.").preset(0);
    static final Field AMOUNT = optional("amount", Shape.NUMBER.atLeast(0), "The damage, or the seconds of fire.")
            .preset(1);

    static final Field RANGE = optional(
                    "range", Shape.NUMBER.between(0, 1000).in("m"), "How far the noise can be heard.")
            .preset(10);
    static final Field SNEAK =
            optional("sneak", Shape.FLAG, "It is steered at 40% of its speed.").preset(false);

    public static final Shape.Group INPUT = Shape.group(
            AT,
            required("do", Shape.oneOf(ACTIONS.keySet().toArray(String[]::new)), "What is done.")
                    .preset("kill"),
            optional("who", Shape.TEXT, "A creature's label, or # and its id."),
            optional("by", Shape.TEXT, "Who does it, as a label or # and an id."),
            optional(
                    "creature",
                    Shape.Text.CREATURE_NAME,
                    "For place: the kind of creature. Otherwise: the kind that the target must be."),
            optional("rule", Shape.Text.SPAWN_NAME, "A spawn rule for that creature, whose onSpawn tree it runs."),
            optional("label", Shape.TEXT, "A name for this creature."),
            optional(
                    "to",
                    Shape.fixed(Type.POINT),
                    "The place or, for steering, the direction. Steering by 0, 0 holds it still."),
            SNEAK,
            AMOUNT,
            RANGE,
            optional("effect", Shape.Text.EFFECT_NAME, "The status effect."),
            optional("key", Shape.TEXT, "A variable, or a key of its brain."),
            optional(
                    "value",
                    Shape.Open.OPEN,
                    "The key's new value, with an entity as its label; or the saved data to load."),
            optional("item", Shape.Text.ITEM_NAME, "The item."),
            optional("tree", Shape.Text.TREE_NAME, "The tree that holds the node."),
            optional("node", Shape.TEXT, "The node's id."),
            optional(
                    "result",
                    Shape.oneOf("success", "failure"),
                    "What the node returns from now on. Left out: its own result again."),
            optional(
                    "before",
                    new Shape.ListOf(Shape.group(
                            required("path", Shape.TEXT, "The file's path within the project."),
                            optional("content", Shape.Open.OPEN, "What it held. Left out: it did not exist."))),
                    "The files that were edited at this time, as they were until then."),
            optional("setupBefore", Shape.Open.OPEN, "The scenario's setup until then, if that was edited."));

    private InputSchema() {}

    private static Map<String, List<String>> actions() {
        Map<String, List<String>> all = new LinkedHashMap<>();
        all.put("kill", List.of("who", "", "by"));
        all.put("damage", List.of("who", "", "amount", "by"));
        all.put("ignite", List.of("who", "", "amount", "by"));
        all.put("apply", List.of("who", "effect", "", "by"));
        all.put("noise", List.of("to", "", "range", "by"));
        all.put("move", List.of("who", "to", ""));
        all.put("steer", List.of("who", "to", "", "sneak"));
        all.put("release", List.of("who", ""));
        all.put("strike", List.of("who", ""));
        all.put("place", List.of("creature", "to", "", "rule", "label"));
        all.put("drop", List.of("item", "to", ""));
        all.put("equip", List.of("who", "item", ""));
        all.put("set", List.of("who", "key", "", "value"));
        all.put("load", List.of("who", "value", ""));
        all.put("force", List.of("who", "tree", "node", "", "result"));
        all.put(Input.EDIT, List.of("", "before", "setupBefore"));
        return all;
    }

    /** Whether an input's action has any use for a field. */
    public static boolean uses(Json.Obj input, String field) {
        List<String> fields = ACTIONS.getOrDefault(input.text("do"), List.of());
        return field.equals("at")
                || field.equals("do")
                || fields.contains(field)
                || (field.equals("creature") && input.get(field) != null && fields.contains("who"));
    }

    /** Reports what an input whose shape has been checked lacks, or names wrongly. */
    public static void check(Cursor at, Set<String> labels, Library library) {
        List<String> fields = ACTIONS.getOrDefault(at.at("do").text(), List.of(""));
        fields.subList(0, fields.indexOf("")).stream()
                .filter(name -> !at.at(name).isPresent())
                .forEach(name ->
                        SchemaCheck.missing(at.at(name), INPUT.field(name).orElseThrow()));
        for (Field field : INPUT.fields()) {
            Cursor given = at.at(field.name());
            if (given.isPresent() && fields.size() > 1 && !uses(at.object(), field.name())) {
                given.warning(say("`{0}` has no use for `{1}`.", at.at("do").text(), field.name()), say("Remove it."));
            }
            Shape.meaning(field.shape()).ifPresent(sort -> library.find(sort, given));
        }
        checkValues(at, library);
        Stream.of("who", "by", "value")
                .map(at::at)
                .filter(who -> who.value() instanceof Json.Str
                        && !labels.contains(who.text())
                        && Input.idIn(who.text()).isEmpty())
                .filter(who ->
                        !who.key().equals("value") || holdsEntities(at.at("key").text(), library))
                .forEach(who -> who.error(
                        say("Nobody is labelled `{0}`.", new UnknownName(who.text())),
                        Hints.choose(who.text(), labels, say("Label a placed creature, or write # and an id."))));
        library.tree(at.at("tree").text())
                .map(tree -> tree.nodes().stream().map(TreeNode::id).toList())
                .filter(ids ->
                        at.at("node").isPresent() && !ids.contains(at.at("node").text()))
                .ifPresent(ids -> at.at("node")
                        .error(
                                say(
                                        "That tree has no node `{0}`.",
                                        at.at("node").text()),
                                Hints.choose(at.at("node").text(), ids, say("Use the id of one of its nodes."))));
    }

    private static void checkValues(Cursor at, Library library) {
        if (at.at("do").text().equals("load")
                && at.at("value").isPresent()
                && !(at.at("value").value() instanceof Json.Obj)) {
            at.at("value").error(say("Saved data must be an object."), say("Write each saved key with its value."));
        }
        Source rule =
                library.shelf(Shape.Text.SPAWN_NAME).sources().get(at.at("rule").text());
        if (rule != null
                && !SpawnSchema.creaturesOf(rule.root(new Problems()).object())
                        .contains(at.at("creature").text())) {
            at.at("rule")
                    .error(
                            say(
                                    "That rule does not spawn `{0}`.",
                                    at.at("creature").text()),
                            say("Remove it."));
        }
    }

    private static boolean holdsEntities(String key, Library library) {
        Type variable = library.vocabulary().projectNames().variables().get(key);
        List<Type> types = variable != null
                ? List.of(variable)
                : library.trees().keySet().stream()
                        .flatMap(tree ->
                                library.tree(tree).flatMap(found -> found.key(key)).flatMap(library::typeOf).stream())
                        .distinct()
                        .toList();
        return types.equals(List.of(Type.ENTITY));
    }
}
