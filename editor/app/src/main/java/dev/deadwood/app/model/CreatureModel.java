package dev.deadwood.app.model;

import static dev.deadwood.app.text.Texts.tr;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.tools.analysis.odds.CreatureSummary;
import dev.deadwood.tools.analysis.odds.OddsRequest;
import dev.deadwood.tools.model.edit.DropEdits;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** The summary of the creature in front, computed again in the background after each edit. */
public final class CreatureModel {
    /** The latest summary that could be made. */
    public final ObjectProperty<Optional<CreatureSummary>> summary = new SimpleObjectProperty<>(Optional.empty());

    /** Why the latest edit has no summary; empty if it has one. */
    public final ObjectProperty<List<Problem>> errors = new SimpleObjectProperty<>(List.of());

    private final ProjectModel model;
    private final LatestOnlyExecutor calculator;

    public CreatureModel(ProjectModel model) {
        this.model = model;
        calculator = new LatestOnlyExecutor(model.threads, model.threads.analysis());
        model.active.subscribe((old, now) -> {
            summary.set(Optional.empty());
            errors.set(List.of());
        });
        Stream.<ObservableValue<?>>of(model.plugin.project, model.active, model.preview.world)
                .forEach(input -> input.subscribe((old, now) -> calculate()));
        calculate();
    }

    public static boolean isCreature(SourceFile file) {
        return file.source() != null && file.kind().equals(FileFormat.CREATURE);
    }

    /** Asks for an item, which is made if it is new, and has the creature drop it. */
    public void addDrop(Dialogs dialogs) {
        model.activeFile().filter(CreatureModel::isCreature).ifPresent(creature -> {
            List<Choice> choices = new ArrayList<>();
            choices.add(Choice.plain(tr("New item…"), "", null, () -> askForNewItem(dialogs, creature)));
            model.project
                    .get()
                    .files(FileFormat.ITEM)
                    .forEach(item ->
                            choices.add(Choice.plain(item.name(), "", null, () -> drop(creature, item.name()))));
            if (choices.size() == 1) {
                askForNewItem(dialogs, creature);
            } else {
                dialogs.pick(
                        tr("What does it drop?"),
                        choices,
                        typed -> Optional.of(
                                Choice.plain(tr("Create {0}", typed), "", null, () -> drop(creature, typed))));
            }
        });
    }

    private void askForNewItem(Dialogs dialogs, SourceFile creature) {
        dialogs.askName(
                        tr("Name the new item"),
                        "",
                        List.of(),
                        name -> DropEdits.add(model.project.get(), creature.name(), name))
                .ifPresent(answer -> drop(creature, answer.name()));
    }

    private void drop(SourceFile creature, String item) {
        model.edit(say("Add a drop"), project -> DropEdits.add(project, creature.name(), item));
    }

    private void calculate() {
        SourceProject project = model.plugin.project.get();
        SourceFile file = model.activeFile().filter(CreatureModel::isCreature).orElse(null);
        if (file == null) {
            return;
        }
        Json.Obj settings = OddsRequest.of(project, file, project.file(model.preview.world.get()))
                .world();
        calculator.run(() -> {
            try {
                CreatureSummary made = CreatureSummary.of(project, file, settings);
                ifStillInFront(file, () -> {
                    summary.set(Optional.of(made));
                    errors.set(List.of());
                });
            } catch (ProblemException refused) {
                ifStillInFront(file, () -> errors.set(refused.problems()));
            }
        });
    }

    private void ifStillInFront(SourceFile file, Runnable show) {
        model.threads.ui().execute(() -> {
            if (model.active.get().equals(file.path())) {
                show.run();
            }
        });
    }
}
