package dev.deadwood.tools.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.tools.PluginJars;
import dev.deadwood.tools.analysis.check.PluginLoader;
import dev.deadwood.tools.analysis.check.ProjectCheck;
import dev.deadwood.tools.docs.Monster;
import dev.deadwood.tools.docs.MonsterPlugin;
import dev.deadwood.tools.run.debug.Debugger;
import dev.deadwood.world.game.PluginJar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A project's plugin, in the commands and in the debugger. */
class PluginTest {
    private static final String WORLD = "w.world.json";

    @TempDir
    Path folder;

    private Path jar;

    @BeforeEach
    void writeAProject() throws IOException {
        write("deadwood.json", "{`plugin`: `game.jar`}");
        write("game.nodes.json", """
            {`properties`: [{`name`: `hunger`, `type`: `number`}],
             `functions`: [{`name`: `hungerTimes`, `type`: `number`, `args`: [{`name`: `factor`, `type`: `number`}], `standIn`: `factor`}],
             `nodes`: [{`name`: `eat`, `kind`: `task`, `args`: [{`name`: `left`, `type`: `number`, `output`: true}]}]}""");
        write("ogre.tree.json", """
            {`blackboard`: {`left`: {`type`: `number`}}, `root`: {`id`: `r`, `type`: `sequence`, `children`: [
              {`id`: `meal`, `type`: `eat`, `when`: `self.hunger > 8`, `args`: {`left`: `left`}},
              {`id`: `burp`, `type`: `log`, `args`: {`message`: `='ate ' + left`}}]}}""");
        write("ogre.creature.json", "{`brain`: `ogre`, `attributes`: {`girth`: `=10 + hungerTimes(7)`}}");
        write("ogres.spawn.json", "{`creature`: `ogre`}");
        write(
                WORLD,
                "{`creatures`: [{`creature`: `ogre`, `at`: [3, 3], `label`: `one`}, {`creature`: `ogre`, `at`: [7, 3]}]}");
        write("hungry.scenario.json", """
            {`world`: `w`, `seconds`: 5, `seeds`: 3, `expect`: [
              {`must`: `never`, `that`: `time() < 1 && one.hunger > 6`}, {`must`: `eventually`, `that`: `isRunning(one, 'meal')`}]}""");
        jar = folder.resolve("game.jar");
        PluginJars.write(jar, MonsterPlugin.class, Monster.class);
    }

    @AfterEach
    void forgetTheProperties() {
        System.clearProperty(UnrulyPlugin.LOADED);
        System.clearProperty(UnrulyPlugin.FAULT);
    }

    @Test
    void runTestAndRollUseItsCodeWhenTrustedAndStandInsWhenToldTo() {
        assertThat(Terminal.run("test", folder, "--trust"))
                .isEqualTo(new Terminal(0, "pass  hungry%n1 passed, 0 failed%n".formatted(), ""));
        assertThat(Terminal.run("run", folder, "--trust", "--seconds", 5, "--events")
                        .out())
                .contains("ate -0.");
        assertThat(roll("--trust").out()).contains("\"girth\":10");

        Terminal without = Terminal.run("test", folder, "--no-plugin");
        assertThat(without.out()).contains("it never became true");
        assertThat(without.err()).contains("`hunger` has no stand-in");
        assertThat(roll("--no-plugin").out()).contains("\"girth\":17");
    }

    @Test
    void noCommandLoadsItWithoutTheFlag(@TempDir Path out) throws IOException {
        PluginJars.write(jar, UnrulyPlugin.class);

        for (Terminal refused : List.of(Terminal.run("run", folder), Terminal.run("test", folder), roll())) {
            assertThat(refused.status()).isEqualTo(1);
            assertThat(refused.err()).contains("deadwood.json:1:", "--trust", "--no-plugin");
            assertThat(refused.out()).isEmpty();
        }
        assertThat(Terminal.run("check", folder).status()).isZero();
        assertThat(Terminal.run("export", folder, "--to", "bundle", "--out", out)
                        .status())
                .isZero();
        assertThat(Terminal.run("run", folder, "--no-plugin", "--seconds", 1).status())
                .isZero();
        assertThat(Terminal.run("run", folder, "--no-plugin", "--trust").status())
                .isEqualTo(2);
        assertThat(System.getProperty(UnrulyPlugin.LOADED)).isNull();

        Terminal.run("run", folder, "--trust", "--seconds", 0);
        assertThat(System.getProperty(UnrulyPlugin.LOADED)).isNotNull();
    }

