package dev.deadwood.app.form;

import static dev.deadwood.app.text.Texts.tr;

import dev.deadwood.app.action.Command;
import dev.deadwood.app.action.CommandMenu;
import dev.deadwood.app.model.BalanceModel;
import dev.deadwood.core.internal.compile.declaration.BuiltInTrees;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.run.sweep.Tunable;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.input.ContextMenuEvent;

/** The menu of a right-click on a number, which takes it to the Balance workspace. */
final class SweepMenu {
    private SweepMenu() {}

    static void install(Node view, FieldBinding field) {
        view.addEventFilter(ContextMenuEvent.CONTEXT_MENU_REQUESTED, event -> {
            SourceFile file = field.model.project.get().file(field.path()).orElse(null);
            boolean isNumber = field.type() == Type.NUMBER || field.effective() instanceof Json.Num;
            if (file != null && isNumber && BuiltInTrees.nameAt(file.path()).isEmpty()) {
                event.consume();
                ContextMenu menu = new ContextMenu(commands(field, Tunable.at(file, field.row.at()))
                        .items()
                        .toArray(MenuItem[]::new));
                CommandMenu.refresh(menu.getItems(), true);
                menu.show(view.getScene().getWindow(), event.getScreenX(), event.getScreenY());
            }
        });
    }

    private static CommandMenu commands(FieldBinding field, Tunable what) {
        BalanceModel balance = field.model.balance;
        String first = balance.first.what.get();
        return new CommandMenu(
                "",
                List.of(List.of(
                        Command.of(tr("Sweep"), "", () -> balance.offer(balance.first, what, field.effective())),
                        Command.of(
                                        tr("Add to the sweep as a second value"),
                                        "",
                                        () -> balance.offer(balance.second, what, field.effective()))
                                .when(() -> !first.isEmpty() && !first.equals(what.name())),
                        Command.of(
                                tr("Find the value…"),
                                "",
                                () -> balance.offer(balance.searched, what, field.effective())))));
    }
}
