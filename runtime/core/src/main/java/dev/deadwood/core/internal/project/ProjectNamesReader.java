package dev.deadwood.core.internal.project;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.declaration.DeclarationReader;
import dev.deadwood.core.internal.compile.declaration.ProjectNames;
import dev.deadwood.core.internal.creatures.config.CreatureConfig;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.schema.Literals;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.format.value.Types;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.Ops;
import dev.deadwood.core.json.Json;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Gathers the constants and formulas of a project, and the attributes and variables of all its creatures. */
final class ProjectNamesReader {
    private final Map<String, Op> constants = new TreeMap<>();
    private final Map<String, String> formulas = new TreeMap<>();
    private final SortedMap<String, Type> variables = new TreeMap<>();
    private final Map<String, Cursor> typedAt = new HashMap<>();
    private final Set<String> attributes = new TreeSet<>(Set.of(CreatureConfig.MAX_HEALTH));

    private final Set<String> taken = new HashSet<>(Set.of("x", "y"));

    private ProjectNamesReader(Set<String> properties) {
        taken.addAll(properties);
    }

    static ProjectNames read(
            List<Cursor> settings, List<Cursor> creatures, Types types, Set<String> builtInProperties) {
        ProjectNamesReader reader = new ProjectNamesReader(builtInProperties);
        members(settings, "constants").forEach(reader::constant);
        members(settings, "formulas").forEach(reader::formula);
        members(creatures, "attributes").filter(reader::isFreeProperty).forEach(at -> reader.attributes.add(at.key()));
        members(creatures, "variables")
                .filter(reader::isFreeProperty)
                .forEach(at -> types.read(at.at("type")).ifPresent(type -> reader.variable(at, type)));
        return new ProjectNames(
                Collections.unmodifiableMap(reader.constants),
                Collections.unmodifiableMap(reader.formulas),
                Collections.unmodifiableSortedMap(reader.variables),
                List.copyOf(reader.attributes));
    }

    private static Stream<Cursor> members(List<Cursor> files, String key) {
        return files.stream().flatMap(file -> file.at(key).members().stream());
    }

    private void constant(Cursor at) {
        DeclarationReader.checkName(at, at.key());
        Values.typeOf(at.value())
                .flatMap(type -> Values.read(at.value(), type).map(value -> Ops.constant(type, value)))
                .ifPresentOrElse(
                        constant -> constants.put(at.key(), constant),
                        () -> Literals.mismatch(
                                at,
                                say("a number, text, true, false or a list of one of them"),
                                say("For example: {0}", 1)));
    }

    private void formula(Cursor at) {
        if (DeclarationReader.checkName(at, at.key()) && isUnused(at) && at.value() instanceof Json.Str) {
            formulas.put(at.key(), at.text());
        }
    }

    private void variable(Cursor at, Type type) {
        Cursor first = typedAt.putIfAbsent(at.key(), at);
        if (attributes.contains(at.key())) {
            at.error(say("`{0}` is already an attribute.", at.key()), say("Choose another name."));
        } else if (first == null && isUnused(at)) {
            variables.put(at.key(), type);
        } else if (first != null && !type.toString().equals(first.at("type").text())) {
            at.at("type")
                    .error(
                            say("The variable `{0}` has another type at {1}.", at.key(), first.place()),
                            say("Give both the same type, or rename one."));
        }
    }

    private boolean isUnused(Cursor at) {
        boolean used = constants.containsKey(at.key()) || formulas.containsKey(at.key());
        if (used) {
            at.error(say("`{0}` is already a constant or a formula.", at.key()), say("Choose another name."));
        }
        return !used;
    }

    private boolean isFreeProperty(Cursor at) {
        if (taken.contains(at.key())
                && !(at.key().equals(CreatureConfig.MAX_HEALTH)
                        && at.steps().get(0).equals("attributes"))) {
            at.error(
                    say(
                            "`{0}` is a property that every creature has, so it cannot be an attribute or a variable.",
                            at.key()),
                    at.key().equals("health")
                            ? say("Did you mean `{0}`?", CreatureConfig.MAX_HEALTH)
                            : say("Choose another name."));
            return false;
        }
        return DeclarationReader.checkName(at, at.key());
    }
}
