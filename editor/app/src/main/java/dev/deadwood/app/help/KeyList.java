package dev.deadwood.app.help;

import static dev.deadwood.app.text.Texts.tr;

import dev.deadwood.app.action.CommandMenu;
import dev.deadwood.app.look.Controls;
import dev.deadwood.app.look.Filters;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** Every command that has keys, by menu, with a filter. It is made from the commands themselves, so it cannot fall behind them. */
public final class KeyList extends VBox {
    private final List<CommandMenu> menus;
    private final ListView<Line> list = Controls.identified("keys", Controls.list(KeyList::view));

    /** A command or, with no keys, the title of a menu. */
    private record Line(String title, String keys, boolean onCanvas) {}

    public KeyList(List<CommandMenu> menus) {
        super(8);
        this.menus = menus;
        TextField filter = Filters.field("keys-filter", tr("Filter by command or key"));
        list.setMinHeight(330);
        list.setPrefHeight(330);
        list.setPlaceholder(Controls.paragraph(tr("No command matches."), "help"));
        getChildren().addAll(filter, list);
        filter.textProperty().subscribe(text -> show(text.strip().toLowerCase(Locale.ROOT)));
        Platform.runLater(filter::requestFocus);
    }

    private void show(String wanted) {
        List<Line> lines = new ArrayList<>();
        for (CommandMenu menu : menus) {
            List<Line> commands = menu.commands()
                    .filter(command -> command.keys() != null)
                    .map(command -> new Line(command.title(), command.keysText(), command.onCanvas()))
                    .filter(line -> String.join(" ", menu.title(), line.title(), line.keys())
                            .toLowerCase(Locale.ROOT)
                            .contains(wanted))
                    .toList();
            if (!commands.isEmpty()) {
                lines.add(new Line(menu.title(), "", false));
                lines.addAll(commands);
            }
        }
        list.getItems().setAll(lines);
    }

    private static Node view(Line line) {
        if (line.keys().isEmpty()) {
            return Controls.styled(new Label(line.title()), "category");
        }
        return Controls.line(
                new Label(line.title()),
                Controls.spacer(),
                Controls.firm(line.onCanvas() ? tr("on the canvas") : "", "help"),
                Controls.firm(line.keys(), "key-cap"));
    }
}
