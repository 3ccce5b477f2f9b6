package dev.deadwood.app.balance;

import static dev.deadwood.app.text.Texts.tr;

import atlantafx.base.theme.Styles;
import dev.deadwood.app.look.CanvasColors;
import dev.deadwood.app.look.Controls;
import dev.deadwood.app.model.BalanceModel;
import dev.deadwood.app.model.Dialogs;
import dev.deadwood.app.model.ProjectModel;
import dev.deadwood.app.text.Texts;
import dev.deadwood.tools.run.sweep.FoundValue;
import dev.deadwood.tools.run.sweep.Setting;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** A search for the value that gives a measure a mean: the question, the answer, and a chart of what was tried. */
final class FindPage extends VBox {
    private final ProjectModel model;
    private final BalanceModel balance;
    private final QuestionForm form;
    private final Label answer = Controls.identified("find-answer", Controls.paragraph(""));
    private final Button apply;
    private final LinePlot plot;

    FindPage(ProjectModel model, Dialogs dialogs, ObservableValue<CanvasColors> colors) {
        this.model = model;
        balance = model.balance;
        form = new QuestionForm(model, BalanceModel.Page.FIND, balance.searching, tr("Find it"), balance::search);
        form.addLine(
                form.varied(tr("Search"), "searched", balance.searched, dialogs),
                form.measureChoice(),
                QuestionForm.labelled(tr("Wanted mean"), form.box("target", balance.target, "60%", 5)));
        form.addLine(form.scenarioChoice(), form.seeds(), form.startButton());
        apply = Controls.identified(
                "find-apply", Controls.styled(Controls.button("", balance::applyAnswer), Styles.SMALL));
        plot = new LinePlot("search", model, dialogs, colors);
        getChildren().addAll(form, Controls.styled(new VBox(answer, apply), "question-form"), Controls.growing(plot));
    }

    void pulse() {
        form.pulse(Optional.empty());
        Optional<FoundValue> found = balance.searching.result.get();
        Optional<Setting> setting = found.flatMap(FoundValue::setting);
        answer.setText(
                found.map(result -> result.sentences().stream().map(Texts::tr).collect(Collectors.joining("\n")))
                        .orElse(
                                tr(
                                        "It tries values across the range on the same seeds, and closes in on the mean that you want. Add :1 to a range for whole numbers.")));
        apply.setText(setting.map(known -> tr("Set {0}", known)).orElse(""));
        Controls.show(apply, setting.isPresent());
        plot.setVisible(found.isPresent());
        found.ifPresent(result -> plot.redraw(
                List.of(System.identityHashCode(result)),
                (graphics, colours) -> plot.draw(graphics, colours, result.measure(), dots(result), result.target())));
    }

    private List<LinePlot.Dot> dots(FoundValue result) {
        return result.trials().stream()
                .map(trial -> {
                    Setting setting = new Setting(result.what(), trial.value());
                    return new LinePlot.Dot(
                            setting,
                            trial.summary(),
                            result.setting().filter(setting::equals).isPresent(),
                            value -> model.preview.playVariation(
                                    result.scenario(), trial.runs().seedNearest(value), List.of(setting)));
                })
                .toList();
    }
}
