package dev.deadwood.core.project;

import dev.deadwood.core.declaration.DeclarationReader;
import dev.deadwood.core.declaration.Terms;
import dev.deadwood.core.declaration.Vocabulary;
import dev.deadwood.core.expression.Functions;
import dev.deadwood.core.expression.Routine;
import dev.deadwood.core.json.Cursor;
import dev.deadwood.core.node.BuiltInNodes;
import dev.deadwood.core.problem.Problems;
import dev.deadwood.core.space.SpaceVocabulary;
import dev.deadwood.core.verb.LifeVocabulary;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Puts together the vocabulary of a project. */
public final class Vocabularies {
    /** What every project can use. */
    public static final Vocabulary BUILT_IN = LifeVocabulary.addTo(
            SpaceVocabulary.addTo(Vocabulary.EMPTY.withNodes(BuiltInNodes.ALL).withFunctions(Functions.ALL)));

    private Vocabularies() {}

    /** A game's declaration hides an attribute or a variable, as it does a built-in. */
    static Vocabulary of(Project project, Problems problems) {
        Vocabulary declared = DeclarationReader.read(open(project, FileKind.NODES, problems), BUILT_IN);
        Terms terms = TermsReader.read(
                open(project, FileKind.SETTINGS, problems),
                project.files(FileKind.CREATURE).stream()
                        .map(ProjectFile::source)
                        .filter(Objects::nonNull)
                        .map(source -> source.root(problems))
                        .toList(),
                declared.types(),
                BUILT_IN.properties().keySet());
        List<Routine> own = new ArrayList<>();
        terms.attributes().forEach(name -> own.add(LifeVocabulary.attribute(name, own.size())));
        terms.variables()
                .forEach((name, type) -> own.add(LifeVocabulary.variable(
                        name, type, own.size() - terms.attributes().size())));
        return declared.withTerms(terms)
                .withProperties(own)
                .withProperties(declared.properties().values().stream()
                        .filter(property -> property.maker() == null)
                        .toList());
    }

    private static List<Cursor> open(Project project, FileKind kind, Problems problems) {
        return project.files(kind).stream()
                .flatMap(file -> file.open(problems).stream())
                .toList();
    }
}
