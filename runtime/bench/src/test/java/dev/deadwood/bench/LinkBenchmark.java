package dev.deadwood.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.debug.DebugSession;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import org.java_websocket.WebSocket;
import org.java_websocket.handshake.ClientHandshake;
import org.java_websocket.server.WebSocketServer;
import org.junit.jupiter.api.Test;

/** What a link to the editor costs a game of 10,000 monsters. The games take turns, so that the machine's noise falls on all alike. It is run only by name. */
class LinkBenchmark {
    private static final int AGENTS = 10_000;
    private static final int ROUNDS = 600;
    private static final int TICKS = 40;

    @Test
    void measure() throws InterruptedException {
        Editor editor = new Editor();
        editor.start();
        editor.started.await();
        String address = "ws://127.0.0.1:" + editor.getPort();
        Map<String, DeadwoodGame> games = new LinkedHashMap<>();
        List.of("no session", "no editor", "nobody watched", "one watched")
                .forEach(name -> games.put(name, new DeadwoodGame(AGENTS)));
        List<DebugSession> sessions = List.of(
                debug(games.get("no editor")),
                debug(games.get("nobody watched")).link(address + "/idle"),
                debug(games.get("one watched")).link(address + "/watch"));
        editor.linked.await();
        System.gc();

        Map<String, List<Double>> ratios = new LinkedHashMap<>();
        for (int round = 0; round < ROUNDS; round++) {
            editor.broadcast("{\"do\": \"beat\"}");
            Map<String, Long> nanos = new HashMap<>();
            games.forEach((name, game) -> nanos.put(name, time(game)));
            if (round >= ROUNDS / 3) {
                games.keySet()
                        .forEach(name -> ratios.computeIfAbsent(name, same -> new ArrayList<>())
                                .add((double) nanos.get(name) / nanos.get("no session")));
            }
        }
        sessions.forEach(DebugSession::close);
        editor.stop();

        ratios.forEach((name, all) -> System.out.printf(
                Locale.ROOT,
                "link: %s, %.3f times as long%n",
                name,
                all.stream().sorted().toList().get(all.size() / 2)));
        assertThat(editor.bytes.get("/watch")).isGreaterThan(editor.bytes.get("/idle"));
    }

    private static DebugSession debug(DeadwoodGame game) {
        return DebugSession.of(game.population, Path.of("src/main/resources/monster"));
    }

    private static long time(Game game) {
        long start = System.nanoTime();
        for (int tick = 0; tick < TICKS; tick++) {
            game.tick();
        }
        return System.nanoTime() - start;
    }

    /** It only counts what it is sent. */
    private static final class Editor extends WebSocketServer {
        final CountDownLatch started = new CountDownLatch(1);
        final CountDownLatch linked = new CountDownLatch(2);
        final Map<String, Long> bytes = new ConcurrentHashMap<>();

        Editor() {
            super(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 1);
        }

        @Override
        public void onStart() {
            started.countDown();
        }

        @Override
        public void onOpen(WebSocket game, ClientHandshake request) {
            if (request.getResourceDescriptor().equals("/watch")) {
                game.send("{\"do\": \"watch\", \"agents\": [5000]}");
            }
            linked.countDown();
        }

        @Override
        public void onMessage(WebSocket game, ByteBuffer records) {
            bytes.merge(game.getResourceDescriptor(), (long) records.remaining(), Long::sum);
        }

        @Override
        public void onMessage(WebSocket game, String text) {}

        @Override
        public void onClose(WebSocket game, int code, String reason, boolean byGame) {}

        @Override
        public void onError(WebSocket game, Exception failure) {
            throw new AssertionError(failure);
        }
    }
}
