package dev.deadwood.tools.ports;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.tools.Programs;
import dev.deadwood.tools.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the checks in {@code runtime/csharp/Tests~/Checks}, which see only the public API, and the samples that share their project. */
class CSharpEngineCheck {
    private static final Pattern CHECK = Pattern.compile("public static void (\\w+)\\(\\)");

    private static final String NODES = """
            {`types`: [{`name`: `trail`}],
             `events`: [{`name`: `ping`, `type`: `number`}, {`name`: `alarm`}],
             `properties`: [{`name`: `leader`, `type`: `entity`}, {`name`: `trails`, `type`: `list<trail>`}],
             `nodes`: [
              {`name`: `work`, `kind`: `task`}, {`name`: `salute`, `kind`: `action`}, {`name`: `keep`, `kind`: `decorator`},
              {`name`: `follow`, `kind`: `task`, `args`: [{`name`: `trail`, `type`: `trail`}]},
              {`name`: `plan`, `kind`: `task`,
               `args`: [{`name`: `to`, `type`: `point`}, {`name`: `into`, `type`: `trail`, `output`: true}]}]}""";

    /** Its speed and its damage are left open. */
    private static final String GUARD = """
            {`blackboard`: {`target`: {`type`: `entity`}, `friend`: {`type`: `entity`, `parameter`: true},
               `post`: {`type`: `point`, `parameter`: true}, `speed`: {`type`: `number`, `default`: %s, `parameter`: true},
               `rounds`: {`type`: `list<point>`, `default`: [[1, 2]], `parameter`: true}},
             `root`: {`id`: `duties`, `type`: `selector`, `children`: [
              {`id`: `fight`, `type`: `sequence`, `children`: [
                {`id`: `find`, `type`: `findNearest`, `args`: {`into`: `target`, `tag`: `player`, `range`: 10}},
                {`id`: `chase`, `type`: `moveTo`, `args`: {`to`: `=target`, `speed`: `=speed`, `within`: 1}},
                {`id`: `hit`, `type`: `attack`, `args`: {`target`: `=target`, `damage`: %s}},
                {`id`: `rest`, `type`: `wait`, `args`: {`seconds`: 1}}]},
              {`id`: `return`, `type`: `moveTo`, `args`: {`to`: `=post`, `speed`: `=speed`}}]}}""";

    private static final String WALKER = """
            {`blackboard`: {`post`: {`type`: `point`, `parameter`: true}},
             `root`: {`id`: `ways`, `type`: `selector`, `children`: [
              {`id`: `there`, `type`: `sequence`, `children`: [
                {`id`: `go`, `type`: `moveTo`, `args`: {`to`: `=post`, `avoidWater`: true}}, {`id`: `arrived`, `type`: `idle`}]},
              {`id`: `failed`, `type`: `idle`}]}}""";

    private static final String SURVEYOR = """
            {`blackboard`: {`post`: {`type`: `point`, `parameter`: true}, `spot`: {`type`: `point`}},
             `root`: {`id`: `look`, `type`: `set`, `args`: {`key`: `spot`, `value`: `=ground(post)`}}}""";

    private static final String COURIER = """
            {`blackboard`: {`way`: {`type`: `trail`}},
             `root`: {`id`: `all`, `type`: `sequence`, `children`: [
              {`id`: `plan`, `type`: `plan`, `args`: {`to`: [2, 1], `into`: `way`}},
              {`id`: `follow`, `type`: `follow`, `args`: {`trail`: `=way`}}]}}""";

    private static final String LISTENER = """
            {`blackboard`: {`heard`: {`type`: `number`}, `digits`: {`type`: `number`}},
             `root`: {`id`: `all`, `type`: `sequence`, `children`: [
              {`id`: `hear`, `type`: `waitForEvent`, `args`: {`event`: `ping`, `into`: `heard`}},
              {`id`: `note`, `type`: `set`, `args`: {`key`: `digits`, `value`: `=digits * 10 + heard`}}]}}""";

    private static final String SENDER = """
            {`blackboard`: {`friend`: {`type`: `entity`, `parameter`: true}},
             `root`: {`id`: `send`, `type`: `sendEvent`, `args`: {`event`: `ping`, `to`: `=friend`, `value`: `=randomInt(1, 9)`}}}""";

    private static final String MEASURER = """
            {`blackboard`: {`post`: {`type`: `point`, `parameter`: true}, `friend`: {`type`: `entity`, `parameter`: true},
                            `path`: {`type`: `number`}, `clear`: {`type`: `bool`}, `motion`: {`type`: `point`}},
             `root`: {`id`: `all`, `type`: `sequence`, `children`: [
               {`id`: `a`, `type`: `set`, `args`: {`key`: `path`, `value`: `=pathLength(post)`}},
               {`id`: `b`, `type`: `set`, `args`: {`key`: `clear`, `value`: `=lineOfSight(self, post)`}},
               {`id`: `c`, `type`: `set`, `args`: {`key`: `motion`, `value`: `=velocity(friend)`}}]}}""";

    private static final String OGRE = """
            {`blackboard`: {`target`: {`type`: `entity`}},
             `root`: {`id`: `fight`, `type`: `sequence`, `children`: [
               {`id`: `find`, `type`: `findContact`, `args`: {`into`: `target`}},
               {`id`: `slam`, `type`: `strike`, `args`: {`at`: `=target`, `range`: 6, `effect`: `chill`}},
               {`id`: `rest`, `type`: `idle`}]}}""";

