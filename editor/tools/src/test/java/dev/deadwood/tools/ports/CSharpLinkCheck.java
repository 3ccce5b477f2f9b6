package dev.deadwood.tools.ports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.Samples;
import dev.deadwood.tools.model.document.Documents;
import dev.deadwood.tools.model.document.Pointer;
import dev.deadwood.tools.run.debug.Breakpoint;
import dev.deadwood.tools.run.debug.DebugNames;
import dev.deadwood.tools.run.debug.Debugger;
import dev.deadwood.tools.run.debug.GameDebugger;
import dev.deadwood.tools.run.debug.Timeline;
import dev.deadwood.tools.run.debug.WhyReport;
import dev.deadwood.tools.run.input.NodeRef;
import dev.deadwood.tools.run.link.LinkAddress;
import dev.deadwood.tools.run.link.LinkedVillage;
import dev.deadwood.tools.run.link.TestEditor;
import dev.deadwood.tools.run.record.AgentSummary;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.java_websocket.WebSocket;
import org.java_websocket.handshake.ClientHandshake;
import org.java_websocket.server.WebSocketServer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** C# games in processes of their own, linked to the editor on loopback and recorded. {@code Tests~/Kennel.cs} has most of them. */
class CSharpLinkCheck {
    private static final String TREE = "dog.tree.json";
    private static final SourceProject DOGS = Samples.inline(
            "deadwood.json",
            "{}",
            "game.nodes.json",
            "{`nodes`: [{`name`: `bark`, `kind`: `action`, `args`: [{`name`: `volume`, `type`: `number`}]}, {`name`: `fly`, `kind`: `action`}]}",
            TREE,
            """
            {`blackboard`: {`anger`: {`type`: `number`}},
             `root`: {`id`: `root`, `type`: `reactiveSelector`, `children`: [
               {`id`: `bite`, `type`: `wait`, `when`: `anger > 2`, `args`: {`seconds`: 1000}},
               {`id`: `bark`, `type`: `bark`, `args`: {`volume`: 1}}]}}""",
            "walk.tree.json",
            "{`root`: {`id`: `go`, `type`: `moveTo`, `args`: {`to`: [10, 1000]}}}");

    @TempDir
    static Path folder;

    /** It takes 5 s for a game to give up on this one, which pass while the other tests run. */
    private static FakeEditor silent;

    private static Game gameOfTheSilent;

    private final List<Game> games = new ArrayList<>();
    private TestEditor editor;

    @TempDir
    Path own;

    @BeforeAll
    static void compile() throws IOException {
        CSharpGameCheck.export(folder, "dogs", DOGS);
        List<Path> sources = new ArrayList<>(Engines.sources("Tests~/Kennel.cs", "Samples~/BundleFile.cs"));
        sources.add(folder.resolve("dogs/csharp/GameTrees.cs"));
        Engines.compileCSharp(folder, "Deadwood.Tests.Kennel", sources.toArray(Path[]::new))
                .succeeded();
        Files.move(folder.resolve("main.exe"), folder.resolve("kennel.exe"));
        silent = new FakeEditor("{\"do\": \"pause\"}");
        gameOfTheSilent = new Game(Files.createDirectory(folder.resolve("silent")), "population", silent.url());

        CSharpGameCheck.export(folder, "village", Samples.load("village"));
        Engines.compileCSharp(
                        folder,
                        "Deadwood.Samples.Village",
                        Engines.sources("Samples~/Village.cs", "Samples~/BundleFile.cs")
                                .toArray(Path[]::new))
                .succeeded();
    }

    @AfterAll
    static void aGameThatASilentEditorHasPausedResumes() throws IOException, InterruptedException {
        try (TestEditor waiting = new TestEditor()) {
            waiting.await("it resumes", () -> gameOfTheSilent.lines.contains("resumed"));
            assertThat(gameOfTheSilent.lines).startsWith("paused", "resumed");
        } finally {
            gameOfTheSilent.kill();
            silent.stop();
        }
    }

    @BeforeEach
    void listen() throws IOException {
        editor = new TestEditor();
    }

