package dev.deadwood.app.panel;

import static dev.deadwood.app.text.Texts.tr;
import static dev.deadwood.core.problem.Message.say;

import atlantafx.base.theme.Styles;
import dev.deadwood.app.art.Portrait;
import dev.deadwood.app.look.Controls;
import dev.deadwood.app.model.CreatureModel;
import dev.deadwood.app.model.Dialogs;
import dev.deadwood.app.model.ProjectModel;
import dev.deadwood.app.text.Texts;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.tools.analysis.odds.CreatureSummary;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;

/** Stands beside a creature's form: its picture, its attributes as they come out, and what it drops. */
public final class CreaturePanel extends VBox {
    private final ProjectModel model;
    private final CreatureModel creature;
    private final Label status = Controls.paragraph("", "doubt");
    private final FlowPane tags = new FlowPane(4, 4);
    private final VBox attributes = Controls.identified("computed-attributes", new VBox());
    private final FlowPane drops = Controls.identified("drops", new FlowPane(4, 4));
    private final Button addDrop;

    public CreaturePanel(ProjectModel model, Dialogs dialogs) {
        this.model = model;
        creature = new CreatureModel(model);
        addDrop = Controls.identified(
                "add-drop",
                Controls.styled(Controls.button(tr("Add a drop…"), () -> creature.addDrop(dialogs)), Styles.SMALL));
        Label computed = Controls.explain(
                Controls.styled(new Label(tr("Attributes at spawn")), "form-heading"),
                tr(
                        "With all that it inherits and its own modifiers, but no spawn rule or tree. A random value shows its range."));
        VBox content = new VBox(
                new Portrait(model, model.active),
                tags,
                status,
                Controls.styled(new Label(tr("Drops")), "form-heading"),
                drops,
                computed,
                attributes);
        PictureDrop.install(this, model);
        getChildren()
                .addAll(Controls.header(tr("Creature")), Controls.scrolling(Controls.styled(content, "inspector")));
        setId("creature-panel");
        setMinSize(0, 0);
        creature.summary.subscribe(this::show);
        creature.errors.subscribe(errors -> {
            status.setText(
                    errors.isEmpty()
                            ? ""
                            : tr(
                                    "Not up to date: {0}",
                                    say(
                                            "{0}: {1}",
                                            errors.get(0).place().file(),
                                            errors.get(0).message())));
            Controls.show(status, !errors.isEmpty());
        });
    }

    private void show(Optional<CreatureSummary> summary) {
        Stream.of(tags, attributes, drops).forEach(pane -> pane.getChildren().clear());
        summary.ifPresent(made -> {
            made.tags().forEach(tag -> tags.getChildren().add(Controls.styled(new Label(tag), "tag")));
            made.attributes().forEach(attribute -> attributes.getChildren().add(row(attribute)));
            made.drops()
                    .forEach((item, table) -> drops.getChildren()
                            .add(Controls.explain(
                                    Controls.styled(
                                            Controls.button(item, () -> model.open(table)),
                                            Styles.SMALL,
                                            Styles.ROUNDED),
                                    tr("Open its loot table"))));
        });
        drops.getChildren().add(addDrop);
    }

    private static Node row(CreatureSummary.Attribute attribute) {
        String least = Values.text(attribute.least());
        String most = Values.text(attribute.most());
        VBox row = new VBox(Controls.line(
                new Label(attribute.name()),
                Controls.spacer(),
                Controls.firm(least.equals(most) ? least : least + " – " + most, "percent")));
        if (!attribute.remarks().isEmpty()) {
            row.getChildren()
                    .add(Controls.paragraph(
                            attribute.remarks().stream().map(Texts::tr).collect(Collectors.joining(" · ")), "help"));
        }
        return Controls.styled(row, "attribute-row");
    }
}
