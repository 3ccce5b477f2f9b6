package dev.deadwood.tools.ports;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.tools.Programs;
import dev.deadwood.tools.Samples;
import dev.deadwood.tools.analysis.check.ProjectCheck;
import dev.deadwood.tools.exchange.Awkward;
import dev.deadwood.tools.exchange.bundle.Bundle;
import dev.deadwood.tools.exchange.codegen.TargetLanguage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The C# engine as a game uses it, from an assembly of its own: generated source, watching, reloading and refusals. */
class CSharpGameCheck {
    private static final String NODES = """
            {`properties`: [{`name`: `size`, `type`: `number`}, {`name`: `name`, `type`: `text`}],
             `events`: [{`name`: `ping`, `type`: `number`}],
             `nodes`: [
              {`name`: `say`, `kind`: `action`, `args`: [{`name`: `what`, `type`: `text`}]},
              {`name`: `count`, `kind`: `task`, `args`: [{`name`: `to`, `type`: `number`}]},
              {`name`: `look`, `kind`: `action`, `args`: [{`name`: `far`, `type`: `number`, `output`: true},
                {`name`: `at`, `type`: `point`, `output`: true}, {`name`: `who`, `type`: `entity`, `output`: true}]}]}""";

    /** Every game can call these. Its leaves print what they do. */
    private static final String GAME = """
            using System;
            using Deadwood;
            using Deadwood.Generated;
            class Game {
              static Bundle Read(string folder) => Deadwood.Samples.BundleFile.Read(folder + "/bundle.json");
              static void Say(object what) => Console.WriteLine(what);
              static void Try(Action work) {
                try { work(); Say("no error"); } catch (ArgumentException refusal) { Say(refusal.Message); }
              }
              static Value NameOf(string owner) => owner;
              static Bindings<string> Leaves() => new Bindings<string>()
                .Property("size", owner => owner.Length)
                .Property("name", NameOf)
                .Action("say", call => { Say(call["what"].Text); return true; })
                .Task("count", slots: 1, halt: call => Say("halt"), tick: call => {
                  call.SetSlot(0, call.Slot(0) + 1);
                  Say(call.Self + " " + call.Slot(0));
                  return call.Slot(0) < call["to"].Number ? Status.Running : Status.Success;
                });
              %s
            }""";

    /** The engine is compiled once. */
    @TempDir
    static Path folder;

    @Test
    void everyGameOfTheBenchmarkEndsInTheSameStateAndAllocatesNothing() throws IOException {
        export("monster", ProjectCheck.load(Engines.ROOT.resolve("runtime/bench/src/main/resources/monster")));

        List<String> lines = run(
                        "Deadwood.Benchmark.MonsterBenchmark",
                        "monster",
                        Engines.sources("Benchmark~"),
                        "monster/bundle.json",
                        "check")
                .lines()
                .toList();

        assertThat(lines).hasSize(5).first().asString().startsWith("hand-written: 0 bytes, state ");
        assertThat(lines.stream().map(line -> line.substring(line.indexOf(':'))).distinct())
                .hasSize(1);
    }

    @Test
    void theSampleIsWatchedForATickAndKeepsItsBitesOverAReload() throws IOException {
        export("wolf", Samples.load("wolf"));

        assertThat(Engines.runCSharp(folder, "Deadwood.Samples.WolfWatch", "wolf/bundle.json", "wolf/bundle.json"))
                .isEqualTo("generated True\nhowl 5\nbite\nslowly gave Running\nnight gave Running\nbite\n");
    }

    @Test
    void generatedSourceCompilesWhateverThingsAreCalled() throws IOException {
        export("awkward", Awkward.PROJECT);

        assertThat(play("awkward", "static void Main() => Say(GameTrees.Use(Leaves()) != null);"))
                .isEqualTo("True\n");
    }

    @Test
    void generatedSourceKeepsTheSignOfZero() throws IOException {
        export("game", tree("""
                {`blackboard`: {`z`: {`type`: `number`}},
                 `root`: {`id`: `s`, `type`: `say`, `args`: {`what`: `kept`},
                  `when`: `1 / (z + 0) > 0 && 1 / (0 + z) > 0 && 1 / (z - 0) < 0 && 1 / min(0, z) < 0 && 1 / max(z, 0) > 0`}}"""));

        assertThat(play("game", """
                        static void Main() {
                          var all = new Population(0);
                          all.Add(0, "a", Read("game").LoadTree("t", GameTrees.Use(Leaves())))["z"] = -0.0;
                          all.Tick(0);
                        }""")).isEqualTo("kept\n");
    }

