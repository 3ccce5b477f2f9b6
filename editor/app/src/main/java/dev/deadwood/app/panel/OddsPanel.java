package dev.deadwood.app.panel;

import static dev.deadwood.app.text.Texts.tr;

import atlantafx.base.theme.Styles;
import dev.deadwood.app.look.Controls;
import dev.deadwood.app.model.Choice;
import dev.deadwood.app.model.Dialogs;
import dev.deadwood.app.model.OddsModel;
import dev.deadwood.app.model.ProjectModel;
import dev.deadwood.app.text.Texts;
import dev.deadwood.core.internal.compile.declaration.ProjectNames;
import dev.deadwood.core.internal.creatures.verb.LifeVocabulary;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.analysis.odds.Chart;
import dev.deadwood.tools.model.form.FormValues;
import dev.deadwood.world.plan.WorldSchema;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.Spinner;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** The charts of the spawn rule or loot table in front, with the conditions that they are rolled under. */
public final class OddsPanel extends VBox {
    private final ProjectModel model;
    private final OddsModel odds;
    private final Label status = Controls.paragraph("", "help");
    private final VBox charts = Controls.identified("charts", new VBox(3));
    private final ComboBox<String> killer =
            Controls.identified("killer", Controls.styled(new ComboBox<>(), Styles.SMALL));
    private final FlowPane overrides = new FlowPane(4, 4);

    public OddsPanel(ProjectModel model, Dialogs dialogs) {
        this.model = model;
        odds = model.odds;
        List<String> levels = LifeVocabulary.DIFFICULTY.values();
        Node difficulty = Controls.segments(
                levels.stream().map(Texts::template).toList(),
                "difficulty",
                odds.result.map(result -> result.map(made -> levels.indexOf(
                                WorldSchema.DIFFICULTY.text(made.request().world())))
                        .orElse(-1)),
                index -> odds.difficulty.set(levels.get(index)));
        Spinner<Integer> looting =
                Controls.identified("looting", Controls.styled(new Spinner<>(0, 255, 0), Styles.SMALL));
        looting.setPrefWidth(70);
        looting.valueProperty().subscribe((old, level) -> odds.looting.set(level));
        killer.setOnHidden(event -> odds.killer.set(
                Optional.of(killer.getSelectionModel().getSelectedIndex() < 1 ? "" : killer.getValue())));
        Button suppose = Controls.identified(
                "suppose", Controls.styled(Controls.button(tr("Suppose…"), () -> suppose(dialogs)), Styles.SMALL));
        Controls.explain(suppose, tr("Set the date, the hour, a constant or a formula for these rolls only."));
        GridPane kill = new GridPane(8, 4);
        kill.addRow(0, new Label(tr("Killed by")), killer);
        kill.addRow(1, new Label(tr("Looting")), looting);
        setId("odds");
        setMinSize(0, 0);
        getChildren()
                .addAll(
                        Controls.header(tr("Odds"), suppose),
                        Controls.scrolling(
                                Controls.styled(new VBox(difficulty, kill, overrides, status, charts), "inspector")));
        odds.result.subscribe(this::show);
        odds.overrides.subscribe(this::showOverrides);
    }

    private void suppose(Dialogs dialogs) {
        ProjectNames projectNames = model.project.get().library().vocabulary().projectNames();
        dialogs.pick(
                tr("What to set"),
                Stream.of(
                                List.of(WorldSchema.DATE.name(), WorldSchema.HOUR.name()),
                                projectNames.formulas().keySet(),
                                projectNames.constants().keySet())
                        .flatMap(Collection::stream)
                        .map(name -> Choice.plain(
                                name,
                                "",
                                null,
                                () -> dialogs.askName(
                                                tr("Suppose that {0} is", name), "", List.of(), typed -> read(typed))
                                        .ifPresent(answer -> override(name, read(answer.name())))))
                        .toList());
    }

    private static @Nullable Json read(String typed) {
        return FormValues.read(typed, Shape.fixed(Type.ANY), false);
    }

    private void override(String name, @Nullable Json value) {
        odds.overrides.set(new Json.Obj(odds.overrides.get()).with(name, value).members());
    }

    private void showOverrides(Map<String, Json> set) {
        overrides.getChildren().clear();
        set.forEach((name, value) -> {
            Button chip = Controls.styled(
                    Controls.button(name + " = " + FormValues.show(value, Shape.TEXT), () -> override(name, null)),
                    Styles.SMALL);
            chip.setGraphic(new FontIcon(MaterialDesignC.CLOSE));
            overrides.getChildren().add(chip);
        });
        Controls.show(overrides, !set.isEmpty());
    }

    private void show(Optional<OddsModel.Result> result) {
        charts.getChildren().clear();
        status.setText(result.map(made -> made.errors().stream()
                        .findFirst()
                        .map(error -> tr("Nothing can be rolled: {0}", error.message()))
                        .orElse(
                                made.report().charts().isEmpty()
                                        ? tr("{0} rolls gave nothing.", made.count())
                                        : tr("From {0} rolls, each alone on flat ground.", made.count())))
                .orElse(tr("Rolling…")));
        result.ifPresent(made -> {
            if (!killer.isShowing()) {
                killer.getItems()
                        .setAll(Stream.concat(
                                        Stream.of(tr("(none)")),
                                        model.project.get().library().names(Shape.Text.CREATURE_NAME).stream())
                                .toList());
                killer.setValue(
                        made.request().killer().isEmpty()
                                ? tr("(none)")
                                : made.request().killer());
            }
            made.report().faults().forEach(fault -> charts.getChildren().add(Controls.paragraph(fault, "mistake")));
            made.report().charts().forEach(this::add);
        });
    }

    private void add(Chart chart) {
        charts.getChildren().add(Controls.styled(new Label(tr(chart.title())), "form-heading"));
        if (!tr(chart.note()).isEmpty()) {
            charts.getChildren().add(Controls.paragraph(tr(chart.note()), "help"));
        }
        double longest = chart.isSpread()
                ? chart.bars().stream().mapToDouble(Chart.Bar::share).max().orElse(1)
                : 1;
        for (Chart.Bar bar : chart.bars()) {
            Region fill = Controls.styled(new Region(), chart.isSpread() ? "spread-fill" : "bar-fill");
            StackPane track = Controls.styled(
                    new StackPane(
                            fill,
                            Controls.line(
                                    new Label(bar.label()),
                                    Controls.spacer(),
                                    Controls.firm(bar.percent(), "percent"))),
                    "bar-track");
            fill.maxWidthProperty()
                    .bind(track.widthProperty()
                            .map(width ->
                                    bar.share() == 0 ? 0 : Math.max(2, width.doubleValue() * bar.share() / longest)));
            charts.getChildren().add(track);
        }
    }
}
