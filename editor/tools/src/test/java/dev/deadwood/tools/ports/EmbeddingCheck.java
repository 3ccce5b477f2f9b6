package dev.deadwood.tools.ports;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.tools.Programs;
import dev.deadwood.tools.Samples;
import dev.deadwood.tools.exchange.Awkward;
import dev.deadwood.tools.exchange.Export;
import dev.deadwood.tools.exchange.ExportFolder;
import dev.deadwood.tools.exchange.bundle.Bundle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The other engines as a game uses them: the examples, the component, and the typed declarations. */
class EmbeddingCheck {
    private static final String ROUND = """
            standing at 0.0, 0.0
            walking at 0.0, 0.0
            standing at 3.9, 0.0
            walking at 3.9, 0.0
            standing at 4.0, 4.0
            walking at 4.0, 4.0
            """;

    @TempDir
    Path folder;

    @Test
    void bothExamplesWalkThePatrolMonsterRound() throws IOException {
        export(Samples.load("patrol"));

        assertThat(Engines.runTypeScript(folder, "examples/patrol.js", Bundle.FILE))
                .isEqualTo(ROUND);
        assertThat(Engines.runCSharp(folder, "Deadwood.Samples.Patrol", Bundle.FILE))
                .isEqualTo(ROUND);
    }

    @Test
    void bothExamplesBindTheWolfByNameAndThroughItsDeclarations() throws IOException {
        export(Samples.load("wolf"));
        String night = "howl 5\nbite\nbite\n";

        assertThat(Engines.TYPESCRIPT.resolve("examples/generated/game-nodes.ts"))
                .as("copy it from an export of samples/wolf")
                .hasSameTextualContentAs(folder.resolve("typescript/game-nodes.ts"));
        assertThat(Engines.CSHARP.resolve("Samples~/Generated/GameNodes.cs"))
                .as("copy it from an export of samples/wolf")
                .hasSameTextualContentAs(folder.resolve("csharp/GameNodes.cs"));
        assertThat(Engines.runTypeScript(folder, "examples/wolf.js", Bundle.FILE))
                .isEqualTo(night + night);
        assertThat(Engines.runCSharp(folder, "Deadwood.Samples.Wolves", Bundle.FILE))
                .isEqualTo(night + night);
    }

    @Test
    void bothExamplesReplaceTheAttackAndReadTheFactsOfItsHit() throws IOException {
        export(Samples.load("patrol"));
        String sting = "wasp did 2 damage by sting\n";

        assertThat(Engines.runTypeScript(folder, "examples/yard.js", Bundle.FILE))
                .startsWith(sting)
                .isEqualTo(Engines.runCSharp(folder, "Deadwood.Tests.YardCheck", Bundle.FILE));
    }

    @Test
    void theDeclarationsCompileWhateverThingsAreCalled() throws IOException {
        export(Awkward.PROJECT);

        typeScript("").succeeded();
        Path game = Files.writeString(folder.resolve("Game.cs"), "class Game { static void Main() { } }");
        Engines.compileCSharp(folder, "Game", folder.resolve("csharp/GameNodes.cs"), game)
                .succeeded();
    }

    @Test
    void aTypeScriptGameIsCalledThroughItsDeclarationsAndMustFitThem() throws IOException {
        export(Awkward.PLAIN);
        String game = """
                import * as dw from "deadwood";
                import bundle from "./bundle.json" with { type: "json" };
                import { GameNodes } from "./typescript/game-nodes.js";
                class Game extends GameNodes<number> { hunger = (it: number) => it; %s }
                const all = new dw.Population<number>(0);
                const brain = dw.loadTree(bundle, "t", new Game().bindings());
                const first = all.add(0, 5, brain);
                all.add(1, 9, brain);
                all.tick(0);
                all.remove(first);
                all.add(0, 7, brain);
                all.remove(first);
                all.tick(1);
                try { dw.loadTree(bundle, "t", new dw.Bindings()); } catch (unbound) { console.log(String(unbound)); }
                """;
        String eat =
                "eat = (_: unknown, bite: %s): dw.Status => { console.log(bite); return 'running'; }; haltEat = () => console.log('halt');";

        assertThat(typeScript(game.formatted("")).output()).contains("does not implement inherited abstract member");
        assertThat(typeScript(game.formatted(eat.formatted("string"))).output())
                .contains("Property 'eat' in type 'Game' is not assignable");
        typeScript(game.formatted(eat.formatted("number"))).succeeded();
        assertThat(Programs.run(folder, "node", "--no-warnings", "game.js").succeeded())
                .startsWith("2.5\n4.5\nhalt\n3.5\n4.5\n")
                .contains("not bound", "`eat` (t.tree.json, node `a`)");
    }

    @Test
    void soIsACSharpGame() throws IOException {
        export(Awkward.PLAIN);
        String game = """
                using Deadwood;
                class Game : Deadwood.Generated.GameNodes<int> {
                  public override double Hunger(int it) => it;
                  public override Status Eat(Call<int> call, %s bite) { System.Console.WriteLine(bite); return Status.Running; }
                  public override void HaltEat(Call<int> call) => System.Console.WriteLine("halt");
                  static void Main() {
                    var all = new Population(0);
                    var bundle = UnityEngine.JsonUtility.FromJson<Bundle>(System.IO.File.ReadAllText("bundle.json"));
                    Program brain = bundle.LoadTree("t", new Game().Bindings());
                    Agent first = all.Add(0, 4, brain);
                    all.Add(1, 8, brain);
                    all.Tick(0);
                    all.Remove(first);
                        all.Add(0, 6, brain);
                        all.Remove(first);
                        all.Tick(1);
                    try { bundle.LoadTree("t", new Bindings<int>()); } catch (System.ArgumentException unbound) { System.Console.WriteLine(unbound.Message); }
                  }
                }""";
        Path declarations = folder.resolve("csharp/GameNodes.cs");

        assertThat(Engines.compileCSharp(
                                folder,
                                "Game",
                                declarations,
                                Files.writeString(folder.resolve("Game.cs"), game.formatted("string")))
                        .output())
                .contains("no suitable method found to override");
        Engines.compileCSharp(
                        folder,
                        "Game",
                        declarations,
                        Files.writeString(folder.resolve("Game.cs"), game.formatted("double")))
                .succeeded();
        assertThat(Programs.run(folder, "mono", "main.exe").succeeded())
                .startsWith("2\n4\nhalt\n3\n4\n")
                .contains("not bound", "`eat` (t.tree.json, node `a`)");
    }

    /** Unity ignores a file that has none, in a package that comes from a git URL. */
    @ParameterizedTest
    @ValueSource(strings = {"Runtime", "Debugging"})
    void everyPartOfTheUnityPackageHasItsMetaFile(String assembly) throws IOException {
        try (Stream<Path> parts = Files.walk(Engines.CSHARP.resolve(assembly))) {
            assertThat(parts.filter(part -> !part.toString().endsWith(".meta")))
                    .isNotEmpty()
                    .allSatisfy(part -> assertThat(Path.of(part + ".meta")).exists());
        }
    }

    private void export(SourceProject project) throws IOException {
        new ExportFolder(folder, Export.of(project, Export.Format.BUNDLE), folder).write();
    }

    /** Compiles a game's source and the declarations, with the package installed. */
    private Programs.Result typeScript(String game) throws IOException {
        Files.writeString(folder.resolve("game.ts"), game);
        return Engines.compileTypeScript(
                folder, List.of("game.ts", "typescript/game-nodes.ts", "typescript/game-trees.ts"));
    }
}
