package dev.deadwood.tools.analysis.check;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.compile.TreeCompiler;
import dev.deadwood.core.internal.compile.declaration.BuiltInTrees;
import dev.deadwood.core.internal.compile.declaration.ChildFlow;
import dev.deadwood.core.internal.compile.declaration.EventType;
import dev.deadwood.core.internal.compile.declaration.Library;
import dev.deadwood.core.internal.compile.declaration.NodeTrait;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.declaration.Outcomes;
import dev.deadwood.core.internal.compile.declaration.Vocabulary;
import dev.deadwood.core.internal.compile.expression.FunctionType;
import dev.deadwood.core.internal.compile.node.Repeat;
import dev.deadwood.core.internal.compile.node.SendEvent;
import dev.deadwood.core.internal.compile.node.State;
import dev.deadwood.core.internal.compile.node.StateMachine;
import dev.deadwood.core.internal.compile.node.Subtree;
import dev.deadwood.core.internal.creatures.config.CreatureConfig;
import dev.deadwood.core.internal.creatures.config.Inheritance;
import dev.deadwood.core.internal.creatures.verb.SquadVerbs;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.format.problem.UnknownName;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.tree.Tree;
import dev.deadwood.core.internal.format.tree.TreeNode;
import dev.deadwood.core.internal.format.tree.TreeSchema;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.model.document.LibraryTree;
import dev.deadwood.tools.model.document.Pointer;
import dev.deadwood.tools.model.reference.FileDependencies;
import dev.deadwood.tools.model.reference.Mention;
import dev.deadwood.tools.model.reference.Mentions;
import dev.deadwood.tools.model.reference.Symbol;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Finds what is valid but almost surely not what the designer meant. */
final class DesignWarnings {
    private final Library library;
    private final PossibleResults possibleResults;

    private DesignWarnings(Library library) {
        this.library = library;
        possibleResults = new PossibleResults(library);
    }

    static void checkTree(SourceFile file, SourceProject project, Problems problems) {
        if (file.source() != null) {
            Cursor root = file.source().root(problems);
            new DesignWarnings(project.library()).branch(root.at("root").asNode());
            unwrittenKeys(root, liveMentions(file, project));
        }
    }

    static void checkCreatures(Collection<String> names, SourceProject project, Problems problems) {
        Map<String, List<Mention>> known = new HashMap<>();
        Function<String, List<Mention>> live = tree -> known.computeIfAbsent(
                tree,
                same -> project.find(FileFormat.TREE, tree)
                        .filter(file -> !BuiltInTrees.NAMES.contains(tree))
                        .map(file -> liveMentions(file, project))
                        .orElse(List.of()));
        names.forEach(name -> missingAttributes(
                Inheritance.of(name, project.library(), problems),
                live,
                project.library().vocabulary()));
    }

    private static List<Mention> liveMentions(SourceFile file, SourceProject project) {
        return Mentions.in(file, project).stream()
                .filter(mention -> isLive(file.json(), mention.at()))
                .toList();
    }

    private static void missingAttributes(
            Inheritance creature, Function<String, List<Mention>> live, Vocabulary vocabulary) {
        Set<String> seen = new HashSet<>();
        for (Deque<String> trees = new ArrayDeque<>(CreatureConfig.of(creature).trees()); !trees.isEmpty(); ) {
            for (Mention mention : live.apply(trees.remove())) {
                String name = mention.symbol().name();
                boolean isOwn = mention.symbol().kind() == Symbol.Kind.OWN_PROPERTY;
                Symbol used = FileDependencies.fileOf(mention.symbol(), vocabulary);
                if (isOwn
                        && vocabulary.projectNames().attributes().contains(name)
                        && !name.equals(CreatureConfig.MAX_HEALTH)
                        && !creature.at("attributes", name).isPresent()) {
                    creature.files()
                            .get(0)
                            .at("brain")
                            .warning(
                                    say(
                                            "Its trees read `self.{0}`, which this creature lacks, so it is 0.",
                                            new UnknownName(name)),
                                    say("Add it to the attributes."));
                } else if (isOwn
                        && isPlayedByVariable(name, vocabulary)
                        && !creature.at("variables", name).isPresent()) {
                    creature.files()
                            .get(0)
                            .at("brain")
                            .warning(
                                    say(
                                            "Its trees read `self.{0}`, which this creature lacks, so it is blank in the preview.",
                                            new UnknownName(name)),
                                    say("Add it to the variables."));
                } else if (used.equals(Symbol.file(Shape.Text.TREE_NAME, used.name())) && seen.add(used.name())) {
                    trees.add(used.name());
                }
            }
        }
    }

    /** Whether a name is both a game's property and a variable, which the preview then reads for it. */
    private static boolean isPlayedByVariable(String name, Vocabulary vocabulary) {
        FunctionType property = vocabulary.properties().get(name);
        return property != null
                && !property.isBuiltIn()
                && vocabulary.projectNames().variables().containsKey(name);
    }

