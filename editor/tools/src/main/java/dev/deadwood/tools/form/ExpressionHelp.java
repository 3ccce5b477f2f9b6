package dev.deadwood.tools.form;

import dev.deadwood.core.compile.Assembly;
import dev.deadwood.core.expression.Expression;
import dev.deadwood.core.expression.ExpressionCompiler;
import dev.deadwood.core.expression.ExpressionException;
import dev.deadwood.core.expression.Lexer;
import dev.deadwood.core.expression.Scope;
import dev.deadwood.core.expression.Token;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.json.KeyOrder;
import dev.deadwood.core.json.Source;
import dev.deadwood.core.loot.LootSchema;
import dev.deadwood.core.project.FileKind;
import dev.deadwood.core.project.Project;
import dev.deadwood.core.project.ProjectFile;
import dev.deadwood.core.spawn.SpawnSchema;
import dev.deadwood.core.value.Type;
import dev.deadwood.tools.scenario.Scenario;
import dev.deadwood.tools.scenario.ScenarioSchema;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Checks and completes a file's expressions as they are typed. */
public final class ExpressionHelp {
    private final Scope scope;

    /** A name that could go at the caret, with its type or parameters. It replaces the text from {@code start}. */
    public record Suggestion(String text, String detail, int start) {}

    public ExpressionHelp(Project project, String path) {
        Optional<ProjectFile> file = project.file(path);
        FileKind kind = file.map(ProjectFile::kind).orElse(FileKind.TREE);
        scope = kind.equals(ScenarioSchema.KIND)
                ? Scenario.scope(file.orElseThrow(), project)
                : Assembly.scope(
                        file.filter(found -> kind.equals(FileKind.TREE))
                                .map(ProjectFile::source)
                                .orElse(Source.of(path, Json.Obj.EMPTY, KeyOrder.SORTED)),
                        Map.of(FileKind.LOOT, LootSchema.NAMES, FileKind.SPAWN, SpawnSchema.NAMES)
                                .getOrDefault(kind, Map.of()),
                        project.library());
    }

    /** The first mistake, if there is one. */
    public Optional<ExpressionException> check(String source, Type type) {
        try {
            if (!source.isBlank()) {
                ExpressionCompiler.compile(source, type, scope, "");
            }
            return Optional.empty();
        } catch (ExpressionException mistake) {
            return Optional.of(mistake);
        }
    }

    /** As {@link #check}, but a last word that can still be completed is not yet a mistake. */
    public Optional<ExpressionException> checkTyping(String source, Type type) {
        return check(source, type)
                .filter(mistake -> mistake.token().kind() != Token.Kind.NAME
                        || mistake.token().end() != source.length()
                        || complete(source, source.length()).isEmpty());
    }

    /** The names that start with the word before the caret: properties after a dot, else keys and functions. */
    public List<Suggestion> complete(String source, int caret) {
        List<Token> tokens = Lexer.tokens(source.substring(0, caret));
        int last = tokens.size() - 2;
        Token before = last < 0 ? tokens.get(0) : tokens.get(last);
        boolean inWord = before.kind() == Token.Kind.NAME && before.end() == caret;
        boolean inQuotes =
                tokens.stream().anyMatch(token -> token.kind() == Token.Kind.UNKNOWN && "'\"".contains(token.text()));
        if (inQuotes
                || (!inWord && last >= 0 && (before.kind() != Token.Kind.SYMBOL || before.is(")") || before.is("]")))) {
            return List.of();
        }
        int start = inWord ? before.start() : caret;
        int dot = inWord ? last - 1 : last;
        List<Suggestion> all = new ArrayList<>();
        if (dot > 0 && tokens.get(dot).is(".")) {
            if (scope.value(tokens.get(dot - 1).text()).map(Expression::type).orElse(Type.ENTITY) == Type.ENTITY) {
                scope.properties()
                        .values()
                        .forEach(property -> all.add(new Suggestion(
                                property.name(), property.result().toString(), start)));
            }
            Stream.of("x", "y").forEach(axis -> all.add(new Suggestion(axis, Type.NUMBER.toString(), start)));
        } else {
            scope.valueNames()
                    .forEach(name -> all.add(new Suggestion(
                            name, scope.value(name).orElseThrow().type().toString(), start)));
            Lexer.KEYWORDS.forEach(word -> all.add(new Suggestion(word, "", start)));
            scope.functions()
                    .values()
                    .forEach(function -> all.add(new Suggestion(
                            function.name() + (function.parameters().isEmpty() ? "()" : "("),
                            function.signature(),
                            start)));
        }
        String typed = source.substring(start, caret);
        // A word that is already a whole name needs no help, and Tab should then move on.
        return all.stream().anyMatch(each -> each.text().equals(typed))
                ? List.of()
                : all.stream()
                        .filter(each -> each.text().regionMatches(true, 0, typed, 0, typed.length()))
                        .toList();
    }
}
