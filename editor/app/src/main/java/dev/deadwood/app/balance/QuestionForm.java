package dev.deadwood.app.balance;

import static dev.deadwood.app.text.Texts.tr;

import atlantafx.base.theme.Styles;
import dev.deadwood.app.action.Command;
import dev.deadwood.app.action.CommandMenu;
import dev.deadwood.app.look.Controls;
import dev.deadwood.app.model.BalanceModel;
import dev.deadwood.app.model.Dialogs;
import dev.deadwood.app.model.Job;
import dev.deadwood.app.model.ProjectModel;
import dev.deadwood.app.text.Texts;
import dev.deadwood.core.problem.Message;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;

/** The controls above a page's results: what is asked, a button that starts or stops the work, its progress, and what is wrong. */
final class QuestionForm extends VBox {
    private final ProjectModel model;
    private final BalanceModel balance;
    private final BalanceModel.Page page;
    private final Job<?> job;
    private final Runnable start;
    private final String startTitle;
    private final Button button;
    private final ProgressBar bar = new ProgressBar();
    private final Label trouble = Controls.paragraph("", "mistake");
    private final Label stale =
            Controls.paragraph(tr("The project has been edited since these results were made."), "changed");

    QuestionForm(ProjectModel model, BalanceModel.Page page, Job<?> job, String startTitle, Runnable start) {
        this.model = model;
        this.page = page;
        this.job = job;
        this.startTitle = startTitle;
        this.start = start;
        balance = model.balance;
        getStyleClass().add("question-form");
        setMinHeight(USE_PREF_SIZE);
        String id = page.name().toLowerCase(Locale.ROOT);
        button = Controls.identified(
                id + "-start", Controls.styled(Controls.button(startTitle, this::toggle), Styles.SMALL, Styles.ACCENT));
        button.setMinWidth(USE_PREF_SIZE);
        trouble.setId(id + "-trouble");
        bar.progressProperty().bind(job.progress.map(done -> Math.max(0, done.doubleValue())));
        bar.setPrefWidth(90);
        getChildren().addAll(trouble, stale);
    }

    /** Adds a line of controls, which wraps in a narrow panel. */
    void addLine(Node... parts) {
        FlowPane line = new FlowPane(12, 6, parts);
        getChildren().add(getChildren().size() - 2, line);
    }

    Node startButton() {
        return Controls.line(button, bar);
    }

    Node scenarioChoice() {
        return labelled(tr("Scenario"), choice("scenario", balance.scenario, balance::scenarios));
    }

    Node measureChoice() {
        return labelled(tr("Measure"), choice("measure", balance.measure, balance::measures));
    }

    Node seeds() {
        return labelled(tr("Seeds"), box("seeds", balance.seeds, tr("usual"), 5));
    }

    Node varied(String title, String id, BalanceModel.Varied varied, Dialogs dialogs) {
        Button pick = Controls.iconButton(
                MaterialDesignM.MAGNIFY, tr("Choose a constant or an attribute"), () -> balance.pick(varied, dialogs));
        return Controls.line(
                Controls.firm(title, "help"),
                box(id + "-what", varied.what, tr("creature.attribute"), 15),
                pick,
                box(id + "-values", varied.values, "2..6", 7));
    }

    /** Enter in it starts the work. */
    TextField box(String id, StringProperty text, String prompt, int columns) {
        TextField box = Controls.identified(
                page.name().toLowerCase(Locale.ROOT) + "-" + id, Controls.styled(new TextField(), Styles.SMALL));
        box.textProperty().bindBidirectional(text);
        box.setPromptText(prompt);
        box.setPrefColumnCount(columns);
        box.setOnAction(event -> start.run());
        return box;
    }

    static Node labelled(String title, Node control) {
        return Controls.line(Controls.firm(title, "help"), control);
    }

    /** Called on each frame. {@code fault} is an error in a run, which is shown unless the work was refused. */
    void pulse(Optional<Message> fault) {
        button.setText(job.isRunning() ? tr("Stop") : startTitle);
        bar.setVisible(job.isRunning());
        trouble.setText(job.refusal.get().or(() -> fault).map(Texts::tr).orElse(""));
        Controls.show(trouble, !trouble.getText().isEmpty());
        Controls.show(stale, balance.isStale(page) && job.refusal.get().isEmpty());
    }

    private void toggle() {
        if (job.isRunning()) {
            job.stop();
        } else {
            start.run();
        }
    }

    private MenuButton choice(String id, StringProperty chosen, Supplier<List<String>> all) {
        MenuButton menu = Controls.identified(
                page.name().toLowerCase(Locale.ROOT) + "-" + id, Controls.styled(new MenuButton(), Styles.SMALL));
        menu.setMnemonicParsing(false);
        menu.textProperty().bind(chosen);
        Runnable fill = () -> menu.getItems()
                .setAll(new CommandMenu(
                                "",
                                List.of(all.get().stream()
                                        .map(name -> Command.of(name, "", () -> chosen.set(name)))
                                        .toList()))
                        .items());
        model.project.subscribe(any -> fill.run());
        balance.scenario.subscribe((old, now) -> fill.run());
        return menu;
    }
}