    private void branch(Cursor at) {
        if (!isEnabled(at)) {
            return;
        }
        List<Cursor> children = at.at("children").items().stream()
                .map(Cursor::asNode)
                .filter(DesignWarnings::isEnabled)
                .toList();
        possibleResults.typeOf(node(at)).ifPresent(type -> checkNode(at, type, children));
        for (String guard : List.of("when", "while")) {
            if (at.at(guard).text().strip().equals("false")) {
                at.at(guard)
                        .warning(
                                say("This never runs: its guard is always false."),
                                say("Change the guard, or disable the node."));
            }
        }
        Cursor todo = at.at(TreeSchema.TODO.name());
        if (!todo.text().isBlank()) {
            todo.warning(
                    say("To do: {0}", todo.text().strip().replaceAll("\\s+", " ")),
                    say("Clear `todo` when it is done."));
        }
        children.forEach(this::branch);
        TreeNode.HOOKS.forEach(hook -> branch(at.at(hook).asNode()));
    }

    private void checkNode(Cursor at, NodeType type, List<Cursor> children) {
        if (goesDownTheList(type, ChildFlow.UNTIL_ONE_FAILS)) {
            deadEnd(children, true);
            if (type.has(NodeTrait.REACTIVE)) {
                restartingTasks(children);
            }
        } else if (goesDownTheList(type, ChildFlow.UNTIL_ONE_SUCCEEDS)) {
            deadEnd(children, false);
        } else if (type.equals(StateMachine.TYPE)) {
            unreachableStates(at, children);
        } else if (type.equals(State.TYPE)) {
            outrunTransitions(at);
        } else if (type.equals(SendEvent.TYPE) || type.equals(SquadVerbs.TELL)) {
            missingValue(at);
        } else if (type.equals(Subtree.TYPE)) {
            LibraryTree.named(node(at).args().text("tree")).ifPresent(tree -> missingParameters(at, tree));
        }
    }

    /** Whether a type tries its children in the order of the file, and goes on as {@code flow} says. */
    private static boolean goesDownTheList(NodeType type, ChildFlow flow) {
        return type.family().flow() == flow && !type.has(NodeTrait.UNORDERED);
    }

    /** Finds the first child that the run can never get past. */
    private void deadEnd(List<Cursor> children, boolean needsSuccess) {
        for (int i = 0; i < children.size() - 1; i++) {
            Outcomes child = possibleResults.of(node(children.get(i)));
            if (needsSuccess ? child.succeeds() : child.fails()) {
                continue;
            }
            if (isEndlessLoop(node(children.get(i)))) {
                children.get(i)
                        .warning(
                                say("This loop never ends, so the nodes after it never run."),
                                say("Give it a number of times, or put it beside them in a parallel."));
            } else {
                children.get(i + 1)
                        .warning(
                                needsSuccess
                                        ? say("This is never reached: the node before it never succeeds.")
                                        : say("This is never reached: the node before it never fails."),
                                say("Reorder them, or change the node before it."));
            }
            return;
        }
    }

    /** A loop with a count can end either way, if its child can. */
    private boolean isEndlessLoop(TreeNode node) {
        return possibleResults
                .typeOf(node)
                .filter(type -> type.has(NodeTrait.LOOP)
                        && !type.outcomesWithAnyChildren(node).equals(Outcomes.EITHER))
                .isPresent();
    }

    private void restartingTasks(List<Cursor> children) {
        boolean laterTakesTime = false;
        for (int i = children.size() - 1; i >= 0; i--) {
            TreeNode child = node(children.get(i));
            if (laterTakesTime && possibleResults.of(child).succeeds() && startsATask(child, new HashSet<>(), 0)) {
                children.get(i)
                        .warning(
                                say(
                                        "Under a reactive sequence this task starts again every tick, and halts the running nodes after it."),
                                say("Use a plain sequence, and put what must keep holding in its `while`."));
            }
            laterTakesTime |= possibleResults.takesTime(child);
        }
    }

    /** A selector that tries a condition first, and a task only if that fails, is the proper way to write this. */
    private boolean startsATask(TreeNode node, Set<String> seenTrees, int depth) {
        List<TreeNode> children =
                node.children().stream().filter(child -> !child.isDisabled()).toList();
        NodeType type = possibleResults.typeOf(node).orElse(null);
        if (depth > TreeCompiler.MAX_DEPTH || (type != null && type.has(NodeTrait.OFTEN_INSTANT))) {
            return false;
        }
        if (type != null && type.kind() == NodeKind.SUBTREE) {
            return Subtree.treeOf(node)
                    .filter(seenTrees::add)
                    .flatMap(library::tree)
                    .flatMap(Tree::root)
                    .map(root -> startsATask(root, seenTrees, depth + 1))
                    .orElse(false);
        }
        if (type == null || children.isEmpty()) {
            return possibleResults.takesTime(node);
        }
        if (goesDownTheList(type, ChildFlow.UNTIL_ONE_SUCCEEDS)) {
            return !PossibleResults.isGuarded(children.get(0)) && startsATask(children.get(0), seenTrees, depth + 1);
        }
        if (!type.has(NodeTrait.ALWAYS_RUNS_CHILDREN)) {
            return false;
        }
        // Under a node that cannot fail, a child's guard is a way to succeed without starting it.
        boolean guardsSkip = !possibleResults.onceAdmitted(node).fails();
        boolean loopsAtOnce = node.args().number(Repeat.ROUNDS_PER_TICK.name(), 1) > 1;
        return (type.takesTime() && !loopsAtOnce)
                || children.stream()
                        .filter(child -> !guardsSkip || !PossibleResults.isGuarded(child))
                        .anyMatch(child -> startsATask(child, seenTrees, depth + 1));
    }

