package dev.deadwood.app.debug;

import static dev.deadwood.app.text.Texts.tr;

import atlantafx.base.theme.Styles;
import dev.deadwood.app.look.Controls;
import dev.deadwood.app.model.DebugModel;
import dev.deadwood.app.model.ProjectModel;
import dev.deadwood.app.model.ScenariosModel;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.tools.run.scenario.ScenarioResult;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;

/** The project's scenarios with their verdicts. A click on a failure opens it in the debugger. */
public final class ScenariosPanel extends BorderPane {
    private final ScenariosModel scenarios;
    private final ListView<Line> list = Controls.identified("scenarios", Controls.list(ScenariosPanel::view));
    private final Label summary = Controls.identified("scenario-summary", Controls.paragraph("", "help"));

    /** A scenario, or one of its failures. */
    private record Line(
            SourceFile file,
            Optional<ScenarioResult> result,
            Optional<ScenarioResult.Failure> failure,
            boolean stale) {}

    public ScenariosPanel(ProjectModel model) {
        scenarios = model.scenarios;
        Button run = Controls.identified(
                "run-scenarios",
                Controls.styled(
                        Controls.button("", () -> {
                            if (scenarios.progress.get() < 0) {
                                scenarios.run(scenarios.all());
                            } else {
                                scenarios.stop();
                            }
                        }),
                        Styles.SMALL));
        ProgressBar progress = Controls.styled(new ProgressBar(), Styles.SMALL);
        run.textProperty().bind(scenarios.progress.map(done -> done.doubleValue() < 0 ? tr("Run all") : tr("Stop")));
        progress.progressProperty().bind(scenarios.progress.map(done -> Math.max(0, done.doubleValue())));
        progress.visibleProperty().bind(scenarios.progress.greaterThanOrEqualTo(0));
        VBox side = Controls.styled(
                new VBox(
                        5,
                        Controls.line(
                                run,
                                TransportBar.tint(
                                        model.debug,
                                        DebugModel.Tint.COVERAGE,
                                        MaterialDesignF.FORMAT_PAINT,
                                        tr("Paint on the trees which nodes the scenarios have run"))),
                        summary,
                        progress),
                "filter");
        side.setPrefWidth(150);
        side.setMinHeight(0);
        setLeft(side);
        setCenter(list);
        list.setPlaceholder(
                Controls.paragraph(tr("Play a run, then save it as a scenario with the flask above."), "help"));
        Controls.onOpen(
                list,
                1,
                line -> line.failure()
                        .ifPresentOrElse(
                                failure -> scenarios.open(line.result().orElseThrow(), failure),
                                () -> model.open(line.file().path())));
        model.project.subscribe(project -> {
            run.setDisable(scenarios.all().isEmpty());
            refresh();
        });
        scenarios.results.subscribe((old, now) -> refresh());
    }

    private void refresh() {
        List<Line> lines = new ArrayList<>();
        Function<SourceFile, Optional<ScenarioResult>> verdictOf =
                file -> Optional.ofNullable(scenarios.results.get().get(file.path()));
        for (SourceFile file : scenarios.all().stream()
                .sorted(Comparator.comparing(each -> verdictOf
                        .apply(each)
                        .map(result -> result.passed() ? 1 : 0)
                        .orElse(2)))
                .toList()) {
            boolean stale = scenarios.stale.get().contains(file.path());
            lines.add(new Line(file, verdictOf.apply(file), Optional.empty(), stale));
            verdictOf
                    .apply(file)
                    .ifPresent(result -> result.failures()
                            .forEach(failure ->
                                    lines.add(new Line(file, Optional.of(result), Optional.of(failure), stale))));
        }
        if (!lines.equals(list.getItems())) {
            list.getItems().setAll(lines);
        }
        Map<Boolean, Long> counts = scenarios.all().stream()
                .flatMap(file -> verdictOf.apply(file).stream())
                .collect(Collectors.partitioningBy(ScenarioResult::passed, Collectors.counting()));
        summary.setText(
                scenarios.results.get().isEmpty()
                        ? ""
                        : tr("{0} passed, {1} failed", counts.getOrDefault(true, 0L), counts.getOrDefault(false, 0L)));
    }

    private static Node view(Line line) {
        if (line.failure().isPresent()) {
            Label text = Controls.styled(
                    new Label(tr(line.failure().get().describe()), new FontIcon(MaterialDesignB.BUG_PLAY_OUTLINE)),
                    "mistake",
                    "failure");
            HBox.setMargin(text, new Insets(0, 0, 0, 20));
            return Controls.line(Controls.explain(text, text.getText()));
        }
        FontIcon icon = line.result()
                .map(result -> Controls.styled(
                        new FontIcon(result.passed() ? MaterialDesignC.CHECK_CIRCLE : MaterialDesignC.CLOSE_CIRCLE),
                        styleOf(line.stale(), result)))
                .orElse(new FontIcon(MaterialDesignC.CIRCLE_OUTLINE));
        String remark = line.result().stream()
                .flatMap(result -> result.measured().stream())
                .map(each -> tr(each.describe()))
                .collect(Collectors.joining(" · "));
        if (line.stale()) {
            remark = tr("from before the last edit");
        } else if (remark.isEmpty()) {
            remark = line.file().json().text("note").replace('\n', ' ');
        }
        return Controls.line(icon, Controls.firm(line.file().name()), Controls.styled(new Label(remark), "help"));
    }

    private static String styleOf(boolean stale, ScenarioResult result) {
        if (stale) {
            return "stale";
        }
        return result.passed() ? "passed" : "error";
    }
}
