package dev.deadwood.app.model;

import dev.deadwood.core.problem.Problem;
import dev.deadwood.tools.exchange.codegen.TargetLanguage;
import dev.deadwood.tools.model.document.EditRefusedException;
import dev.deadwood.tools.model.workingcopy.CreatureTemplate;
import dev.deadwood.tools.model.workingcopy.Template;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;

/** The questions that the editor asks. Each waits for its answer, except {@link #pick}. */
public interface Dialogs {
    /** Returns the index of the button that is pressed. Dismissing the dialog counts as the last. */
    int ask(String title, String text, String... buttons);

    /** Asks for a name, and for one of {@code kinds} if there are any. {@code check} throws an {@link EditRefusedException} at a bad name. */
    Optional<Named> askName(String title, String initial, List<String> kinds, Consumer<String> check);

    /** Asks for a new creature's name and template, and whether to place it. {@code check} throws an {@link EditRefusedException}. */
    Optional<NewCreature> askNewCreature(String placing, boolean initiallyPlaced, Consumer<NewCreature> check);

    /** Asks for a template and a folder, makes the project there, and returns the folder. */
    Optional<Path> createProject(Path parent, Template offered);

    /** Lets the layers of a map be chosen, and returns whether to import it. */
    boolean chooseTerrain(LevelChoices choices);

    /** Asks which languages an export for games writes source in. The answer has at least one. */
    Optional<Set<TargetLanguage>> chooseLanguages(Set<TargetLanguage> initially);

    Optional<Path> chooseFolder(Path start);

    /** Asks for any number of files with these endings. */
    List<Path> chooseFiles(Path start, List<String> endings);

    /** Asks where to save a file, and offers this name. */
    Optional<Path> chooseFileToSave(Path start, String name);

    /** Says what has happened, above a list of details that may be long or empty. */
    void report(String title, String text, List<Problem> details);

    /** Says that something has succeeded. Unless there are details to read, it does so without waiting for an answer. */
    default void announce(String title, String text, List<Problem> details) {
        report(title, text, details);
    }

    /** Opens a file in the program that the system has for it. */
    void showDocument(Path file);

    /** Shows a list to search, and runs the choice that is picked, if any. */
    default void pick(String prompt, List<Choice> choices) {
        pick(prompt, choices, typed -> Optional.empty());
    }

    /** As above, with a further choice, such as "Create…", for text that no choice has as its title. */
    void pick(String prompt, List<Choice> choices, Function<String, Optional<Choice>> forTyped);

    /** The answer to {@link #askName}. */
    record Named(String name, String kind) {}

    /** The answer to {@link #askNewCreature}. */
    record NewCreature(String name, CreatureTemplate template, boolean placed) {}
}
