package dev.deadwood.core.internal.project;

import static dev.deadwood.core.internal.android.Backports.toList;

import dev.deadwood.core.internal.compile.declaration.DeclarationReader;
import dev.deadwood.core.internal.compile.declaration.ProjectNames;
import dev.deadwood.core.internal.compile.declaration.Vocabulary;
import dev.deadwood.core.internal.compile.expression.FunctionType;
import dev.deadwood.core.internal.compile.expression.Functions;
import dev.deadwood.core.internal.compile.node.BuiltInNodes;
import dev.deadwood.core.internal.creatures.verb.LifeVocabulary;
import dev.deadwood.core.internal.creatures.verb.SpaceVocabulary;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.format.value.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.stream.Collectors;

/** Puts together the vocabulary of a project. */
public final class Vocabularies {
    /** What every project can use. */
    public static final Vocabulary BUILT_IN = LifeVocabulary.addTo(
            SpaceVocabulary.addTo(Vocabulary.EMPTY.withNodes(BuiltInNodes.ALL).withFunctions(Functions.ALL)));

    private Vocabularies() {}

    /** A game's declaration hides an attribute or a variable, as it does a built-in. */
    static Vocabulary of(SourceProject project, Problems problems) {
        Vocabulary declared = DeclarationReader.read(open(project, FileFormat.NODES, problems), BUILT_IN);
        ProjectNames projectNames = ProjectNamesReader.read(
                open(project, FileFormat.SETTINGS, problems),
                project.files(FileFormat.CREATURE).stream()
                        .map(SourceFile::source)
                        .filter(Objects::nonNull)
                        .map(source -> source.root(problems))
                        .collect(toList()),
                declared.types(),
                BUILT_IN.properties().keySet().stream()
                        .filter(name -> !LifeVocabulary.HIDEABLE_PROPERTIES.contains(name))
                        .collect(Collectors.toSet()));
        return declared.withProjectNames(projectNames)
                .withProperties(propertiesOf(projectNames.attributes(), projectNames.variables()))
                .withProperties(declared.properties().values().stream()
                        .filter(property -> !property.isBuiltIn())
                        .collect(toList()));
    }

    /** The properties through which expressions read a project's attributes and variables. */
    static List<FunctionType> propertiesOf(List<String> attributes, SortedMap<String, Type> variables) {
        List<FunctionType> own = new ArrayList<>();
        attributes.forEach(name -> own.add(LifeVocabulary.attribute(name, own.size())));
        variables.forEach((name, type) -> own.add(LifeVocabulary.variable(name, type, own.size() - attributes.size())));
        return own;
    }

    private static List<Cursor> open(SourceProject project, FileFormat kind, Problems problems) {
        return project.files(kind).stream()
                .flatMap(file -> file.open(problems).stream())
                .collect(toList());
    }
}
