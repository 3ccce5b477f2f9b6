package dev.deadwood.app.debug;

import static dev.deadwood.app.text.Texts.tr;
import static java.util.Objects.requireNonNull;

import dev.deadwood.app.diagram.TextStyle;
import dev.deadwood.app.look.Controls;
import dev.deadwood.app.look.Icons;
import dev.deadwood.app.model.Choice;
import dev.deadwood.app.model.Dialogs;
import dev.deadwood.app.model.ProjectModel;
import dev.deadwood.app.model.TreeModel;
import dev.deadwood.app.text.DebugTexts;
import dev.deadwood.app.text.Texts;
import dev.deadwood.core.creature.Modifier;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.life.ActiveEffect;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.model.document.NodeTitle;
import dev.deadwood.tools.run.debug.Ability;
import dev.deadwood.tools.run.debug.DebugFrame;
import dev.deadwood.tools.run.debug.Inspection;
import dev.deadwood.tools.run.debug.SubtreeCall;
import dev.deadwood.tools.run.record.AgentSummary;
import dev.deadwood.world.sim.Body;
import dev.deadwood.world.sim.BodyStatus;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.collections.ObservableList;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** The watched creature's values, attributes, equipment, running nodes and reactions. A double click changes a value. */
public final class LivePanel extends StackPane {
    private static final int MOST_OFFERED = 2000;

    /** How much wider the list's text is than a card's. */
    private static final double TEXT_SCALE = 1.06;

    /** The pixels of a row that its padding and the scroll bar take. */
    private static final double MARGINS = 36;

    private final ProjectModel model;
    private final Dialogs dialogs;
    private final ListView<Line> list = Controls.identified("live", Controls.list(LivePanel::view));
    private final Label nobody = Controls.paragraph(NodeDebugger.nobody(DebugFrame.NOTHING), "help", "placeholder");
    private DebugFrame shown = DebugFrame.NOTHING;
    private List<Object> shownTree = List.of();

    /** {@code subject} is what it stands for: a value, a node, a tree's name, or nothing. */
    private record Line(String name, String value, String style, int depth, Object subject) {
        static Line plain(String name, String value) {
            return new Line(name, value, "plain", 0, "");
        }

        static Line heading(String title) {
            return new Line(title, "", "group", 0, "");
        }
    }

