package dev.deadwood.tools.model.form;

import dev.deadwood.core.internal.compile.ProgramBuilder;
import dev.deadwood.core.internal.compile.declaration.Vocabulary;
import dev.deadwood.core.internal.compile.expression.ExpressionCompiler;
import dev.deadwood.core.internal.compile.expression.ExpressionException;
import dev.deadwood.core.internal.compile.expression.Lexer;
import dev.deadwood.core.internal.compile.expression.Scope;
import dev.deadwood.core.internal.compile.expression.Token;
import dev.deadwood.core.internal.creatures.config.LootSchema;
import dev.deadwood.core.internal.creatures.config.SpawnSchema;
import dev.deadwood.core.internal.format.json.KeyOrder;
import dev.deadwood.core.internal.format.json.Source;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.model.document.Pointer;
import dev.deadwood.tools.run.scenario.Scenario;
import dev.deadwood.tools.run.scenario.ScenarioSchema;
import dev.deadwood.world.game.StandInScope;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Checks and completes a file's expressions as they are typed. */
public final class ExpressionHelp {
    private final Scope scope;

    /** A name that could go at the caret, with its type or parameters. It replaces the text from {@code start}. */
    public record Suggestion(String text, String detail, int start, String help) {
        Suggestion(String text, String detail, int start) {
            this(text, detail, start, "");
        }
    }

    public ExpressionHelp(SourceProject project, String path) {
        Optional<SourceFile> file = project.file(path);
        FileFormat kind = file.map(SourceFile::kind).orElse(FileFormat.TREE);
        scope = kind.equals(ScenarioSchema.KIND)
                ? Scenario.scope(file.orElseThrow(), project)
                : ProgramBuilder.scope(
                        file.filter(found -> kind.equals(FileFormat.TREE))
                                .map(SourceFile::source)
                                .orElse(Source.of(path, Json.Obj.EMPTY, KeyOrder.SORTED)),
                        Map.of(FileFormat.LOOT, LootSchema.NAMES, FileFormat.SPAWN, SpawnSchema.NAMES)
                                .getOrDefault(kind, Map.of()),
                        project.library());
    }

    private ExpressionHelp(Scope scope) {
        this.scope = scope;
    }

    /** For the field at a place. The stand-in of a game's function also sees its arguments. */
    public static ExpressionHelp at(SourceProject project, String path, Pointer field) {
        Vocabulary vocabulary = project.library().vocabulary();
        return project.file(path)
                .filter(file -> file.kind().equals(FileFormat.NODES)
                        && field.steps().get(0).equals("functions"))
                .map(file -> vocabulary
                        .functions()
                        .get(field.parent().object(file.json()).text("name")))
                .map(function -> new ExpressionHelp(StandInScope.of(vocabulary, function, false)))
                .orElseGet(() -> new ExpressionHelp(project, path));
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
            if (scope.value(tokens.get(dot - 1).text()).map(Op::type).orElse(Type.ENTITY) == Type.ENTITY) {
                scope.properties()
                        .values()
                        .forEach(property -> all.add(new Suggestion(
                                property.name(), property.result().toString(), start, property.help())));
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
                            start,
                            function.help())));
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
