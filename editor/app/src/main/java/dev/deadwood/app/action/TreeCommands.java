package dev.deadwood.app.action;

import static dev.deadwood.app.text.Texts.tr;

import dev.deadwood.core.internal.compile.node.Subtree;
import dev.deadwood.tools.model.document.OutlineEntry;
import dev.deadwood.tools.model.document.Role;
import dev.deadwood.tools.model.document.Selectable;
import dev.deadwood.tools.model.edit.Subtrees;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** The commands that work on the tree in front, with their keys. */
public final class TreeCommands {
    private final Supplier<Optional<TreeActions>> front;

    public TreeCommands(Supplier<Optional<TreeActions>> front) {
        this.front = front;
    }

    public List<Command> clipboard() {
        Predicate<TreeActions> copyable = tree -> tree.items().stream()
                .anyMatch(item -> item instanceof Selectable.Node || item instanceof Selectable.Comment);
        return List.of(
                command(tr("Cut"), "Shortcut+X", copyable, TreeActions::cut),
                command(tr("Copy"), "Shortcut+C", copyable, TreeActions::copy),
                command(tr("Paste"), "Shortcut+V", tree -> true, TreeActions::paste),
                command(tr("Duplicate"), "Shortcut+D", copyable, TreeActions::duplicate),
                command(tr("Delete"), "Delete", tree -> !tree.items().isEmpty(), TreeActions::delete));
    }

    public CommandMenu nodeMenu() {
        Predicate<TreeActions> any = tree -> !tree.nodes().isEmpty();
        Predicate<TreeActions> ordered = any.or(tree -> tree.tree()
                .lead()
                .filter(Selectable.Transition.class::isInstance)
                .isPresent());
        return new CommandMenu(
                tr("Node"),
                List.of(
                        List.of(
                                command(
                                        tr("Add a node…"),
                                        "Space",
                                        tree -> true,
                                        tree -> tree.quickAdd(tree.nextSocket())),
                                command(tr("Add after…"), "A", any, TreeActions::addAfter),
                                command(tr("Add before…"), "Shift+A", any, TreeActions::addBefore),
                                command(tr("Wrap in…"), "W", TreeActions::canWrap, TreeActions::wrap),
                                command(
                                        tr("Change type…"),
                                        "R",
                                        single((tree, entry) ->
                                                !entry.isState() && tree.nodes().contains(entry)),
                                        TreeActions::changeType),
                                command(tr("Add a comment"), "C", tree -> true, TreeActions::addComment),
                                command(tr("Add a key…"), "K", tree -> true, TreeActions::addKey)),
                        List.of(
                                command(tr("Move up"), "Shortcut+Up", ordered, tree -> tree.shift(-1)),
                                command(tr("Move down"), "Shortcut+Down", ordered, tree -> tree.shift(1)),
                                command(tr("Move into the node above"), "Shortcut+Right", any, TreeActions::moveIn),
                                command(tr("Move out of its parent"), "Shortcut+Left", any, TreeActions::moveOut),
                                command(tr("Move under…"), "M", any, TreeActions::moveTo),
                                command(tr("Detach and keep"), "X", any, TreeActions::detach),
                                command(
                                        tr("Disable or enable"),
                                        "D",
                                        tree -> !tree.tree().selectedNodes().isEmpty(),
                                        TreeActions::toggleDisabled),
                                command(
                                        tr("Fold or unfold"),
                                        "Z",
                                        any,
                                        tree -> tree.tree().toggleFold(tree.nodes()))),
                        List.of(
                                command(
                                        tr("Open it"),
                                        "Enter",
                                        single((tree, entry) -> tree.tree().canOpen(entry)),
                                        tree -> tree.tree()
                                                .open(tree.tree().single().orElseThrow())),
                                command(
                                        tr("Go back out"),
                                        "Esc",
                                        tree -> tree.tree().opened.get().isPresent()
                                                || !tree.tree()
                                                        .breadcrumbs
                                                        .get()
                                                        .isEmpty(),
                                        tree -> tree.tree().goUp()),
                                command(
                                        tr("Extract a subtree…"),
                                        "E",
                                        single((tree, entry) -> Subtrees.canExtract(tree.draft(), entry)),
                                        TreeActions::extract),
                                command(
                                        tr("Inline the subtree"),
                                        "Shift+E",
                                        single((tree, entry) -> entry.is(Subtree.TYPE)),
                                        TreeActions::inline))));
    }

    public CommandMenu stateMenu() {
        Predicate<TreeActions> hasArrows = tree -> tree.tree()
                        .lead()
                        .filter(Selectable.Transition.class::isInstance)
                        .isPresent()
                || tree.states()
                        .arrowSource()
                        .filter(source -> !source.node().transitions().isEmpty())
                        .isPresent();
        return new CommandMenu(
                tr("State"),
                List.of(List.of(
                        command(
                                tr("Add a transition…"),
                                "T",
                                tree -> tree.states().arrowSource().isPresent(),
                                tree -> tree.states().addTransition()),
                        command(
                                tr("Select the next transition"),
                                "Shift+T",
                                hasArrows,
                                tree -> tree.states().nextTransition()),
                        command(
                                tr("Add on enter…"),
                                "I",
                                tree -> tree.states().state().isPresent(),
                                tree -> tree.states().addHook(Role.ON_ENTER)),
                        command(
                                tr("Add on exit…"),
                                "O",
                                tree -> tree.states().state().isPresent(),
                                tree -> tree.states().addHook(Role.ON_EXIT)),
                        command(
                                tr("Make it the first state"),
                                "",
                                single((tree, entry) -> entry.isState() && entry.index() > 0),
                                tree -> tree.states().makeInitial()),
                        command(
                                tr("Tidy the states"),
                                "L",
                                tree -> tree.states().canTidy(),
                                tree -> tree.states().tidy()))));
    }

    private static Predicate<TreeActions> single(BiPredicate<TreeActions, OutlineEntry> test) {
        return tree ->
                tree.tree().single().filter(entry -> test.test(tree, entry)).isPresent();
    }

    private Command command(String title, String keys, Predicate<TreeActions> enabled, Consumer<TreeActions> action) {
        return Command.of(title, keys, () -> front.get().ifPresent(action))
                .when(() -> front.get().filter(enabled).isPresent())
                .forCanvas();
    }
}
