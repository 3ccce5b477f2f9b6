package dev.deadwood.core.internal.creatures.config;

import static dev.deadwood.core.internal.android.Backports.toList;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.creature.Measure;
import dev.deadwood.core.internal.compile.declaration.Library;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.json.Source;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * A creature's file and those that it extends, nearest first. A value is the nearest that is written, so its problems are
 * placed in the file that holds it.
 */
public record Inheritance(List<String> names, List<Cursor> files) {
    /** How many creatures long a line may be. */
    public static final int MAX_LENGTH = 32;

    /** Follows {@code extends} from a creature of the library, reporting where it leads nowhere or in a circle. */
    public static Inheritance of(String name, Library library, Problems problems) {
        List<String> names = new ArrayList<>();
        List<Cursor> files = new ArrayList<>();
        String next = name;
        for (Source source = library.shelf(Shape.Text.CREATURE_NAME).sources().get(name); source != null; ) {
            names.add(next);
            files.add(source.root(problems));
            Cursor parent = CreatureSchema.EXTENDS.in(source.root(problems));
            next = parent.text();
            source = library.find(Shape.Text.CREATURE_NAME, parent).orElse(null);
            if (source != null && (names.contains(next) || names.size() == MAX_LENGTH)) {
                refuse(CreatureSchema.EXTENDS.in(files.get(0)), names, next);
                break;
            }
        }
        return new Inheritance(List.copyOf(names), List.copyOf(files));
    }

    /** One that only leads into a circle is not at fault; those in it are told. */
    private static void refuse(Cursor at, List<String> names, String next) {
        if (next.equals(names.get(0))) {
            at.error(
                    say("The creature `{0}` extends itself: {1}.", next, String.join(" → ", names) + " → " + next),
                    say("Remove one of these links."));
        } else if (!names.contains(next)) {
            at.error(say("Creatures extend one another more than {0} deep here.", MAX_LENGTH), say("Flatten it."));
        }
    }

    /** The nearest value at this place or, if no file has one, the empty place in the creature's own. */
    public Cursor at(String... steps) {
        return files.stream()
                .map(file -> follow(file, steps))
                .filter(Cursor::isPresent)
                .findFirst()
                .orElseGet(() -> follow(files.get(0), steps));
    }

    /** A field of the object at this place, or its default. */
    public Cursor field(Field field, String... owner) {
        return at(Stream.concat(Stream.of(owner), Stream.of(field.name())).toArray(String[]::new))
                .orElse(field.fallback());
    }

    /** The names in one of the maps, over all the files, sorted. */
    public List<String> keys(String map) {
        return files.stream()
                .flatMap(file -> file.at(map).members().stream())
                .filter(Cursor::isPresent)
                .map(Cursor::key)
                .distinct()
                .sorted()
                .collect(toList());
    }

    /** The room that the creature needs to spawn: its width or, if that is an expression, the default width. */
    public double usualWidth() {
        return field(MeasureFields.of(Measure.WIDTH), "body").value() instanceof Json.Num width
                ? width.value().doubleValue()
                : MeasureFields.of(Measure.WIDTH).number(Json.Obj.EMPTY);
    }

    /** The same line without the creature itself: what it inherits. */
    public Optional<Inheritance> parents() {
        return files.size() < 2
                ? Optional.empty()
                : Optional.of(new Inheritance(names.subList(1, names.size()), files.subList(1, files.size())));
    }

    /** The values given for the brain's parameters. Those meant for a brain that has been replaced do not count. */
    public List<Cursor> parameters() {
        Map<String, Cursor> given = new TreeMap<>();
        String brain = at("brain").text();
        for (Inheritance line = this;
                line != null && line.at("brain").text().equals(brain);
                line = line.parents().orElse(null)) {
            CreatureSchema.PARAMETERS
                    .in(line.files.get(0))
                    .members()
                    .forEach(member -> given.putIfAbsent(member.key(), member));
        }
        return List.copyOf(given.values());
    }

    private static Cursor follow(Cursor file, String... steps) {
        Cursor at = file;
        for (String step : steps) {
            at = at.at(step);
        }
        return at;
    }
}
