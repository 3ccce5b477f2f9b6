package dev.deadwood.tools.run.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.deadwood.core.engine.NodeInfo;
import dev.deadwood.core.engine.Population;
import dev.deadwood.core.engine.Program;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.binding.GameLinker;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;
import dev.deadwood.debug.DebugSession;
import dev.deadwood.debug.internal.Sources;
import dev.deadwood.tools.Samples;
import dev.deadwood.tools.model.document.Documents;
import dev.deadwood.tools.model.document.Pointer;
import dev.deadwood.tools.run.debug.Breakpoint;
import dev.deadwood.tools.run.debug.DebugNames;
import dev.deadwood.tools.run.debug.GameDebugger;
import dev.deadwood.tools.run.debug.Inspection;
import dev.deadwood.tools.run.debug.WhyReport;
import dev.deadwood.tools.run.input.NodeRef;
import dev.deadwood.tools.run.record.AgentSummary;
import dev.deadwood.tools.run.record.RawRecord;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.net.http.WebSocketHandshakeException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A game that runs only trees, in this process, linked over a real socket. */
class LinkTest {
    private static final String TREE = "dog.tree.json";
    private static final NodeRef BITE = new NodeRef(TREE, "bite");
    private static final long FAR_ID = 1L << 40;
    private static final SourceProject DOGS = Samples.inline(
            "deadwood.json",
            "{}",
            "game.nodes.json",
            "{`nodes`: [{`name`: `bark`, `kind`: `action`, `args`: [{`name`: `volume`, `type`: `number`}]}, {`name`: `fly`, `kind`: `action`}]}",
            TREE,
            """
            {`blackboard`: {`anger`: {`type`: `number`}, `foe`: {`type`: `entity`}},
             `root`: {`id`: `root`, `type`: `reactiveSelector`, `children`: [
               {`id`: `bite`, `type`: `sequence`, `when`: `anger > 2`, `children`: [
                 {`id`: `bark`, `type`: `bark`, `args`: {`volume`: 1}}, {`id`: `chew`, `type`: `wait`, `args`: {`seconds`: 1000}}]},
               {`id`: `nap`, `type`: `idle`}]}}""");

    private final Population<String> population = new Population<>(0);
    private final List<Double> barks = new ArrayList<>();
    private final Program<String> brain =
            DOGS.compile("dog", new GameLinker<String>().action("bark", call -> barks.add(call.number("volume"))));
    private TestEditor editor;
    private DebugSession session;
    private int frames;

    @BeforeEach
    void start() throws IOException {
        population.add(1, "Rex", brain);
        population.add(FAR_ID, "Fido", brain);
        editor = new TestEditor();
        editor.meanwhile = () -> population.tick(frames++ / 20.0);
        session = DebugSession.of(population, () -> Sources.write(DOGS.files()).getBytes(StandardCharsets.UTF_8))
                .named("Kennel")
                .labels(id -> id == 1 ? "Rex" : "")
                .positions(id -> new Point(id == 1 ? 3 : 4, 5));
    }

    @AfterEach
    void stop() {
        session.close();
        editor.close();
    }

    @Test
    void agentsAreListedAndAGuardIsExplainedWithItsValues() {
        GameDebugger game = link();

        assertThat(game.status().name()).isEqualTo("Kennel");
        assertThat(game.debugFrame().agents().all())
                .extracting(AgentSummary::name, AgentSummary::at)
                .containsExactly(tuple("Rex", new Point(3, 5)), tuple("dog " + FAR_ID, new Point(4, 5)));
        assertThat(why(game, "bite")).contains("anger > 2").contains("0");
    }