    private static void unreachableStates(Cursor machine, List<Cursor> states) {
        if (states.isEmpty()) {
            return;
        }
        Map<String, TreeNode> unreached = new HashMap<>();
        states.forEach(state -> unreached.put(node(state).id(), node(state)));
        Deque<String> open = new ArrayDeque<>(List.of(node(states.get(0)).id()));
        if (!node(states.get(0)).args().flag("final")) {
            node(machine).transitions().forEach(transition -> open.add(transition.text("to")));
        }
        while (!open.isEmpty()) {
            TreeNode state = unreached.remove(open.remove());
            if (state != null) {
                state.transitions().forEach(transition -> open.add(transition.text("to")));
            }
        }
        states.stream()
                .filter(state -> unreached.containsKey(node(state).id()))
                .forEach(state -> state.warning(
                        say("This state is never reached: no transition leads here from the first state."),
                        say("Draw a transition to it, or remove it.")));
    }

    /** Finds each transition that waits at least as long as an earlier one that has no other condition. */
    private static void outrunTransitions(Cursor state) {
        Map<String, Double> soonest = new HashMap<>();
        for (Cursor at : state.at("transitions").items()) {
            Json.Obj transition = at.object();
            double after = transition.number("after", 0);
            if (soonest.getOrDefault(transition.text("on"), Double.POSITIVE_INFINITY) <= after) {
                at.warning(
                        say("This transition is never taken: an earlier one always comes first."),
                        say("Move it up, or give the earlier one a condition."));
            } else if (transition.text("when").isBlank()
                    && transition.get("event") == null
                    && !(transition.get("after") instanceof Json.Str)) {
                soonest.put(transition.text("on"), after);
            }
        }
    }

    private void missingValue(Cursor sender) {
        Cursor event = sender.at("args").at("event");
        EventType type = library.vocabulary().events().get(event.text());
        if (type != null && type.value() != null && node(sender).args().get("value") == null) {
            event.warning(say("`{0}` carries a value, but none is given.", event.text()), say("Fill in the value."));
        }
    }

    private static void missingParameters(Cursor subtree, LibraryTree tree) {
        tree.parameters().stream()
                .filter(each -> each.preset() == null
                        && tree.needs(each.name())
                        && node(subtree).args().get(each.name()) == null)
                .forEach(each -> subtree.warning(
                        say("This does nothing, since it is given no `{0}`.", each.name()), say("Fill in the value.")));
    }

    private static void unwrittenKeys(Cursor file, List<Mention> mentions) {
        Map<String, Set<Mention.Form>> uses = mentions.stream()
                .filter(mention -> mention.symbol().kind() == Symbol.Kind.KEY && mention.form() != Mention.Form.MEMBER)
                .collect(Collectors.groupingBy(
                        mention -> mention.symbol().name(), Collectors.mapping(Mention::form, Collectors.toSet())));
        for (Cursor at : file.at("blackboard").members()) {
            Tree.Key key = new Tree.Key(at.key(), at.object());
            if (Set.of(Mention.Form.READ).equals(uses.get(key.name())) && !key.isParameter() && !key.isResult()) {
                at.warning(
                        say("`{0}` is read but never written, so it always has its default.", key.name()),
                        say("Set it somewhere or, if a creature or the game gives it, mark it as a parameter."));
            }
        }
    }

    /** Whether a place is attached to the root, with no disabled node above it. */
    private static boolean isLive(Json.Obj file, Pointer at) {
        Json value = file;
        for (String step : at.steps()) {
            if (value instanceof Json.Obj object && object.get("id") != null && object.flag("disabled")) {
                return false;
            }
            value = value instanceof Json.Arr array
                    ? array.items().get(Integer.parseInt(step))
                    : ((Json.Obj) requireNonNull(value)).get(step);
        }
        return at.steps().get(0).equals("root");
    }

    private static boolean isEnabled(Cursor at) {
        return at.value() instanceof Json.Obj && !node(at).isDisabled();
    }

    private static TreeNode node(Cursor at) {
        return new TreeNode(at.object());
    }
}
