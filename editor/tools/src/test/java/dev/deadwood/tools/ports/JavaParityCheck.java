package dev.deadwood.tools.ports;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.binding.Bindings;
import dev.deadwood.core.internal.Facades;
import dev.deadwood.core.internal.compile.declaration.Vocabulary;
import dev.deadwood.core.internal.program.OpKind;
import dev.deadwood.core.internal.project.Vocabularies;
import dev.deadwood.core.internal.run.ExportedTrees;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.json.JsonReader;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.tools.exchange.bundle.Bundle;
import dev.deadwood.tools.exchange.codegen.TargetLanguage;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Java's generated code gives the interpreter's traces, to the last bit of every number. */
class JavaParityCheck {
    @TempDir
    Path folder;

    @Test
    void codeThatIsGeneratedAtRunTimeAgrees() {
        Cases.compare(
                Cases.unwatched(),
                each -> each.trace(new JavaEngine(null, true, false)).lines());
    }

    @Test
    void exportedSourceAgreesAlsoWhenAgentsSwitchToTheInterpreterAndBack() throws IOException {
        List<Case> cases = Cases.unwatched();
        List<String> arguments = new ArrayList<>(List.of("-encoding", "UTF-8", "-proc:none", "-d", folder.toString()));
        Cases.writeSources(each -> folder.resolve(packageOf(each)).resolve("GameTrees.java"), JavaParityCheck::sourceOf)
                .forEach(source -> arguments.add(source.toString()));
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new)))
                .isZero();

        try (URLClassLoader classes =
                new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
            Cases.compare(
                    cases,
                    each -> each.trace(new JavaEngine(exported(each, classes), false, false))
                            .lines());
            Cases.compare(
                    cases,
                    each -> each.trace(new JavaEngine(exported(each, classes), false, true))
                            .lines());
        }
    }

    /** A game's own navigation is asked again after a load, so only a space gives the very same trace. */
    @Test
    void runningOnFromASaveIsTheSameAsNeverHavingStopped() {
        List<Case> saved = Cases.all().stream()
                .filter(each ->
                        each.plan().text("world").equals("space") && each.plan().number("saveAt", -1) >= 0)
                .filter(each -> each.plan().number("saveAt", -1) != each.plan().number("reloadAt", -1))
                .toList();
        assertThat(saved).hasSizeGreaterThan(10);
        Cases.compare(
                saved, each -> each.unsaved().trace(JavaEngine.INTERPRETER).lines());
    }

    @Test
    void theCasesUseEveryBuiltInAndEveryOpAndMakeEveryEvent() {
        Set<String> used = new HashSet<>();
        for (Case each : Cases.all()) {
            Json.Obj bundle = (Json.Obj) JsonReader.parse(each.bundle());
            Stream.concat(bundle.objects("nodeTypes").stream(), bundle.objects("callees").stream())
                    .filter(row -> !row.flag("isGames") && !row.text("origin").equals("GAME"))
                    .forEach(row -> used.add(row.text("name")));
            used.addAll(bundle.texts("opKinds"));
            Bundle.compile(each.project()).trees().values().forEach(tree -> used.addAll(tree.inlinedFunctions()));
        }
        Set<String> events = Cases.all().stream()
                .flatMap(each -> Cases.traceOf(each).stream())
                .map(line -> (line + " ").split(" ", 3)[1])
                .collect(Collectors.toSet());

        Vocabulary all = Vocabularies.BUILT_IN;
        assertThat(used)
                .containsAll(all.nodes().keySet())
                .containsAll(all.functions().keySet())
                .containsAll(all.properties().keySet())
                .containsAll(Stream.of(OpKind.values()).map(OpKind::name).toList());
        assertThat(events)
                .containsAll(Stream.of(LifeEvent.Kind.values())
                        .map(LifeEvent.Kind::toString)
                        .toList());
    }

    private static String sourceOf(Case each) {
        return each.treesIn(TargetLanguage.JAVA)
                .replace("package deadwood.generated;", "package " + packageOf(each) + ";");
    }

    private static String packageOf(Case each) {
        return "case_" + each.name().replace('-', '_');
    }

    private static ExportedTrees exported(Case each, ClassLoader classes) {
        try {
            Bindings<Object> bindings = new Bindings<>();
            classes.loadClass(packageOf(each) + ".GameTrees")
                    .getMethod("use", Bindings.class)
                    .invoke(null, bindings);
            return Facades.unwrap(bindings).exported().orElseThrow();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(each.name(), e);
        }
    }
}
