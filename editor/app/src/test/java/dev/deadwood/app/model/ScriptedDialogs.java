package dev.deadwood.app.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.problem.Problem;
import dev.deadwood.tools.exchange.codegen.TargetLanguage;
import dev.deadwood.tools.model.workingcopy.Template;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;

/** Answers the editor's questions as it has been told to, and keeps what it was asked. */
final class ScriptedDialogs implements Dialogs {
    /** Work on other threads is done at once; what a watcher would hand to the UI thread is dropped. */
    static final Threads THREADS =
            new Threads(work -> {}, Runnable::run, Runnable::run, Runnable::run, Runnable::run, Runnable::run);

    final Deque<String> presses = new ArrayDeque<>();
    final Deque<Path> paths = new ArrayDeque<>();
    final List<String> asked = new ArrayList<>();

    /** With none left, the languages that are offered are accepted. */
    final Deque<Optional<Set<TargetLanguage>>> languages = new ArrayDeque<>();

    @Override
    public int ask(String title, String text, String... buttons) {
        asked.add(title + " " + text);
        assertThat(buttons).contains(presses.element());
        return List.of(buttons).indexOf(presses.remove());
    }

    @Override
    public void report(String title, String text, List<Problem> details) {
        asked.add(title + " " + text + " " + details);
    }

    @Override
    public Optional<Named> askName(String title, String initial, List<String> kinds, Consumer<String> check) {
        return Optional.empty();
    }

    @Override
    public Optional<NewCreature> askNewCreature(String placing, boolean initiallyPlaced, Consumer<NewCreature> check) {
        return Optional.empty();
    }

    @Override
    public Optional<Path> createProject(Path parent, Template offered) {
        return Optional.empty();
    }

    @Override
    public Optional<Set<TargetLanguage>> chooseLanguages(Set<TargetLanguage> initially) {
        return languages.isEmpty() ? Optional.of(initially) : languages.remove();
    }

    @Override
    public Optional<Path> chooseFolder(Path start) {
        return Optional.ofNullable(paths.poll());
    }

    @Override
    public List<Path> chooseFiles(Path start, List<String> endings) {
        return chooseFolder(start).stream().toList();
    }

    @Override
    public Optional<Path> chooseFileToSave(Path start, String name) {
        return chooseFolder(start);
    }

    @Override
    public boolean chooseTerrain(LevelChoices choices) {
        return true;
    }

    @Override
    public void showDocument(Path file) {}

    @Override
    public void pick(String prompt, List<Choice> choices, Function<String, Optional<Choice>> forTyped) {}
}
