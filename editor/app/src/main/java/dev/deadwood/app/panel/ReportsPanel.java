package dev.deadwood.app.panel;

import static dev.deadwood.app.text.Texts.tr;

import atlantafx.base.theme.Styles;
import dev.deadwood.app.debug.HistoryList;
import dev.deadwood.app.debug.ScenariosPanel;
import dev.deadwood.app.debug.TimelineView;
import dev.deadwood.app.look.CanvasColors;
import dev.deadwood.app.look.Controls;
import dev.deadwood.app.look.Filters;
import dev.deadwood.app.look.Icons;
import dev.deadwood.app.model.FileTitles;
import dev.deadwood.app.model.ProjectModel;
import dev.deadwood.app.text.DebugTexts;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.tools.model.document.Pointer;
import dev.deadwood.tools.model.reference.Search;
import dev.deadwood.tools.model.reference.SearchResult;
import dev.deadwood.tools.model.reference.Symbol;
import dev.deadwood.tools.run.debug.CreatureHistory;
import dev.deadwood.tools.run.debug.DebugFrame;
import dev.deadwood.tools.run.debug.EventText;
import dev.deadwood.world.sim.Body;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;

/** The tabs along the bottom: the timeline, the problems, search results, the log and the scenarios. */
public final class ReportsPanel extends TabPane {
    private static final double LEAST_HINT_WIDTH = 60;

    private final ProjectModel model;
    private final Tab problemsTab = new Tab();
    private final Tab searchTab = new Tab(tr("Search"));
    private final TextField query =
            Filters.field("search", tr("Search the project: labels, types, keys, values and notes"));
    private final Label found = Controls.firm("", "help");
    private final ListView<Problem> problems = Controls.identified("problems", Controls.list(this::problemView));
    private final ListView<SearchResult> hits = Controls.identified("hits", Controls.list(this::hitView));
    private final ListView<LifeEvent> log = Controls.list(this::eventView);

    private final TimelineView timeline;
    private final HistoryList history;
    private final Tab scenariosTab;

    public ReportsPanel(ProjectModel model, ObservableValue<CanvasColors> colors) {
        timeline = new TimelineView(model.preview, colors);
        history = new HistoryList(model.preview);
        scenariosTab = new Tab(tr("Scenarios"), new ScenariosPanel(model));
        this.model = model;
        Tab logTab = new Tab(tr("Log"), log);
        problemsTab.setContent(problems);
        searchTab.setContent(new VBox(Controls.styled(Controls.line(Controls.growing(query), found), "filter"), hits));
        getTabs()
                .addAll(
                        new Tab(tr("Timeline"), timeline),
                        new Tab(tr("History"), history),
                        logTab,
                        scenariosTab,
                        problemsTab,
                        searchTab);
        Controls.onOpen(log, 1, event -> {
            if (event.entity() >= 0) {
                model.debug.watch(Body.idOf(event.entity()));
            }
            model.preview.seek(CreatureHistory.tickOf(event));
        });
        getStyleClass().add(Styles.DENSE);
        setTabClosingPolicy(TabClosingPolicy.UNAVAILABLE);
        problems.setPlaceholder(Controls.paragraph(tr("No problems."), "help"));
        log.setPlaceholder(Controls.paragraph(tr("Hits, deaths and log nodes appear here."), "help"));

        Controls.onOpen(
                problems,
                1,
                problem -> model.reveal(
                        problem.place().file(), Pointer.parse(problem.place().pointer())));
        Controls.onOpen(hits, 1, hit -> model.reveal(hit.file(), hit.at()));
        query.setOnAction(event -> {
            hits.getSelectionModel().selectFirst();
            hits.requestFocus();
        });
        model.problems.subscribe(now -> {
            problems.getItems()
                    .setAll(now.stream()
                            .sorted(Comparator.comparing(problem -> !problem.isError()))
                            .toList());
            problemsTab.setGraphic(iconOf(now));
            problemsTab.setText(now.isEmpty() ? tr("Problems") : tr("Problems ({0})", now.size()));
        });
        query.textProperty().subscribe((old, text) -> {
            if (!text.isEmpty()) {
                model.usagesOf.set(Optional.empty());
            }
            search();
        });
        model.usagesOf.subscribe((old, symbol) -> symbol.ifPresent(any -> {
            query.clear();
            search();
            getSelectionModel().select(searchTab);
        }));
        model.project.subscribe((old, now) -> search());
        searchTab.selectedProperty().subscribe((old, now) -> search());
    }