    @Test
    void outputsAndEventsAllocateNothing() throws IOException {
        export("game", tree("""
                {`blackboard`: {`far`: {`type`: `number`}, `at`: {`type`: `point`}, `who`: {`type`: `entity`},
                   `heard`: {`type`: `number`}},
                 `root`: {`id`: `all`, `type`: `sequence`, `children`: [
                  {`id`: `look`, `type`: `look`, `args`: {`far`: `far`, `at`: `at`, `who`: `who`}},
                  {`id`: `send`, `type`: `sendEvent`, `args`: {`event`: `ping`, `to`: `=who`, `value`: `=far + at.y`}},
                  {`id`: `hear`, `type`: `waitForEvent`, `args`: {`event`: `ping`, `into`: `heard`}}]}}"""));

        assertThat(play("game", """
                        class Nodes : GameNodes<string> {
                          public override bool Say(Call<string> call, string what) => true;
                          public override Status Count(Call<string> call, double to) => Status.Success;
                          public override double Size(string owner) => 0;
                          public override string Name(string owner) => owner;
                          public override bool Look(Call<string> call, Action<double> far, Action<Point> at, Action<long> who) {
                            far(40); at(new Point(1, 2)); who(call.Id); return true;
                          }
                        }
                        static void Main() {
                          foreach (var bindings in new[] { new Nodes().Bindings(), GameTrees.Use(new Nodes().Bindings()) }) {
                            var all = new Population(0);
                            Agent agent = all.Add(3, "a", Read("game").LoadTree("t", bindings));
                            for (int i = 0; i < 10; i++) all.Tick(i);
                            long before = GC.GetAllocatedBytesForCurrentThread();
                            for (int i = 10; i < 1000; i++) all.Tick(i);
                            long bytes = GC.GetAllocatedBytesForCurrentThread() - before;
                            Say(bytes + " bytes, heard " + agent["heard"].Number);
                          }
                        }""")).isEqualTo("0 bytes, heard 42\n".repeat(2));
    }

    @Test
    void aReloadCarriesOnWhatSurvivesAndSourceOfAnotherExportIsRefused() throws IOException {
        String tree = """
                {`blackboard`: {`kept`: {`type`: `number`, `default`: %1$s}, `fresh`: {`type`: `number`, `default`: %1$s}},
                 `root`: {`id`: `both`, `type`: `parallel`, `children`: [
                  {`id`: `stays`, `type`: `count`, `args`: {`to`: `=self.size + %1$s`}},
                  {`id`: `goes%1$s`, `type`: `count`, `args`: {`to`: 9}}]}}""";
        export("game", tree(tree.formatted(5)));
        export("edited", tree(tree.formatted(6)));

        assertThat(play("game", """
                        static void Main() {
                          var all = new Population(0);
                          Program old = Read("game").LoadTree("t", GameTrees.Use(Leaves()));
                          Agent agent = all.Add(0, "a", old);
                          agent["kept"] = 1;
                          all.Tick(0);
                          all.Reload(old, Read("edited").LoadTree("t", Leaves()));
                          all.Tick(1);
                          Say("kept " + agent["kept"].Number + ", fresh " + agent["fresh"].Number);
                          Try(() => Read("edited").LoadTree("t", GameTrees.Use(Leaves())));
                        }""")).isEqualTo("""
                        a 1
                        a 1
                        halt
                        a 2
                        a 1
                        kept 1, fresh 6
                        GameTrees was generated from another version of the tree `t`.
                        Export again, and use the bundle and the source of the same export.
                        """);
    }

