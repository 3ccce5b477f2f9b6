package dev.deadwood.tools.run.link;

import dev.deadwood.tools.run.debug.GameDebugger;
import dev.deadwood.tools.run.debug.Inspection;
import dev.deadwood.tools.run.debug.LinkedGames;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** The editor's side of the link, on a free loopback port. Its debuggers run on the test's thread, while that waits. */
public final class TestEditor implements AutoCloseable {
    /** It only ends a test that hangs. */
    private static final Duration LIMIT = Duration.ofSeconds(90);

    public final List<String> troubles = new ArrayList<>();

    /** What is done over and over while the test waits, such as a tick of a game in this process. */
    public Runnable meanwhile = () -> {};

    private final BlockingQueue<Runnable> work = new LinkedBlockingQueue<>();
    private final Deque<GameDebugger> linked = new ArrayDeque<>();
    private LinkAddress address = new LinkAddress(LinkAddress.LOOPBACK, 0, LinkAddress.newToken());
    private LinkServer server;

    public TestEditor() throws IOException {
        listen();
    }

    public LinkAddress address() {
        return address;
    }

    /** Listens again after {@link #close}, at the same address. */
    public void listen() throws IOException {
        server = new LinkServer(address, work::add, new LinkedGames(linked::add, why -> troubles.add(why.toString())));
        address = server.address();
    }

    /** The next game that links, once it has agents. */
    public GameDebugger awaitGame() {
        await("a game links", () -> !linked.isEmpty());
        GameDebugger game = linked.remove();
        await("it has agents", () -> game.debugFrame().agents().count() > 0);
        return game;
    }

    public void await(String what, BooleanSupplier condition) {
        Instant end = Instant.now().plus(LIMIT);
        while (!condition.getAsBoolean()) {
            if (Instant.now().isAfter(end)) {
                throw new AssertionError("Gave up waiting until " + what + ". " + troubles);
            }
            meanwhile.run();
            try {
                for (Runnable next = work.poll(2, TimeUnit.MILLISECONDS);
                        next != null;
                        next = condition.getAsBoolean() ? null : work.poll()) {
                    next.run();
                }
            } catch (InterruptedException interrupted) {
                throw new AssertionError(interrupted);
            }
        }
    }

    /** One of the watched agent's keys or variables. */
    public static Optional<Inspection.Value> value(GameDebugger game, String name) {
        return game.debugFrame().inspection().values().stream()
                .filter(value -> value.name().equals(name))
                .findFirst();
    }

    @Override
    public void close() {
        server.close();
    }
}
