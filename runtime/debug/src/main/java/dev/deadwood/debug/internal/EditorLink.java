package dev.deadwood.debug.internal;

import dev.deadwood.core.internal.project.BundleProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.json.JsonReader;
import dev.deadwood.core.problem.ProblemException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.logging.Logger;
import org.java_websocket.client.WebSocketClient;
import org.java_websocket.drafts.Draft_6455;
import org.java_websocket.exceptions.WebsocketNotConnectedException;
import org.java_websocket.framing.CloseFrame;
import org.java_websocket.handshake.ServerHandshake;
import org.jspecify.annotations.Nullable;

/** The game's side of the link. A thread of its own connects, sends and reconnects, so the game only ever touches two queues. */
public final class EditorLink {
    /** Each sending wakes two threads, so records are sent about as often as the editor draws. */
    private static final int SEND_MILLIS = 25;

    private static final long RETRY_NANOS = TimeUnit.MILLISECONDS.toNanos(500);

    /** The editor says something in every second. One that has been silent for this long has gone. */
    private static final long SILENCE_NANOS = TimeUnit.SECONDS.toNanos(5);

    /** An attempt must end before it is given up as silent, or it could still connect, and take up one of the editor's places. */
    private static final int CONNECT_MILLIS = 4000;

    private static final int MOST_COMMANDS = 1000;

    private final URI address;
    private final ScheduledExecutorService thread = Session.backgroundThread("deadwood-link");
    private volatile @Nullable Connection connection;
    private long triedAt = System.nanoTime() - RETRY_NANOS;
    private long workedAt = System.nanoTime();
    private volatile boolean hasBeenRefused;

    /** One of the editor's commands. An edit has been read already, which takes too long for the game's thread. */
    record Command(Json.Obj json, @Nullable BundleProject edit, String error) {}

    @SuppressWarnings("FutureReturnValueIgnored")
    public EditorLink(String text) {
        address = parse(text);
        thread.scheduleWithFixedDelay(this::work, 0, SEND_MILLIS, TimeUnit.MILLISECONDS);
    }

    /** The connection that is open, if one is. After a reconnection it is another. */
    @Nullable
    Connection open() {
        Connection current = connection;
        return current != null && current.isReady ? current : null;
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    void close() {
        thread.execute(() -> Optional.ofNullable(connection).ifPresent(Connection::finish));
        thread.shutdown();
    }

    private static URI parse(String text) {
        String hint = "Copy it from the editor. It looks like ws://127.0.0.1:7341/TOKEN";
        try {
            URI address = new URI(text.trim());
            if (!List.of("ws", "wss").contains(String.valueOf(address.getScheme())) || address.getHost() == null) {
                throw new IllegalArgumentException("This is not the editor's address. " + hint);
            }
            return address;
        } catch (URISyntaxException malformed) {
            // The cause is left out, since it quotes the token.
            throw new IllegalArgumentException(
                    "This is not the editor's address: " + malformed.getReason() + ". " + hint);
        }
    }

    private void work() {
        Connection current = connection;
        long now = System.nanoTime();
        // A game that has itself stood still, as in a programmer's debugger, could not have heard the editor.
        if (current != null && now - workedAt > SILENCE_NANOS / 2) {
            current.heardAt = now;
        }
        workedAt = now;
        if (current != null && !current.hasEnded) {
            current.send(now);
        } else if (now - triedAt >= RETRY_NANOS) {
            triedAt = now;
            Connection fresh = new Connection();
            connection = fresh;
            fresh.socket.connect();
        }
    }

    /** One attempt to connect, and the connection if that succeeds. */
    final class Connection implements RecordSink {
        private final Outbox outbox = new Outbox();
        private final BlockingQueue<Command> commands = new ArrayBlockingQueue<>(MOST_COMMANDS);
        private final WebSocketClient socket = new Socket();
        private volatile boolean isReady;
        private volatile boolean hasEnded;
        private volatile long heardAt = System.nanoTime();

        @Nullable
        Command nextCommand() {
            return commands.poll();
        }

        @Override
        public void accept(EncodedRecord record) {
            outbox.add(record);
        }

        @Override
        public void close() {
            isReady = false;
            hasEnded = true;
            socket.closeConnection(CloseFrame.GOING_AWAY, "");
        }

        private void send(long now) {
            if (now - heardAt > SILENCE_NANOS || outbox.size() > 3 * RecordKind.MOST_BYTES) {
                close();
            } else if (isReady && !socket.hasBufferedData()) {
                sendWaiting();
            }
        }

        private void sendWaiting() {
            try {
                if (outbox.size() > 0) {
                    socket.send(outbox.take());
                }
            } catch (WebsocketNotConnectedException justClosed) {
                close();
            }
        }

        private void finish() {
            if (isReady) {
                sendWaiting();
                socket.close();
            } else {
                close();
            }
        }

        private void receive(String text) {
            heardAt = System.nanoTime();
            Command command;
            try {
                Json.Obj json = (Json.Obj) JsonReader.parse(text);
                if (json.text("do").equals("beat")) {
                    return;
                }
                command = read(json);
            } catch (ProblemException | ClassCastException notACommand) {
                drop("The editor has sent something that is no command");
                return;
            }
            if (!commands.offer(command)) {
                drop("The editor has sent more than " + MOST_COMMANDS + " commands since the last tick");
            }
        }

        private Command read(Json.Obj json) {
            if (!json.text("do").equals("edit")) {
                return new Command(json, null, "");
            }
            try {
                BundleProject edit = new BundleProject(json.text("bundle").getBytes(StandardCharsets.UTF_8), true);
                // Of the edits that wait, only the last matters, and each is large.
                commands.removeIf(earlier -> earlier.edit() != null);
                return new Command(json.without("bundle"), edit, "");
            } catch (ProblemException unreadable) {
                return new Command(
                        Json.Obj.EMPTY.with("do", "edit"),
                        null,
                        unreadable.problems().get(0).message().toString());
            }
        }

        private void drop(String why) {
            Logger.getLogger("deadwood").warning(why + ", so the link is dropped");
            close();
        }

        private final class Socket extends WebSocketClient {
            Socket() {
                super(address, new Draft_6455(List.of(), RecordKind.MOST_BYTES), null, CONNECT_MILLIS);
                setTcpNoDelay(true);
                setDaemon(true);
                setConnectionLostTimeout(0);
            }

            @Override
            public void onOpen(ServerHandshake handshake) {
                heardAt = System.nanoTime();
                hasBeenRefused = false;
                isReady = !hasEnded;
            }

            @Override
            public void onMessage(String text) {
                receive(text);
            }

            @Override
            public void onClose(int code, String reason, boolean byEditor) {
                boolean isRefusal = code == CloseFrame.PROTOCOL_ERROR && !isReady;
                isReady = false;
                hasEnded = true;
                if (isRefusal && !hasBeenRefused) {
                    hasBeenRefused = true;
                    Logger.getLogger("deadwood")
                            .warning("The editor at " + address.getAuthority()
                                    + " has refused this game. Copy its address again");
                }
            }

            /** The editor need not be running, so failing to connect is no news. */
            @Override
            public void onError(Exception failure) {}
        }
    }
}