    @AfterEach
    void stop() {
        games.forEach(Game::kill);
        editor.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"mono", "dotnet"})
    void theVillageIsDebuggedAndEachSideOutlivesTheOther(String runtime) throws IOException {
        if (runtime.equals("dotnet")) {
            CSharpDigitsCheck.assumeDotNet(folder);
        }
        LinkedVillage.debug(new ProcessBuilder(runtime, "main.exe", "village")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(Path.of("target", "linked-" + runtime + ".log").toFile()));
    }

    @Test
    void aGameThatStartsFirstIsExplainedForcedAndStoppedAtABreakpoint() throws IOException {
        editor.close();
        Game kennel = start("population");
        awaitDog(kennel, "1 generated");
        editor.listen();
        GameDebugger game = editor.awaitGame();
        game.watch(7);
        editor.await("it is explained", () -> why(game, "bite").contains("`anger > 2` was false (0)"));
        assertThat(game.status().name() + " " + game.status().engine()).isEqualTo("Kennel C#");
        assertThat(game.debugFrame().agents().all().get(7).at()).isEqualTo(new Point(7, 5));

        game.breakAt(List.of(Breakpoint.onStart(new NodeRef(TREE, "bite"))));
        game.set(60, TestEditor.value(game, "anger").orElseThrow(), "3");
        editor.await("it stops", () -> game.debugFrame().stop().isPresent() && kennel.lines.contains("paused"));
        assertThat(game.debugFrame().watched()).isEqualTo(60);

        int tick = game.debugFrame().ticks();
        double seconds = game.debugFrame().time().seconds();
        game.force(60, new NodeRef(TREE, "bite"), Status.FAILURE);
        game.step(1);
        editor.await("it steps", () -> game.debugFrame().ticks() == tick + 1);
        assertThat(game.debugFrame().inspection().running()).isEmpty();
        assertThat(game.debugFrame().time().seconds()).isCloseTo(seconds + 0.05, within(1e-5));

        editor.close();
        editor.await("it resumes", () -> kennel.lines.contains("resumed"));
        awaitDog(kennel, "1 generated");
    }

    @Test
    void aLiveEditReplacesGeneratedCodeUntilTheGameReloadsOrEndsItsSession() throws IOException {
        Game kennel = start("population");
        GameDebugger game = editor.awaitGame();
        awaitLabel(game, 50, "1 generated");

        game.show(withBark(bark -> bark.with("type", "fly").without("args")), true);
        assertThat(game.status().editRefusal().orElseThrow().toString()).contains("fly");
        game.show(withVolume(7), true);
        awaitLabel(game, 50, "7 interpreted");
        kennel.order("add");
        awaitLabel(game, 100, "7 interpreted");

        kennel.order("reload");
        awaitLabel(game, 100, "1 generated");
        assertThat(game.status().differing()).containsExactly(TREE);

        game.show(withVolume(8), true);
        awaitLabel(game, 50, "8 interpreted");
        kennel.order("dispose");
        editor.await("the link ends", () -> !game.status().isLinked());
        awaitDog(kennel, "1 generated");
        assertThat(editor.troubles).isEmpty();
    }

    @Test
    void theUnityComponentLinksItsSceneWhileItIsEnabled() throws IOException {
        Game scene = start("scene");
        GameDebugger game = editor.awaitGame();
        game.watch(game.debugFrame().agents().all().get(0).id());
        editor.await(
                "it walks",
                () -> why(game, "go").contains("stops at 0.5")
                        && onlyAgent(game).at().y() > 0.5);
        assertThat(onlyAgent(game).name()).isEqualTo("Rex");

        game.show(
                Documents.change(
                        DOGS,
                        "walk.tree.json",
                        json -> Pointer.of("root", "args", "within").set(json, Json.of(2))),
                true);
        editor.await("the edit runs", () -> why(game, "go").contains("stops at 2"));

        scene.order("disable");
        editor.await("the link ends", () -> !game.status().isLinked());
        assertThat(scene.lines).isEmpty();
    }

    @Test
    void aWrongTokenAndAMessageThatIsNoCommandAreReported() throws IOException, InterruptedException {
        Game refused = start("population", "ws://" + editor.address() + "/" + LinkAddress.newToken());
        editor.await("it is refused", () -> !refused.lines.isEmpty());
        assertThat(refused.lines)
                .containsExactly(
                        "The editor at " + editor.address() + " has refused this game. Copy its address again.");
        refused.kill();

        FakeEditor babbling = new FakeEditor("[1, 2");
        try {
            Game puzzled = start("population", babbling.url());
            editor.await("it drops the link", () -> !puzzled.lines.isEmpty());
            assertThat(puzzled.lines)
                    .startsWith("The editor has sent something that is no command, so the link is dropped.");
        } finally {
            babbling.stop();
        }
    }

    @Test
    void aCrashLeavesEveryTickAndTheLastSecondCanBeWritten() throws IOException {
        Game kennel = start("population", "");
        editor.await(
                "the first ticks are on disk",
                () -> own.resolve("whole.dwrec").toFile().length() > 0);
        kennel.order("crash");
        editor.await("it crashes", () -> !kennel.process.isAlive() && !kennel.lines.isEmpty());
        int ticks = Integer.parseInt(kennel.lines.element().substring("ticks ".length()));

        GameDebugger whole = open("whole.dwrec");
        assertThat(whole.debugFrame().timeline().head()).isEqualTo(ticks);
        whole.watch(1);
        whole.seek(ticks);
        assertThat(why(whole, "bite")).contains("`anger > 2` was false (0)");
        Timeline last = open("last.dwrec").debugFrame().timeline();
        assertThat(last.head()).isEqualTo(ticks);
        assertThat(ticks - last.first()).as("a second, in whole segments").isBetween(19, 20 + 64);

        byte[] bytes = Files.readAllBytes(own.resolve("whole.dwrec"));
        Files.write(own.resolve("cut.dwrec"), Arrays.copyOf(bytes, bytes.length - 40));
        GameDebugger cut = open("cut.dwrec");
        assertThat(cut.debugFrame().timeline().head()).isBetween(1, ticks - 1);
        assertThat(cut.status().remark().orElseThrow().toString()).contains("last whole tick");
    }

    private Game start(String kind) throws IOException {
        return start(kind, editor.address().url());
    }

    private Game start(String kind, String address) throws IOException {
        Game game = new Game(own, kind, address);
        games.add(game);
        return game;
    }

    private GameDebugger open(String name) {
        return GameDebugger.open(own.resolve(name), Double.POSITIVE_INFINITY, Debugger.BUDGET);
    }

    private void awaitLabel(GameDebugger game, int id, String label) {
        editor.await(
                "dog " + id + " is " + label,
                () -> game.debugFrame().agents().all().stream()
                        .anyMatch(dog -> dog.id() == id && dog.name().equals(label)));
    }

    /** Asks the game itself about a dog that nobody watches. */
    private void awaitDog(Game kennel, String description) {
        int questions = 0;
        do {
            kennel.lines.clear();
            kennel.order("describe");
            editor.await("it answers", () -> !kennel.lines.isEmpty());
        } while (!kennel.lines.contains(description) && ++questions < 1000);
        assertThat(kennel.lines).contains(description);
    }

    private static AgentSummary onlyAgent(GameDebugger game) {
        return game.debugFrame().agents().all().get(0);
    }

    private static SourceProject withVolume(int volume) {
        return withBark(bark -> Pointer.of("args", "volume").set(bark, Json.of(volume)));
    }

    private static SourceProject withBark(Function<Json.Obj, Json> change) {
        Pointer bark = Pointer.parse("/root/children/1");
        return Documents.change(DOGS, TREE, json -> bark.set(json, change.apply((Json.Obj) bark.get(json))));
    }

    /** Empty until the watched agent has been traced. */
    private static String why(GameDebugger game, String path) {
        WhyReport report = game.debugFrame().whyReport();
        if (report.program().node(path) == null) {
            return "";
        }
        return new DebugNames(game.debugFrame(), UnaryOperator.identity())
                .fill(report.why(report.program().node(path)).now())
                .toString();
    }

    /** A kennel on Mono, which records to the folder that it runs in. */
    private static final class Game {
        final Process process;

        /** What it has printed. */
        final Queue<String> lines = new ConcurrentLinkedQueue<>();

        Game(Path runsIn, String kind, String address) throws IOException {
            process = new ProcessBuilder(
                            "mono",
                            folder.resolve("kennel.exe").toString(),
                            kind,
                            address,
                            folder.resolve("dogs").toString())
                    .directory(runsIn.toFile())
                    .redirectErrorStream(true)
                    .start();
            new Thread(() -> process.inputReader().lines().forEach(lines::add)).start();
        }

        void order(String line) {
            try {
                process.outputWriter().append(line).append('\n').flush();
            } catch (IOException gone) {
                throw new AssertionError("The game has ended: " + lines, gone);
            }
        }

        /** Unlike the process's own method, this leaves its output open for the thread that reads it. */
        void kill() {
            process.toHandle().destroyForcibly();
            process.onExit().join();
        }
    }

    /** Says one thing to each game that links, and then nothing. */
    private static final class FakeEditor extends WebSocketServer {
        private final String greeting;
        private final CompletableFuture<Integer> port = new CompletableFuture<>();

        FakeEditor(String greeting) {
            super(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 1);
            this.greeting = greeting;
        }

        /** Starts to listen. */
        String url() {
            start();
            return new LinkAddress(getAddress().getAddress().getHostAddress(), port.join(), LinkAddress.newToken())
                    .url();
        }

        @Override
        public void onStart() {
            port.complete(getPort());
        }

        @Override
        public void onOpen(WebSocket game, ClientHandshake request) {
            game.send(greeting);
        }

        @Override
        public void onMessage(WebSocket game, String text) {}

        @Override
        public void onClose(WebSocket game, int code, String reason, boolean byGame) {}

        @Override
        public void onError(WebSocket game, Exception failure) {
            port.completeExceptionally(failure);
        }
    }
}