    @Test
    void generatedCodeReportsAFaultAndLeavesWatchedAndOwnerlessAgentsToTheInterpreter() throws IOException {
        export("game", tree("{`root`: {`id`: `c`, `type`: `count`, `args`: {`to`: `=self.size`}}}"));

        assertThat(play("game", """
                        class Forcing : Watcher {
                          public override Status? Visiting(NodeInfo node, Run run) => Status.Failure;
                        }
                        static void Main() {
                          var all = new Population(0) { OnFault = fault => Say(fault.Split('\\n')[0]) };
                          Program brain = Read("game").LoadTree("t", GameTrees.Use(Leaves().Task("count", call => {
                            Say(call.Id + " has " + call["to"].Number);
                            if (call.Id == 3 && call.Seconds > 0) throw new FormatException("slipped");
                            return Status.Running;
                          }, halt: call => Say("halt " + call.Id))));
                          all.Add(0, "a", brain);
                          all.Add(1, null, brain);
                          Agent watched = all.Add(2, "abc", brain);
                          all.Add(3, "ab", brain);
                          all.Tick(0);
                          watched.Watcher = new Forcing();
                          all.Tick(1);
                        }""")).isEqualTo("""
                        0 has 1
                        1 has 0
                        2 has 3
                        3 has 2
                        0 has 1
                        1 has 0
                        halt 2
                        3 has 2
                        halt 3
                        agent 3, t.tree.json, node `c` (count): System.FormatException: slipped
                        """);
    }

    @Test
    void aGameMayReplaceABuiltInLeafOrDecoratorButNoCompositeOrPureFunction() throws IOException {
        export("game", tree("""
                {`blackboard`: {`n`: {`type`: `number`}},
                 `root`: {`id`: `all`, `type`: `sequence`, `children`: [
                  {`id`: `w`, `type`: `wait`, `args`: {`seconds`: `=abs(n) + 7`}},
                  {`id`: `not`, `type`: `forceFailure`, `children`: [{`id`: `s`, `type`: `say`, `args`: {`what`: `=self.name`}}]}]}}"""));

        assertThat(play("game", """
                        static void Load(Bindings bindings) => Try(() => Read("game").LoadTree("t", bindings));
                        static void Main() {
                          Program brain = Read("game").LoadTree("t", GameTrees.Use(Leaves()
                            .Task("wait", call => { Say("wait " + call["seconds"].Number); return Status.Success; })
                            .Node("forceFailure", site => new LambdaNode(site, (run, entering) => {
                              site.Children[0].Tick(run);
                              return site.Children[0].Tick(run);
                            }))));
                          var all = new Population(0);
                          Agent agent = all.Add(0, "twice", brain);
                          all.Tick(0);
                          Say(brain.IsGenerated);
                          Try(() => agent["n"] = "text");
                          Try(() => agent["n"] = double.NaN);
                          Load(Leaves().Action("wait", call => true));
                          Load(Leaves().Node("sequence", site => site.Children[0]));
                          Load(Leaves().Function("abs", call => 1));
                          Load(Leaves().Node("forceFailure", site => { throw new ArgumentException("the game's own"); }));
                        }""")).isEqualTo("""
                        wait 7
                        twice
                        twice
                        False
                        `n` is number, which text is not.
                        `n` cannot be NaN.
                        These are not bound to any code:
                        `wait`, which is declared as task but bound as action (t.tree.json, node `w`)
                        These are not bound to any code:
                        `sequence`, a built-in composite. To replace one, declare it in a .nodes.json file (t.tree.json, node `all`)
                        These are not bound to any code:
                        `abs`, a built-in function. To replace one, declare it in a .nodes.json file
                        the game's own
                        """);
    }

    @Test
    void aGamesNodeWritesAKeyByItsIndexAndKeepsItsCellsOverAReload() throws IOException {
        export("game", tree("""
                {`blackboard`: {`far`: {`type`: `number`}, `at`: {`type`: `point`}, `who`: {`type`: `entity`}},
                 `root`: {`id`: `look`, `type`: `look`, `args`: {`far`: `far`, `at`: `at`, `who`: `who`}}}"""));

        assertThat(play("game", """
                        static Program Load() => Read("game").LoadTree("t", GameTrees.Use(Leaves().Node("look", site => {
                          int far = site.Output("far"), ticks = site.Cell();
                          return new LambdaNode(site, (run, entering) => {
                            run.Agent.Keys[far] = run.Agent.Keys[far].Number * 10 + ++run.Agent.Cells[ticks];
                            return Status.Success;
                          });
                        })));
                        static void Main() {
                          var all = new Population(0);
                          Program old = Load();
                          Agent agent = all.Add(0, "a", old);
                          all.Tick(0);
                          all.Tick(1);
                          all.Reload(old, Load());
                          all.Tick(2);
                          Say(agent["far"].Number);
                        }""")).isEqualTo("123\n");
    }