    public LivePanel(ProjectModel model, Dialogs dialogs) {
        this.model = model;
        this.dialogs = dialogs;
        getChildren().add(list);
        list.setPlaceholder(nobody);
        /* Counted at the press: a row whose value changes is made anew, and would lose the click. */
        list.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            if (event.getClickCount() == 2) {
                Platform.runLater(this::openSelected);
            }
        });
        list.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER) {
                openSelected();
            }
        });
    }

    /** Called on each frame while it is shown. Only the rows that have changed are made again. */
    @SuppressWarnings("ReferenceEquality") // Comparing them whole on each frame would be slow.
    public void pulse() {
        DebugFrame debugFrame = model.preview.debugFrame.get();
        List<Object> front =
                List.of(list.getWidth(), model.active.get(), model.activeTree().flatMap(tree -> tree.wantedCall.get()));
        if (debugFrame == shown && front.equals(shownTree)) {
            return;
        }
        shownTree = front;
        shown = debugFrame;
        nobody.setText(NodeDebugger.nobody(debugFrame));
        List<Line> lines = debugFrame
                .watchedAgent()
                .map(agent -> lines(agent, debugFrame.inspection()))
                .orElse(List.of());
        ObservableList<Line> items = list.getItems();
        int selected = list.getSelectionModel().getSelectedIndex();
        items.remove(Math.min(items.size(), lines.size()), items.size());
        for (int i = 0; i < lines.size(); i++) {
            if (i == items.size()) {
                items.add(lines.get(i));
            } else if (!items.get(i).equals(lines.get(i))) {
                items.set(i, lines.get(i));
            }
        }
        list.getSelectionModel().select(selected);
    }

    /** Only the preview has a body, with its status and reactions. */
    private List<Line> lines(AgentSummary agent, Inspection inside) {
        Optional<Body> body = shown.watchedBody();
        String health = body.map(known -> Values.text(known.health()) + " / " + Values.text(known.maxHealth()))
                .orElse(Double.isFinite(agent.health()) ? Values.text(agent.health()) : "");
        List<Line> lines =
                new ArrayList<>(List.of(new Line(DebugTexts.creature(agent.id(), shown), health, "group", 0, "")));
        body.ifPresent(known -> lines.addAll(status(known, inside)));
        Map<String, List<Inspection.Value>> byFile = inside.values().stream()
                .collect(Collectors.groupingBy(Inspection.Value::file, TreeMap::new, Collectors.toList()));
        Optional<TreeModel> front = model.activeTree();
        /* The tree in front comes first, with the keys of the call that its canvas shows. */
        front.ifPresent(tree -> tree.shownCall()
                .ifPresent(call -> lines.addAll(keys(call, byFile.getOrDefault(tree.path(), List.of())))));
        front.ifPresent(tree -> byFile.remove(tree.path()));
        byFile.forEach((file, values) -> {
            if (file.isEmpty()) {
                lines.add(Line.heading(tr("Variables")));
                values.forEach(value -> lines.add(line(value)));
            } else {
                shown.whyReport().calls(file).forEach(call -> lines.addAll(keys(call, values)));
            }
        });
        if (!inside.attributes().isEmpty()) {
            lines.add(Line.heading(tr("Attributes")));
        }
        for (Inspection.Attribute attribute : inside.attributes()) {
            lines.add(new Line(attribute.name(), Values.text(attribute.value()), "plain", 0, ""));
            if (attribute.value() != attribute.base() || !attribute.modifiers().isEmpty()) {
                lines.add(new Line(tr("base"), Values.text(attribute.base()), "help", 1, ""));
            }
            attribute
                    .modifiers()
                    .forEach(modifier -> lines.add(new Line(modifier.name(), amount(modifier), "help", 1, "")));
        }
        inside.equipment()
                .forEach((slot, gear) -> lines.add(new Line(
                        Texts.template(NodeTitle.words(slot.toString())),
                        Stream.of(
                                        List.of(gear.item()),
                                        gear.marks(),
                                        gear.wear() > 0
                                                ? List.of(tr("worn {0}", Values.text(gear.wear())))
                                                : List.<String>of())
                                .flatMap(List::stream)
                                .collect(Collectors.joining(", ")),
                        "plain",
                        0,
                        "")));
        body.ifPresent(known -> lines.addAll(reactions(known)));
        lines.add(Line.heading(tr("Running")));
        inside.running()
                .forEach(node ->
                        lines.add(new Line(node.name().text(Texts::template), "", "plain", node.depth(), node)));
        return lines;
    }

    private static List<Line> reactions(Body body) {
        List<Line> lines = new ArrayList<>();
        body.creature()
                .reactions()
                .forEach((trigger, tree) -> lines.add(
                        new Line(Texts.template(NodeTitle.words(trigger.toString())), tree, "plain", 0, tree)));
        if (!lines.isEmpty()) {
            lines.add(0, Line.heading(tr("Reactions")));
        }
        return lines;
    }

    /** Its side, squad, claims, effects and senses. */
    private List<Line> status(Body body, Inspection inside) {
        BodyStatus status = body.status();
        List<Line> lines = new ArrayList<>(
                List.of(Line.plain(tr("Faction"), body.creature().faction().name())));
        if (!status.squad().isEmpty()) {
            lines.add(Line.plain(
                    tr("Squad"), status.leads() ? tr("{0}, as its leader", status.squad()) : status.squad()));
        }
        status.tokens().forEach(token -> lines.add(Line.plain(tr("Holds the token"), token)));
        status.places().forEach(place -> lines.add(Line.plain(tr("Claims the place"), Values.text(place))));
        if (!status.effects().isEmpty()) {
            lines.add(Line.heading(tr("Status effects")));
            status.effects().forEach(effect -> lines.add(line(effect.active())));
        }
        if (!inside.senses().isEmpty()) {
            lines.add(Line.heading(tr("Senses")));
            inside.senses()
                    .forEach(answer ->
                            DebugTexts.of(answer, shown).lines().forEach(text -> lines.addAll(wrapped(text))));
        }
        return lines;
    }

    /** All rows are of one height, so a long sentence takes several. */
    private List<Line> wrapped(String text) {
        List<Line> rows = new ArrayList<>();
        BreakIterator breaks = BreakIterator.getLineInstance(Locale.ROOT);
        breaks.setText(text);
        int start = 0;
        int fits = 0;
        for (int end = breaks.next(); end != BreakIterator.DONE; end = breaks.next()) {
            if (fits > start
                    && TextStyle.WORDS.width(text.substring(start, end)) * TEXT_SCALE > list.getWidth() - MARGINS) {
                rows.add(Line.plain(text.substring(start, fits), ""));
                start = fits;
            }
            fits = end;
        }
        rows.add(Line.plain(text.substring(start), ""));
        return rows;
    }

    private Line line(ActiveEffect effect) {
        String name = effect.stacks() > 1 ? effect.effect() + " ×" + effect.stacks() : effect.effect();
        if (effect.until() == Long.MAX_VALUE) {
            return Line.plain(name, tr("until it is removed"));
        }
        double left = -requireNonNull(shown.scene()).secondsSince(effect.until());
        return Line.plain(name, tr("{0} s left", String.format(Locale.ROOT, "%.1f", Math.max(0, left))));
    }

    /** A heading, and those of a tree's values that belong to one call; nothing if none do. */
    private List<Line> keys(SubtreeCall call, List<Inspection.Value> values) {
        List<Line> lines = values.stream()
                .filter(value -> value.call().equals(call.path()))
                .map(this::line)
                .collect(Collectors.toCollection(ArrayList::new));
        if (!lines.isEmpty()) {
            List<String> names = call.names(Texts::template);
            lines.add(
                    0,
                    new Line(
                            FileFormat.TREE.nameOf(call.root().info().file()),
                            names.isEmpty() ? "" : names.get(names.size() - 1),
                            "group",
                            0,
                            ""));
        }
        return lines;
    }

    private Line line(Inspection.Value value) {
        String text = DebugTexts.value(value.value(), shown);
        if (value.key().isEmpty()) {
            return new Line(value.name(), text, "help", 0, "");
        }
        return new Line(value.name(), text, value.changed() ? "changed" : "plain", 0, value);
    }

    private static String amount(Modifier modifier) {
        String sign = modifier.amount() < 0 ? "" : "+";
        return switch (modifier.operation()) {
            case ADD -> sign + Values.text(modifier.amount());
            case MULTIPLY_BASE -> sign + Values.text(modifier.amount() * 100) + "%";
            case MULTIPLY_TOTAL -> "× " + Values.text(1 + modifier.amount());
        };
    }

    private void openSelected() {
        Object subject = Optional.ofNullable(list.getSelectionModel().getSelectedItem())
                .map(Line::subject)
                .orElse("");
        int who = shown.watched();
        Message lack = shown.lacks().get(Ability.CHANGE_AGENT);
        if (subject instanceof Inspection.Value && lack != null) {
            model.refuse(lack);
        } else if (subject instanceof Inspection.Value value && value.type() == Type.ENTITY) {
            pickCreatureFor(value, who);
        } else if (subject instanceof Inspection.Value value) {
            Optional<String> typed = value.type() == Type.BOOL
                    ? Optional.of(String.valueOf(value.text().equals("false")))
                    : dialogs.askName(tr("Set {0} to", value.name()), value.text(), List.of(), value::read)
                            .map(Dialogs.Named::name);
            typed.ifPresent(text -> set(who, value, text));
        } else if (subject instanceof Inspection.Running running) {
            model.debug.reveal(running.node(), running.call());
        } else {
            model.project.get().find(FileFormat.TREE, subject.toString()).ifPresent(file -> model.open(file.path()));
        }
    }

    /** Offers the creatures by name, nearest first. */
    private void pickCreatureFor(Inspection.Value value, int who) {
        Point self = shown.watchedAgent().orElseThrow().at();
        ToDoubleFunction<AgentSummary> distance =
                other -> Point.length(other.at().x() - self.x(), other.at().y() - self.y());
        List<Choice> choices = new ArrayList<>(List.of(Choice.plain("none", "", null, () -> set(who, value, ""))));
        shown.agents().all().stream()
                .sorted(Comparator.comparingDouble(distance))
                .limit(MOST_OFFERED)
                .forEach(other -> choices.add(Choice.plain(
                        DebugTexts.creature(other.id(), shown),
                        self.isSomewhere() && other.at().isSomewhere()
                                ? Math.round(distance.applyAsDouble(other)) + " m"
                                : "",
                        Icons.of(FileFormat.CREATURE),
                        () -> set(who, value, String.valueOf(other.id())))));
        dialogs.pick(tr("Set {0} to", value.name()), choices);
    }

    private void set(int who, Inspection.Value value, String text) {
        model.preview.tellTarget(target -> target.set(who, value, text));
    }

    private static Node view(Line line) {
        boolean changed = line.style().equals("changed");
        // The title of a running node may be longer than the list is wide.
        Label name = line.value().isEmpty()
                ? Controls.styled(new Label(line.name()), line.style())
                : Controls.firm(line.name(), line.style());
        HBox.setMargin(name, new Insets(0, 0, 0, 8.0 * Math.min(line.depth(), 12)));
        return Controls.line(
                name,
                Controls.spacer(),
                Controls.styled(
                        new Label(line.value(), changed ? new FontIcon(MaterialDesignC.CIRCLE_MEDIUM) : null),
                        line.style()));
    }
}