    @Test
    void aBreakpointPausesAtTheAgentThatHitsItAndNoTimerRunsMeanwhile() {
        GameDebugger game = link();
        game.breakAt(List.of(Breakpoint.onStart(BITE)));
        int fido = game.debugFrame().agents().all().get(1).id();
        game.set(fido, TestEditor.value(game, "anger").orElseThrow(), "3");
        editor.await(
                "it stops",
                () -> game.debugFrame().stop().isPresent() && game.status().isPaused());
        int ticks = population.ticks();
        double seconds = population.seconds();
        IntStream.range(0, 1000).forEach(frame -> editor.meanwhile.run());

        assertThat(game.debugFrame().watched()).isEqualTo(fido);
        assertThat(session.isPaused()).isTrue();
        game.step(1);
        editor.await("it steps", () -> game.debugFrame().ticks() == ticks + 1);
        assertThat(population.ticks()).isEqualTo(ticks + 1);
        assertThat(population.seconds()).isCloseTo(seconds + 0.05, within(1e-5));
    }

    @Test
    void anEntityKeyIsSetToAnIdOfAnySize() {
        GameDebugger game = link();
        int fido = game.debugFrame().agents().all().get(1).id();
        game.set(1, TestEditor.value(game, "foe").orElseThrow(), String.valueOf(fido));

        editor.await("it is set", () -> population.find(1).get("foe").equals(new Entity(FAR_ID)));
        editor.await(
                "it shows",
                () -> TestEditor.value(game, "foe").orElseThrow().value().equals(new Entity(fido)));
    }

    @Test
    void anEntityKeyIsSetByTheIdThatTheListShows() {
        GameDebugger game = link();
        Inspection.Value foe = TestEditor.value(game, "foe").orElseThrow();

        for (long id : List.of(FAR_ID, (1L << 32) + 1)) {
            game.set(1, foe, String.valueOf(id));
            editor.await("it is set", () -> population.find(1).get("foe").equals(new Entity(id)));
        }
        assertThatThrownBy(() -> game.set(1, foe, "9".repeat(20))).hasMessageContaining("This must be");
    }

    @Test
    void aPauseDoesNotSlowAGameThatAddsEachFrameToTheAgentsClock() {
        GameDebugger game = link();
        editor.meanwhile = () -> population.tick(population.seconds() + 0.01);
        game.setPlaying(false);
        editor.await("it pauses", session::isPaused);
        population.tick(population.seconds() + 0.02);
        population.tick(population.seconds() + 0.01);

        editor.meanwhile = () -> population.tick(population.seconds() + 0.03);
        game.setPlaying(true);
        editor.await("it resumes", () -> !session.isPaused());
        double before = population.seconds();
        editor.meanwhile.run();

        assertThat(population.seconds()).isCloseTo(before + 0.03, within(1e-5));
    }

    @Test
    void theGameIsNotAskedAboutAnAgentThatHasLeftInTheTick() {
        Map<Long, String> names = new HashMap<>(Map.of(1L, "Rex", FAR_ID, "Fido", 2L, "Spot"));
        Program<String> leaver = DOGS.compile("dog", new GameLinker<String>().action("bark", call -> {
                    population.remove(2);
                    return names.remove(2L) != null;
                }));
        population.add(2, "Spot", leaver).set("anger", 5.0);
        session.labels(id -> names.get(id).strip())
                .positions(id -> new Point(names.get(id).length(), 0))
                .keepLast(1);

        population.tick(0);

        assertThat(population.find(2)).isNull();
    }

    @Test
    void closingASessionAgainLeavesTheNextOneAlone() {
        DebugSession first = session;
        first.close();
        session = DebugSession.of(population, () -> Sources.write(DOGS.files()).getBytes(StandardCharsets.UTF_8));

        first.close();

        assertThat(link().status().isLinked()).isTrue();
    }

    @Test
    void aForcedResultHoldsUntilTheEditorGoesAndThenTheGameResumes() throws IOException {
        GameDebugger game = link();
        game.force(1, new NodeRef(TREE, "nap"), Status.FAILURE);
        editor.await("it is forced", () -> population.find(1).runningNodes().isEmpty());
        assertThat(population.find(FAR_ID).runningNodes()).isNotEmpty();
        game.setPlaying(false);
        editor.await("it pauses", session::isPaused);

        editor.close();
        editor.await(
                "it runs freely",
                () -> !session.isPaused() && !population.find(1).runningNodes().isEmpty());
        editor.listen();
        assertThat(editor.awaitGame().status().isLinked()).isTrue();
    }