    @Test
    void aBrainIsLinkedOnceForAllCreaturesThatHaveIt() throws IOException {
        export(
                "game",
                Samples.inline(
                        "deadwood.json", "{}",
                        "game.nodes.json", "{`nodes`: [{`name`: `own`, `kind`: `decorator`}]}",
                        "t.tree.json",
                                "{`root`: {`id`: `a`, `type`: `own`, `children`: [{`id`: `b`, `type`: `idle`}]}}",
                        "cat.creature.json", "{`brain`: `t`}",
                        "dog.creature.json", "{`brain`: `t`, `variables`: {`tame`: {`type`: `bool`}}}"));

        assertThat(play("game", """
                        static void Main() {
                          var life = new Life(Read("game"), new OpenField(1), 0, GameTrees.Use(new Bindings<Being>().Node("own", site => {
                            Say("made");
                            return new LambdaNode(site, (run, entering) => { Say(run.Agent.Id); return Status.Success; });
                          })));
                          life.Births.Spawn("cat", new Point(0, 0));
                          life.Births.Spawn("dog", new Point(0, 0));
                          life.Tick(0);
                        }""")).isEqualTo("made\n0\n1\n");
    }

    @Test
    void anOldANewerAndADamagedBundleAreRefused() throws IOException {
        export("game", Samples.load("patrol"));
        Files.writeString(
                Files.createDirectories(folder.resolve("old")).resolve(Bundle.FILE),
                "{\"format\":1,\"creatures\":[{\"body\":[]}],\"expressions\":[]}");
        String again = "Export it again, with the editor of the same version as this package.\n";

        assertThat(play("game", """
                        static void Load(Bundle bundle) => Try(() => new Life(bundle, new OpenField(1), 0));
                        static void Change(Action<Bundle> change) { Bundle bundle = Read("game"); change(bundle); Load(bundle); }
                        static void Main() {
                          Load(new Bundle());
                          Load(Read("old"));
                          Change(bundle => bundle.opKinds[1] = "TELEPORT");
                          Change(bundle => Array.Resize(ref bundle.ops, bundle.ops.Length - 1));
                          Change(bundle => bundle.texts = null);
                          Change(bundle => bundle.programs[0].size[1] = int.MaxValue);
                          Change(bundle => bundle.programs[0].size[0] = 0);
                          Change(bundle => bundle.creatures[0].program = 99);
                          Change(bundle => bundle.creatures[0].body = null);
                        }"""))
                .isEqualTo("This is not a bundle. Make one with deadwood export --to bundle.\n"
                        + "This bundle has format 1, but this engine reads only format 4. " + again
                        + "This engine lacks the bundle's operation TELEPORT. " + again
                        + ("This bundle is damaged. " + again).repeat(6));
    }

    private static SourceProject tree(String json) {
        return Samples.inline("deadwood.json", "{}", "game.nodes.json", NODES, "t.tree.json", json);
    }

    private static void export(String name, SourceProject project) throws IOException {
        export(folder, name, project);
    }

    /** Writes the bundle and the C# source to a folder of this name in {@code parent}. */
    static void export(Path parent, String name, SourceProject project) throws IOException {
        assertThat(project.problems().stream().filter(Problem::isError)).isEmpty();
        for (Map.Entry<String, String> file :
                Bundle.export(project, List.of(TargetLanguage.CSHARP)).entrySet()) {
            Path path = parent.resolve(name).resolve(file.getKey());
            Files.createDirectories(path.getParent());
            Files.writeString(path, file.getValue());
        }
    }

    /** Runs a game that has these members, with the source of an export. */
    private static String play(String export, String members) throws IOException {
        return run("Game", export, List.of(Files.writeString(folder.resolve("Game.cs"), GAME.formatted(members))));
    }

    private static String run(String mainClass, String export, List<Path> game, String... arguments)
            throws IOException {
        List<Path> sources = new ArrayList<>(game);
        sources.addAll(Engines.sources("Samples~/BundleFile.cs"));
        Stream.of("GameNodes.cs", "GameTrees.cs")
                .forEach(file ->
                        sources.add(folder.resolve(export).resolve("csharp").resolve(file)));
        Engines.compileCSharp(folder, mainClass, sources.toArray(Path[]::new)).succeeded();
        return Programs.run(folder, "mono", "main.exe", List.of(arguments)).succeeded();
    }
}