    @Test
    void itsStateRewindsInTheDebugger() {
        SourceProject written = ProjectCheck.load(folder);
        Debugger debugger = new Debugger(Debugger.BUDGET);
        debugger.show(written.with(PluginJar.trust(written, folder)), WORLD, 0);
        debugger.watch(0);
        List<String> hashes = new ArrayList<>();
        for (int tick = 0; tick < 130; tick++) {
            hashes.add(debugger.hash());
            debugger.step(1);
            assertThat(debugger.debugFrame().standIns()).isEmpty();
        }

        for (int tick : List.of(85, 20, 129, 36)) {
            debugger.seek(tick);
            assertThat(debugger.hash()).isEqualTo(hashes.get(tick));
        }
        debugger.seek(20);
        assertThat(debugger.valueOf("self.hunger", "ogre.tree.json", "").text()).isEqualTo("5");
    }

    @Test
    void itsStateIsInASave() {
        Path save = folder.resolve("half.save");
        Terminal.run("run", folder, "--trust", "--seconds", 1.8, "--save", save);

        String resumed = Terminal.run("run", folder, "--trust", "--seconds", 3.2, "--load", save, "--events")
                .out();

        assertThat(Terminal.run("run", folder, "--trust", "--seconds", 5, "--events", "--threads", 2)
                        .out())
                .endsWith(resumed);
        assertThat(resumed).contains("ate");
    }

    @Test
    void itStopsWhenTrustIsTakenBackEvenIfTheStandInsCannotRun() throws IOException {
        write(
                "game.nodes.json",
                Files.readString(folder.resolve("game.nodes.json"))
                        .replace("\"task\"", "`task`, `standIn`: {`tree`: `gone`}"));
        SourceProject written = ProjectCheck.load(folder);
        Debugger debugger = new Debugger(Debugger.BUDGET);
        debugger.show(written.with(PluginJar.trust(written, folder)), WORLD, 0);
        debugger.step(20);
        assertThat(debugger.valueOf("self.hunger", "ogre.tree.json", "").text()).isEqualTo("5");

        debugger.show(written, WORLD, 0);

        assertThat(debugger.valueOf("self.hunger", "ogre.tree.json", "").text()).isEmpty();
        assertThat(debugger.debugFrame().errors().toString()).contains("gone");
    }

    @Test
    void aJarThatIsSwappedAfterItWasLookedAtIsNotRun() throws IOException {
        SourceProject written = ProjectCheck.load(folder);
        PluginJars.write(jar, UnrulyPlugin.class);
        byte[] bytes = Files.readAllBytes(jar);
        FileTime time = Files.getLastModifiedTime(jar);
        PluginLoader loader = new PluginLoader(folder);
        PluginLoader.Build seen = loader.load(written, null).build();
        // This byte is part of the first entry's time, so the jar is still sound.
        bytes[10]++;
        Files.setLastModifiedTime(Files.write(jar, bytes), time);

        PluginLoader.Result result = loader.load(written, seen);

        assertThat(result.jar()).isNull();
        assertThat(result.build()).isNotNull().isNotEqualTo(seen);
        assertThat(System.getProperty(UnrulyPlugin.LOADED)).isNull();
        assertThat(loader.load(written, result.build()).nodes()).containsExactly("eat");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '→', textBlock = """
bindings → 1 → The plugin failed: java.lang.IllegalStateException: broken bindings (UnrulyPlugin.java:
beforeTick → 1 → broken beforeTick (UnrulyPlugin.java:
leaf → 1 → broken leaf
class → 1 → NoClassDefFoundError: dev/deadwood/tools/cli/Terminal
kind → 1 → It is declared as `task`, but bound as `action`
type → 1 → It is declared as `number`, but bound as `bool`
name → 0 → binds `eta`, which is not declared. Did you mean `eat`?
""")
    void whatGoesWrongInItIsNamed(String fault, int status, String said) throws IOException {
        PluginJars.write(jar, UnrulyPlugin.class);
        System.setProperty(UnrulyPlugin.FAULT, fault);

        Terminal run = Terminal.run("run", folder, "--trust", "--seconds", 1);

        assertThat(run.err()).contains(said).doesNotContain("\tat ");
        assertThat(run.status()).isEqualTo(status);
    }

    @Test
    void aJarThatIsNoPluginIsRefused() throws IOException {
        PluginJars.write(jar, Monster.class);
        assertThat(Terminal.run("run", folder, "--trust").err()).contains("Monster not a subtype");
        Files.writeString(jar, "half a jar");
        assertThat(Terminal.run("run", folder, "--trust").err()).contains("`game.jar` cannot be read as a jar");
        Files.delete(jar);
        assertThat(Terminal.run("run", folder, "--trust").err()).contains("jar is not there", "Build it");
        write("deadwood.json", "{`plugin`: `C:/game.jar`}");
        assertThat(Terminal.run("check", folder).out()).contains("is not the path of a jar");
    }

    private Terminal roll(String... flags) {
        return Terminal.run(
                Stream.concat(Stream.of("roll", folder, "--spawn", "ogres", "--count", 1, "--json"), Stream.of(flags))
                        .toArray());
    }

    private void write(String path, String text) throws IOException {
        Files.writeString(folder.resolve(path), text.replace('`', '"'));
    }
}
