package dev.deadwood.tools.model.edit;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.compile.declaration.ProjectNames;
import dev.deadwood.core.internal.compile.expression.FunctionType;
import dev.deadwood.core.internal.creatures.config.CreatureConfig;
import dev.deadwood.core.internal.creatures.verb.LifeVocabulary;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.tools.model.document.Documents;
import dev.deadwood.tools.model.document.EditRefusedException;
import dev.deadwood.tools.model.reference.Mention;
import dev.deadwood.tools.model.reference.Mentions;
import dev.deadwood.tools.model.reference.Renames;
import dev.deadwood.tools.model.reference.Symbol;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * Copies a creature from one project to another, with every file that it needs. The files are named after the copy, and a variable,
 * attribute or key whose name is in use there gets another.
 */
public final class CreatureCopy {
    private final SourceProject from;
    private final SourceProject to;
    private final List<SourceFile> parts;
    private final Map<Symbol, String> newNames = new HashMap<>();

    private CreatureCopy(SourceProject from, String creature, SourceProject to) {
        this.from = from;
        this.to = to;
        parts = partsOf(from.find(FileFormat.CREATURE, creature).orElseThrow(), from);
    }

    /** Returns {@code to} with the copy in it. Refuses a bad name, and a project in which the copy could not work. */
    public static SourceProject add(SourceProject from, String creature, SourceProject to, String name) {
        Renames.checkFileName(to, FileFormat.CREATURE, name);
        CreatureCopy copy = new CreatureCopy(from, creature, to);
        copy.refuseHiddenProperties();
        copy.nameFiles(creature, name);
        copy.nameValues();
        return copy.merged();
    }

    /** The file, and all that it names, directly or through others. */
    private static List<SourceFile> partsOf(SourceFile creature, SourceProject project) {
        Map<Symbol, SourceFile> left = new HashMap<>();
        project.files().forEach(file -> Symbol.of(file).ifPresent(symbol -> left.put(symbol, file)));
        left.remove(symbolOf(creature));
        List<SourceFile> parts = new ArrayList<>(List.of(creature));
        for (int i = 0; i < parts.size(); i++) {
            for (Mention mention : Mentions.in(parts.get(i), project)) {
                Optional.ofNullable(left.remove(mention.symbol())).ifPresent(parts::add);
            }
        }
        return parts;
    }

    /** A project's own {@code enemy} takes the place of the built-in one, so the copy would never notice anybody. */
    private void refuseHiddenProperties() {
        for (SourceFile part : parts) {
            for (Mention mention : Mentions.in(part, from)) {
                String name = mention.symbol().name();
                if (mention.symbol().kind() == Symbol.Kind.OWN_PROPERTY
                        && LifeVocabulary.HIDEABLE_PROPERTIES.contains(name)
                        && isOwnProperty(name)) {
                    throw new EditRefusedException(say(
                            "This project has its own `{0}`, which hides the built-in one that the creature needs. Rename yours first.",
                            name));
                }
            }
        }
    }

    private boolean isOwnProperty(String name) {
        FunctionType property = to.library().vocabulary().properties().get(name);
        return names().variables().containsKey(name)
                || names().attributes().contains(name)
                || (property != null && !property.isBuiltIn());
    }

    private void nameFiles(String creature, String name) {
        Set<String> taken = new HashSet<>();
        to.files().forEach(file -> taken.add(caseless(file.kind(), file.name())));
        for (SourceFile part : parts) {
            String wanted = part.name().equals(creature) ? name : name + "_" + part.name();
            String free = Documents.unique(wanted, each -> taken.contains(caseless(part.kind(), each)));
            Renames.checkFileName(to, part.kind(), free);
            taken.add(caseless(part.kind(), free));
            newNames.put(symbolOf(part), free);
        }
    }

    /** Attributes are all numbers, so the copy shares one that the project has. It shares no variable, since a squad would. */
    private void nameValues() {
        Set<String> used = new HashSet<>(names().names());
        used.addAll(names().attributes());
        used.addAll(to.library().vocabulary().properties().keySet());
        to.files(FileFormat.TREE).forEach(tree -> used.addAll(members(tree, "blackboard")));
        for (SourceFile part : parts) {
            for (String variable : members(part, "variables")) {
                String free = Documents.unique(variable, used::contains);
                newNames.put(property(variable), free);
                parts.forEach(tree -> newNames.put(Symbol.key(tree.name(), variable), free));
            }
            for (String attribute : members(part, "attributes")) {
                if (isOwnProperty(attribute)
                        && !names().attributes().contains(attribute)
                        && !attribute.equals(CreatureConfig.MAX_HEALTH)) {
                    newNames.put(property(attribute), Documents.unique(attribute, used::contains));
                }
            }
            for (String key : members(part, "blackboard")) {
                newNames.put(Symbol.key(part.name(), key), Documents.unique(key, names().names()::contains));
            }
        }
    }

    private SourceProject merged() {
        SourceProject merged = to;
        Set<String> added = new HashSet<>();
        for (SourceFile part : parts) {
            Json.Obj json =
                    Mentions.replace(part.json(), Mentions.in(part, from), mention -> newNames.get(mention.symbol()));
            json = withNewMembers(json, "variables", CreatureCopy::property);
            json = withNewMembers(json, "attributes", CreatureCopy::property);
            json = withNewMembers(json, "blackboard", key -> Symbol.key(part.name(), key));
            String path = NewFiles.pathFor(to, part.kind(), requireNonNull(newNames.get(symbolOf(part))));
            merged = merged.with(SourceFile.of(path, part.kind(), json));
            added.add(path);
        }
        // A game may have declared a node or a function of its own in place of a built-in one.
        for (Problem problem : merged.problems()) {
            if (problem.isError() && added.contains(problem.place().file())) {
                throw new EditRefusedException(say("It would not work in this project: {0}", problem.message()));
            }
        }
        return merged;
    }

    private Json.Obj withNewMembers(Json.Obj file, String field, Function<String, Symbol> symbol) {
        Map<String, Json> renamed = new LinkedHashMap<>();
        file.object(field)
                .members()
                .forEach((name, value) -> renamed.put(newNames.getOrDefault(symbol.apply(name), name), value));
        return renamed.isEmpty() ? file : file.with(field, new Json.Obj(renamed));
    }

    private ProjectNames names() {
        return to.library().vocabulary().projectNames();
    }

    private static Set<String> members(SourceFile file, String field) {
        return file.json().object(field).members().keySet();
    }

    private static Symbol symbolOf(SourceFile file) {
        return Symbol.of(file).orElseThrow();
    }

    private static Symbol property(String name) {
        return Symbol.of(Symbol.Kind.OWN_PROPERTY, name);
    }

    /** Some file systems do not tell names apart by their case. */
    private static String caseless(FileFormat kind, String name) {
        return (name + kind.suffix()).toLowerCase(Locale.ROOT);
    }
}
