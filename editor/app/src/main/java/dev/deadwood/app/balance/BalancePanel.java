package dev.deadwood.app.balance;

import static dev.deadwood.app.text.Texts.tr;

import dev.deadwood.app.look.CanvasColors;
import dev.deadwood.app.look.Controls;
import dev.deadwood.app.model.BalanceModel;
import dev.deadwood.app.model.Dialogs;
import dev.deadwood.app.model.ProjectModel;
import dev.deadwood.tools.model.table.NumberTable;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The Balance workspace's own panel, with a tab for each of its jobs. A page is made when it is first shown. */
public final class BalancePanel extends StackPane {
    private final ProjectModel model;
    private final BalanceModel balance;
    private final Dialogs dialogs;
    private final ObservableValue<CanvasColors> colors;
    private final TabPane tabs = Controls.tabs(
            new Tab(tr("Sweep")),
            new Tab(tr("Find the value")),
            new Tab(tr("What changed")),
            new Tab(tr("Creatures")),
            new Tab(tr("Items")));
    private final Map<BalanceModel.Page, Shown> pages = new EnumMap<>(BalanceModel.Page.class);
    private final VBox noMeasures = Controls.styled(
            new VBox(
                    Controls.paragraph(tr("No scenario measures anything yet"), "subject"),
                    Controls.paragraph(
                            tr(
                                    "Open a scenario, or make one from the File menu, and add a measure to it: the time until a creature dies, say, or the health that is left."),
                            "help")),
            "empty-state");

    private record Shown(Node node, Runnable pulse) {}

    @SuppressWarnings("EnumOrdinal") // The tabs are in the order of the pages.
    public BalancePanel(ProjectModel model, Dialogs dialogs, ObservableValue<CanvasColors> colors) {
        this.model = model;
        this.dialogs = dialogs;
        this.colors = colors;
        balance = model.balance;
        setId("balance");
        getChildren().add(tabs);
        balance.page.subscribe(page -> tabs.getSelectionModel().select(page.ordinal()));
        tabs.getSelectionModel()
                .selectedIndexProperty()
                .subscribe(index -> balance.page.set(BalanceModel.Page.values()[index.intValue()]));
    }

    /** Called on each frame while it is shown. */
    public void pulse() {
        BalanceModel.Page page = balance.page.get();
        Tab tab = tabs.getSelectionModel().getSelectedItem();
        if (balance.scenario.get().isEmpty()
                && page != BalanceModel.Page.CREATURES
                && page != BalanceModel.Page.ITEMS) {
            tabs.getTabs().stream()
                    .filter(other -> other != tab && other.getContent() == noMeasures)
                    .forEach(other -> other.setContent(null));
            tab.setContent(noMeasures);
        } else {
            Shown shown = pages.computeIfAbsent(page, this::make);
            tab.setContent(shown.node());
            shown.pulse().run();
        }
    }

    private Shown make(BalanceModel.Page page) {
        return switch (page) {
            case SWEEP -> shown(new SweepPage(model, dialogs, colors), SweepPage::pulse);
            case FIND -> shown(new FindPage(model, dialogs, colors), FindPage::pulse);
            case CHANGES -> shown(new ChangesPage(model), ChangesPage::pulse);
            case CREATURES ->
                shown(new TablePage("creatures", model, dialogs, NumberTable::ofCreatures), TablePage::pulse);
            case ITEMS -> shown(new TablePage("items", model, dialogs, NumberTable::ofItems), TablePage::pulse);
        };
    }

    private static <T extends Node> Shown shown(T node, Consumer<T> pulse) {
        return new Shown(node, () -> pulse.accept(node));
    }
}
