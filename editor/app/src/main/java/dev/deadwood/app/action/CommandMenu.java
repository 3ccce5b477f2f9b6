package dev.deadwood.app.action;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.SeparatorMenuItem;

/** A menu's commands, in the groups that separators divide. */
public record CommandMenu(String title, List<List<Command>> groups) {
    public Stream<Command> commands() {
        return groups.stream().flatMap(List::stream);
    }

    /** The menu's items. Those that cannot be used are greyed out by {@link #refresh}. */
    public List<MenuItem> items() {
        List<MenuItem> items = new ArrayList<>();
        for (List<Command> group : groups) {
            if (!items.isEmpty() && !group.isEmpty()) {
                items.add(new SeparatorMenuItem());
            }
            for (Command command : group) {
                MenuItem item = itemFor(command);
                item.setMnemonicParsing(false);
                item.setAccelerator(command.keys());
                item.setUserData(command);
                item.setOnAction(event -> command.run());
                showTick(item);
                items.add(item);
            }
        }
        return items;
    }

    /** Only the commands that can be used now. */
    public CommandMenu usable() {
        return new CommandMenu(
                title,
                groups.stream()
                        .map(group -> group.stream()
                                .filter(command -> command.enabled().getAsBoolean())
                                .toList())
                        .toList());
    }

    /** Renews the ticks, and greys items out while their menu shows. Afterwards they are enabled again, or their keys would stay dead. */
    public static void refresh(List<MenuItem> items, boolean showing) {
        for (MenuItem item : items) {
            item.setDisable(showing
                    && item.getUserData() instanceof Command command
                    && !command.enabled().getAsBoolean());
            showTick(item);
        }
    }

    private static MenuItem itemFor(Command command) {
        if (command.tick() == null) {
            return new MenuItem(command.title());
        }
        return command.tick().isChoice() ? new RadioMenuItem(command.title()) : new CheckMenuItem(command.title());
    }

    private static void showTick(MenuItem item) {
        if (item.getUserData() instanceof Command command && command.tick() != null) {
            boolean isOn = command.tick().isOn().getAsBoolean();
            if (item instanceof RadioMenuItem choice) {
                choice.setSelected(isOn);
            } else if (item instanceof CheckMenuItem check) {
                check.setSelected(isOn);
            }
        }
    }
}
