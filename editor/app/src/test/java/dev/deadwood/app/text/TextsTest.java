package dev.deadwood.app.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.declaration.Vocabulary;
import dev.deadwood.core.internal.creatures.verb.LifeVocabulary;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.tree.TreeSchema;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.project.Vocabularies;
import dev.deadwood.tools.analysis.check.ProjectCheck;
import dev.deadwood.tools.model.document.LibraryTree;
import dev.deadwood.tools.model.document.NodeTitle;
import dev.deadwood.tools.run.scenario.ScenarioFunctions;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TextsTest {
    private static final Path ROOT = Path.of(System.getProperty("deadwood.root"));
    private static final Pattern CALL =
            Pattern.compile("\\b(?:say|tr)\\(\\s*((?:\"(?:[^\"\\\\]|\\\\.)*+\"\\s*\\+?\\s*)+)");
    private static final Pattern LITERAL = Pattern.compile("\"((?:[^\"\\\\]|\\\\.)*+)\"");
    private static final Pattern PLACE = Pattern.compile("\\{\\w+}");

    @Test
    void theChineseHasEveryTextWithItsPlacesAndNothingElse() throws IOException {
        Properties bundle = new Properties();
        try (Reader in = new InputStreamReader(
                Texts.class.getResourceAsStream("texts_zh_CN.properties"), StandardCharsets.UTF_8)) {
            bundle.load(in);
        }
        Set<String> used = usedTexts();
        Files.write(Path.of("target", "used-texts.txt"), used);

        assertThat(bundle.stringPropertyNames()).containsExactlyInAnyOrderElementsOf(used);
        used.forEach(
                text -> assertThat(places(bundle.getProperty(text))).as(text).isEqualTo(places(text)));
    }

    @Test
    void noTwoFieldsOfOneFormHaveTheSameChineseLabel() {
        ResourceBundle chinese = ResourceBundle.getBundle("dev.deadwood.app.text.texts", Locale.SIMPLIFIED_CHINESE);
        ProjectCheck.KINDS.forEach(kind -> assertDistinctLabels(kind.schema(), chinese));
        assertDistinctLabels(TreeSchema.NODE, chinese);
        Vocabularies.BUILT_IN
                .nodes()
                .values()
                .forEach(type -> assertDistinctLabels(new Shape.Group(type.arguments()), chinese));
        assertThat(Vocabularies.BUILT_IN.nodes().keySet())
                .map(name -> chinese.getString(NodeTitle.words(name)))
                .doesNotHaveDuplicates();
    }

    private static void assertDistinctLabels(Shape shape, ResourceBundle chinese) {
        if (shape instanceof Shape.Group group) {
            assertThat(group.fields())
                    .map(field -> chinese.getString(NodeTitle.words(field.name())))
                    .as(group.leading().toString())
                    .doesNotHaveDuplicates();
            group.fields().forEach(field -> assertDistinctLabels(field.shape(), chinese));
        } else if (shape instanceof Shape.ListOf list) {
            assertDistinctLabels(list.item(), chinese);
        } else if (shape instanceof Shape.MapOf map) {
            assertDistinctLabels(map.member(), chinese);
        }
    }

    private static Set<String> usedTexts() throws IOException {
        Set<String> texts = new TreeSet<>();
        for (String module : List.of("runtime/core", "runtime/world", "editor/tools", "editor/app")) {
            try (Stream<Path> files = Files.walk(ROOT.resolve(module + "/src/main/java"))) {
                for (Path file : files.filter(TextsTest::speaksInTheEditor).toList()) {
                    CALL.matcher(Files.readString(file))
                            .results()
                            .forEach(call -> texts.add(LITERAL.matcher(call.group(1))
                                    .results()
                                    .map(literal -> literal.group(1).translateEscapes())
                                    .collect(Collectors.joining())));
                }
            }
        }
        for (NodeType type : Vocabularies.BUILT_IN.nodes().values()) {
            texts.addAll(List.of(NodeTitle.words(type.name()), type.title(), type.help(), type.category()));
            collect(new Shape.Group(type.arguments()), texts);
        }
        Vocabulary builtIn = Vocabularies.BUILT_IN;
        Stream.of(
                        builtIn.functions().values(),
                        builtIn.properties().values(),
                        ScenarioFunctions.ALL,
                        List.of(LifeVocabulary.attribute("a", 0), LifeVocabulary.variable("v", Type.NUMBER, 0)))
                .forEach(all -> all.forEach(function -> texts.add(function.help())));
        builtIn.events().values().forEach(event -> texts.add(event.help()));
        for (LibraryTree each : LibraryTree.all()) {
            texts.addAll(List.of(NodeTitle.words(each.shortName()), each.title(), each.help()));
            each.tree().keys().stream()
                    .filter(key -> key.isParameter() || key.isResult())
                    .forEach(key -> texts.addAll(
                            List.of(NodeTitle.words(key.name()), key.json().text("note"))));
        }
        ProjectCheck.KINDS.forEach(kind -> {
            texts.addAll(List.of(kind.name(), NodeTitle.words(kind.name())));
            collect(kind.schema(), texts);
        });
        collect(TreeSchema.NODE, texts);
        texts.removeIf(text -> PLACE.matcher(text).replaceAll("").chars().noneMatch(Character::isLetter));
        return texts;
    }

    /** The command line and the embedding API are for programmers, and speak English. */
    private static boolean speaksInTheEditor(Path file) {
        return file.toString().endsWith(".java")
                && !List.of("cli", "trace", "binding")
                        .contains(file.getParent().getFileName().toString())
                && !file.endsWith("CodeLookup.java");
    }

    private static void collect(Shape shape, Set<String> texts) {
        if (shape instanceof Shape.Group group) {
            for (Field field : group.fields()) {
                texts.addAll(List.of(NodeTitle.words(field.name()), field.help()));
                collect(field.shape(), texts);
            }
        } else if (shape instanceof Shape.ListOf list) {
            collect(list.item(), texts);
        } else if (shape instanceof Shape.MapOf map) {
            collect(map.member(), texts);
        } else if (shape instanceof Shape.Value value && value.type() instanceof Type.Choice choice) {
            texts.addAll(choice.values());
        }
    }

    private static Set<String> places(String text) {
        return PLACE.matcher(text).results().map(place -> place.group()).collect(Collectors.toSet());
    }
}
