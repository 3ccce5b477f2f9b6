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

/** What a link to the editor costs a game of 10,000 monsters. One game takes each setup in turn, so that the machine's noise falls on all alike. It is run only by name. */
class LinkBenchmark {
    private static final int AGENTS = 10_000;
    private static final int ROUNDS = 60;
    private static final int WARM_UP_ROUNDS = 10;
    private static final int TICKS = 512;
    private static final List<String> SETUPS = List.of("no session", "no editor", "nobody watched", "one watched");

    private final DeadwoodGame game = new DeadwoodGame(AGENTS);
    private final Editor editor = new Editor();

    @Test
    void measure() throws InterruptedException {
        editor.start();
        editor.started.await();
        Map<String, List<Double>> ratios = new LinkedHashMap<>();
        for (int round = 0; round < ROUNDS; round++) {
            Map<String, Long> nanos = new HashMap<>();
            for (int i = 0; i < SETUPS.size(); i++) {
                String setup = SETUPS.get((round + i) % SETUPS.size());
                nanos.put(setup, time(setup));
            }
            for (String setup : round < WARM_UP_ROUNDS ? List.<String>of() : SETUPS) {
                ratios.computeIfAbsent(setup, same -> new ArrayList<>())
                        .add((double) nanos.get(setup) / nanos.get("no session"));
            }
        }
        editor.stop();

        ratios.forEach((name, all) -> {
            List<Double> sorted = all.stream().sorted().toList();
            System.out.printf(
                    Locale.ROOT,
                    "link: %s, %.3f times as long, with quartiles of %.3f and %.3f%n",
                    name,
                    sorted.get(all.size() / 2),
                    sorted.get(all.size() / 4),
                    sorted.get(all.size() * 3 / 4));
        });
        assertThat(editor.bytes.get("/watch")).isGreaterThan(editor.bytes.get("/idle"));
    }

    private long time(String setup) {
        if (setup.equals("no session")) {
            return time();
        }
        try (DebugSession session = DebugSession.of(game.population, Path.of("src/main/resources/monster"))) {
            if (!setup.equals("no editor")) {
                String path = setup.equals("one watched") ? "/watch" : "/idle";
                long before = editor.bytes.getOrDefault(path, 0L);
                session.link("ws://127.0.0.1:" + editor.getPort() + path);
                while (editor.bytes.getOrDefault(path, 0L) < before + 100_000) {
                    game.tick();
                }
            }
            return time();
        }
    }

    private long time() {
        long start = System.nanoTime();
        for (int tick = 0; tick < TICKS; tick++) {
            game.tick();
        }
        return System.nanoTime() - start;
    }

    /** It only counts what it is sent. */
    private static final class Editor extends WebSocketServer {
        final CountDownLatch started = new CountDownLatch(1);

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