    /** Called on each frame while it is shown. */
    public void pulse() {
        Node front = getSelectionModel().getSelectedItem().getContent();
        List<LifeEvent> events = model.preview.debugFrame.get().log();
        if (front == timeline) {
            timeline.pulse();
        } else if (front == history) {
            history.pulse();
        } else if (front == log && !events.equals(log.getItems())) {
            log.getItems().setAll(events);
            log.scrollTo(events.size());
        }
    }

    public void showScenarios() {
        getSelectionModel().select(scenariosTab);
    }

    public void showSearch() {
        getSelectionModel().select(searchTab);
        Platform.runLater(query::requestFocus);
    }

    public void showProblems() {
        getSelectionModel().select(problemsTab);
        problems.getSelectionModel().selectFirst();
        Platform.runLater(problems::requestFocus);
    }

    private void search() {
        if (!searchTab.isSelected()) {
            return;
        }
        Optional<Symbol> symbol = model.usagesOf.get();
        hits.getItems()
                .setAll(symbol.map(used -> Search.usages(model.project.get(), used))
                        .orElseGet(() -> Search.text(model.project.get(), query.getText())));
        found.setText(symbol.map(used ->
                        tr("Usages of {0}: {1}", used.name(), hits.getItems().size()))
                .orElse(
                        query.getText().isBlank()
                                ? ""
                                : tr("{0} found", hits.getItems().size())));
    }

    private Node problemView(Problem problem) {
        FontIcon icon = Controls.styled(
                new FontIcon(problem.isError() ? MaterialDesignA.ALERT_CIRCLE : MaterialDesignA.ALERT),
                problem.isError() ? "error" : "warning");
        Label message = new Label(tr(problem.message()));
        Label hint = Controls.styled(Controls.growing(new Label(tr(problem.hint()))), "help");
        hint.setPrefWidth(0);
        hint.setMaxWidth(Double.MAX_VALUE);
        hint.visibleProperty().bind(hint.widthProperty().greaterThan(LEAST_HINT_WIDTH));
        Label place =
                Controls.firm(problem.place().file() + ":" + problem.place().line(), "help");
        // The hint and the place get only the room that the message leaves. The tooltip has all three.
        HBox rest = Controls.growing(new HBox(8, hint, place));
        rest.setAlignment(Pos.CENTER_LEFT);
        rest.setMinWidth(0);
        rest.setPrefWidth(0);
        rest.visibleProperty()
                .bind(rest.widthProperty().greaterThan(place.widthProperty().add(8)));
        Controls.explain(message, String.join("\n", message.getText(), hint.getText(), place.getText()));
        return Controls.line(icon, message, rest);
    }

    private Node hitView(SearchResult hit) {
        Label file = Controls.firm(model.project
                .get()
                .file(hit.file())
                .map(found -> FileTitles.name(found.path(), found.kind()))
                .orElse(hit.file()));
        file.setGraphic(model.project
                .get()
                .file(hit.file())
                .map(each -> new FontIcon(Icons.of(each.kind())))
                .orElse(null));
        return Controls.line(
                file, Controls.firm(hit.context(), "help"), new Label(hit.text().replace('\n', ' ')));
    }

    private Node eventView(LifeEvent event) {
        DebugFrame frame = model.preview.debugFrame.get();
        String text = DebugTexts.of(EventText.of(event), frame);
        return Controls.line(
                Controls.firm(Values.text(frame.time().secondsAt(CreatureHistory.tickOf(event))) + " s", "help"),
                Controls.firm(event.entity() < 0 ? "" : DebugTexts.creature(Body.idOf(event.entity()), frame)),
                new Label(text));
    }

    private static @Nullable FontIcon iconOf(List<Problem> now) {
        if (now.isEmpty()) {
            return null;
        }
        return now.stream().anyMatch(Problem::isError)
                ? Controls.styled(new FontIcon(MaterialDesignA.ALERT_CIRCLE), "error")
                : Controls.styled(new FontIcon(MaterialDesignA.ALERT), "warning");
    }
}