    @TempDir
    static Path folder;

    @BeforeAll
    static void compile() throws IOException {
        CSharpGameCheck.export(folder, "arena", arena(2, 3));
        CSharpGameCheck.export(folder, "edited", arena(4, 5));
        CSharpGameCheck.export(folder, "ambush", ambush());
        CSharpGameCheck.export(
                folder,
                "peace",
                Samples.inline("deadwood.json", "{}", "hero.creature.json", "{}", "ogre.creature.json", "{}"));
        CSharpGameCheck.export(
                folder,
                "growth",
                Samples.inline(
                        "deadwood.json",
                        "{}",
                        "pup.creature.json",
                        "{`brain`: `shrink`, `variables`: {`size`: {`type`: `number`, `default`: 1}}, `body`: {`width`: `=size / 2`}}",
                        "shrink.tree.json",
                        "{`root`: {`id`: `set`, `type`: `set`, `args`: {`key`: `size`, `value`: 1}}}",
                        "weed.creature.json",
                        "{`body`: {`width`: `=1 + time()`}}"));
        CSharpGameCheck.export(folder, "patrol", Samples.load("patrol"));
        List<Path> sources = new ArrayList<>(Engines.sources(
                "Tests~/Checks",
                "Samples~/Ambush.cs",
                "Samples~/Arena.cs",
                "Samples~/BundleFile.cs",
                "Samples~/CastleWorld.cs",
                "Samples~/Courier.cs"));
        sources.add(folder.resolve("arena/csharp/GameNodes.cs"));
        sources.add(folder.resolve("arena/csharp/GameTrees.cs"));
        Engines.compileCSharp(folder, "Deadwood.Tests.Check", sources.toArray(Path[]::new))
                .succeeded();
    }

    static List<Arguments> checks() throws IOException {
        List<Arguments> checks = new ArrayList<>();
        for (Path file : Engines.sources("Tests~/Checks")) {
            String name = file.getFileName().toString().replace(".cs", "");
            CHECK.matcher(Files.readString(file))
                    .results()
                    .forEach(method -> checks.add(Arguments.of("Deadwood.Tests." + name, method.group(1))));
        }
        return checks;
    }

    /** Each has a process, and so a scene, of its own. */
    @ParameterizedTest(name = "{0}.{1}")
    @MethodSource("checks")
    void holds(String group, String name) {
        assertThat(Programs.run(folder, "mono", "main.exe", group, name).succeeded())
                .isEmpty();
    }

    @Test
    void theSamplesPlayAFightAndAnErrand() {
        assertThat(sample("Arena", "arena")).isEqualTo("the hero has 4 health\nhero died at 6 s\n");
        assertThat(sample("Courier", "arena")).isEqualTo("following ees\n");
    }

    @Test
    void theSampleOfAnAmbushWarnsSlowsAndShoots() {
        assertThat(sample("Ambush", "ambush")).isEqualTo("""
                ogre noticed the hero by hearing
                a Cone of 6 m lands in 0.5 s
                the hero walks at 2 m/s
                arrow 0 is at 3.4, 0.0
                ogre has 18 health
                """);
    }

    private static String sample(String name, String export) {
        return Programs.run(folder, "mono", "main.exe", "Deadwood.Samples." + name, "Main", export + "/bundle.json")
                .succeeded();
    }

    private static SourceProject ambush() {
        return Samples.inline(
                "deadwood.json",
                "{}",
                "hero.creature.json",
                "{`tags`: [`player`], `senses`: {`footsteps`: 8}}",
                "ogre.creature.json",
                "{`brain`: `ogre`, `squad`: `gate`, `squadRank`: 1, `senses`: {`hearingRange`: 10}}",
                "imp.creature.json",
                "{`attributes`: {`stunned`: 7}, `onEvent`: {`hurt`: `whine`}}",
                "ogre.tree.json",
                OGRE,
                "whine.tree.json",
                "{`root`: {`id`: `say`, `type`: `log`, `args`: {`message`: `='stunned ' + self.stunned`}}}",
                "arrow.projectile.json",
                "{}",
                "hook.projectile.json",
                "{`onHit`: `tear`}",
                "tear.tree.json",
                "{`blackboard`: {`other`: {`type`: `entity`}}, `root`: {`id`: `d`, `type`: `damage`, `args`: {`who`: `=other`, `amount`: 5}}}",
                "chill.effect.json",
                "{`speedFactor`: 0.5}");
    }

    private static SourceProject arena(int speed, int damage) {
        return Samples.inline(
                "deadwood.json",
                "{}",
                "game.nodes.json",
                NODES,
                "guard.creature.json",
                "{`brain`: `guard`}",
                "hero.creature.json",
                "{`tags`: [`player`], `attributes`: {`maxHealth`: 10}}",
                "guard.tree.json",
                GUARD.formatted(speed, damage),
                "walker.tree.json",
                WALKER,
                "surveyor.tree.json",
                SURVEYOR,
                "measurer.tree.json",
                MEASURER,
                "courier.tree.json",
                COURIER,
                "listener.tree.json",
                LISTENER,
                "sender.tree.json",
                SENDER,
                "worker.tree.json",
                "{`root`: {`id`: `work`, `type`: `work`}}",
                "sentry.tree.json",
                "{`root`: {`id`: `salute`, `type`: `salute`}}",
                "keeper.tree.json",
                "{`root`: {`id`: `keep`, `type`: `keep`, `children`: [{`id`: `i`, `type`: `idle`}]}}");
    }
}