    @Test
    void thePastCanBeSeenButNotChanged() {
        GameDebugger game = link();
        int calm = game.debugFrame().ticks();
        Inspection.Value anger = TestEditor.value(game, "anger").orElseThrow();
        game.set(1, anger, "3");
        editor.await("it bites", () -> why(game, "bite").startsWith("Running"));

        game.seek(calm);

        assertThat(why(game, "bite")).contains("anger > 2");
        assertThatThrownBy(() -> game.set(1, anger, "4")).hasMessageContaining("past cannot be changed");
    }

    @Test
    void aLiveEditKeepsTheStateAndReachesAgentsThatAreAddedLater() {
        GameDebugger game = link();
        game.set(1, TestEditor.value(game, "anger").orElseThrow(), "3");
        editor.await("it barks", () -> !barks.isEmpty());
        SourceProject louder = withBark(json -> Pointer.of("args", "volume").set(json, Json.of(7)));

        game.show(louder, false);
        assertThat(game.status().differing()).containsExactly(TREE);
        game.show(louder, true);
        editor.await("the game runs it", () -> game.status().differing().isEmpty());
        population.add(2, "Spot", brain).set("anger", 5.0);
        editor.await("the new one barks", () -> barks.size() > 1);

        assertThat(barks).containsExactly(1.0, 7.0);
        assertThat(population.find(1).runningNodes()).extracting(NodeInfo::id).contains("chew");
    }

    @Test
    void theGamesOwnReloadReplacesALiveEdit() {
        GameDebugger game = link();
        game.show(withBark(json -> Pointer.of("args", "volume").set(json, Json.of(7))), true);
        editor.await("the game runs it", () -> game.status().differing().isEmpty());
        population.add(2, "Spot", brain).set("anger", 5.0);
        population.find(1).set("anger", 5.0);

        population.reload(
                brain,
                DOGS.compile(
                        "dog", new GameLinker<String>().action("bark", call -> barks.add(-call.number("volume")))));
        editor.await("the editor hears of it", () -> !game.status().differing().isEmpty());

        assertThat(barks).containsExactly(-1.0, -1.0);
    }

    @Test
    void aDraftThatTheGameCannotRunIsNotSent() {
        GameDebugger game = link();

        game.show(withBark(json -> json.with("when", "anger >")), true);
        assertThat(game.status().editRefusal().orElseThrow().toString())
                .startsWith("Not sent, since dog.tree.json has an error");
        game.show(withBark(json -> json.with("type", "fly").without("args")), true);
        assertThat(game.status().editRefusal().orElseThrow().toString())
                .startsWith("Not sent, since the game cannot run")
                .contains("fly");
        game.show(DOGS, true);
        assertThat(game.status().editRefusal()).isEmpty();
    }

    @Test
    void aPeerWithoutTheTokenIsRefusedAndToldNothing() {
        for (String path : List.of("", LinkAddress.newToken(), editor.address().token() + "0")) {
            assertThatThrownBy(() -> connect("ws://" + editor.address() + "/" + path))
                    .hasCauseInstanceOf(WebSocketHandshakeException.class);
        }

        editor.await("it is reported", () -> editor.troubles.size() == 3);
        assertThat(editor.troubles).allMatch(trouble -> trouble.contains("without the right token"));
    }

    @Test
    void aBadMessageDropsThatPeerAlone() {
        GameDebugger game = link();
        byte[] tooLong = {'T', -1, -1, -1, -1, 7};
        connect(editor.address().url())
                .sendBinary(ByteBuffer.wrap(tooLong), true)
                .join();
        connect(editor.address().url()).sendText("hello", true).join();

        editor.await("both are dropped", () -> editor.troubles.size() == 2);
        assertThat(editor.troubles)
                .containsExactlyInAnyOrder(
                        "A game's link was dropped. A record has more than 32 MB.",
                        "A game's link was dropped. These are not Deadwood's records.");
        int tick = game.debugFrame().ticks();
        editor.await("the game goes on", () -> game.debugFrame().ticks() > tick);
    }

    @Test
    void aBadMessageIsReportedThoughItsPeerHasLeftBeforeItIsRead() {
        CompletableFuture<String> closed = new CompletableFuture<>();
        WebSocket peer = connect(editor.address().url(), new WebSocket.Listener() {
            @Override
            public CompletionStage<?> onClose(WebSocket socket, int code, String reason) {
                closed.complete(reason);
                return closed;
            }
        });
        peer.sendBinary(ByteBuffer.wrap(new byte[] {'?'}), true).join();
        peer.sendClose(WebSocket.NORMAL_CLOSURE, "").join();
        closed.join();
        editor.close();

        editor.await("it is reported", () -> !editor.troubles.isEmpty());
        assertThat(editor.troubles).containsExactly("A game's link was dropped. A record is damaged.");
    }

    @Test
    void ceasingToListenEndsTheLinkOfAGameThatReadsNothing() throws IOException {
        CompletableFuture<GameConnection> linked = new CompletableFuture<>();
        CompletableFuture<GameConnection> ended = new CompletableFuture<>();
        LinkServer.Listener listener = new LinkServer.Listener() {
            @Override
            public void received(GameConnection game, List<RawRecord> records) {
                linked.complete(game);
            }

            @Override
            public void ended(GameConnection game, Optional<Message> fault) {
                ended.complete(game);
            }

            @Override
            public void refused(Message why) {}
        };
        LinkAddress anyPort = new LinkAddress(LinkAddress.LOOPBACK, 0, LinkAddress.newToken());
        WebSocket deaf;
        try (LinkServer server = new LinkServer(anyPort, Runnable::run, listener)) {
            deaf = connect(server.address().url(), new WebSocket.Listener() {
                @Override
                public void onOpen(WebSocket asksForNothing) {}
            });
            deaf.sendBinary(ByteBuffer.wrap(new byte[] {'H', 0}), true).join();
            linked.join().send(Json.Obj.EMPTY.with("do", "x".repeat(16 << 20)));
        }

        assertThat(ended).isCompletedWithValue(linked.join());
        deaf.abort();
    }

    @Test
    void anAddressIsAHostWithOrWithoutAPort() {
        String token = LinkAddress.newToken();

        assertThat(LinkAddress.parse(" 127.0.0.1 ", token)).hasToString("127.0.0.1:7341");
        assertThat(LinkAddress.parse("[::1]:80", token).url()).isEqualTo("ws://[::1]:80/" + token);
        assertThat(List.of("", "a b", "host:99999", "host/path", "ws://host"))
                .allSatisfy(text ->
                        assertThatThrownBy(() -> LinkAddress.parse(text, token)).hasMessageContaining("is no address"));
    }

    private GameDebugger link() {
        session.link(editor.address().url());
        GameDebugger game = editor.awaitGame();
        game.watch(1);
        editor.await(
                "Rex is watched",
                () -> !game.debugFrame().inspection().running().isEmpty()
                        && !why(game, "nap").contains("watched"));
        return game;
    }

    private static WebSocket connect(String url) {
        return connect(url, new WebSocket.Listener() {});
    }

    private static WebSocket connect(String url, WebSocket.Listener listener) {
        return HttpClient.newHttpClient()
                .newWebSocketBuilder()
                .buildAsync(URI.create(url), listener)
                .join();
    }

    private static SourceProject withBark(UnaryOperator<Json.Obj> change) {
        Pointer bark = Pointer.parse("/root/children/0/children/0");
        return Documents.change(DOGS, TREE, json -> bark.set(json, change.apply((Json.Obj) bark.get(json))));
    }

    private static String why(GameDebugger game, String path) {
        WhyReport report = game.debugFrame().whyReport();
        return new DebugNames(game.debugFrame(), UnaryOperator.identity())
                .fill(report.why(report.program().node(path)).now())
                .toString();
    }
}
