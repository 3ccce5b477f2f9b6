package dev.deadwood.tools.run.link;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Message;
import dev.deadwood.debug.internal.RecordKind;
import dev.deadwood.debug.internal.Session;
import dev.deadwood.tools.run.record.BadRecordException;
import dev.deadwood.tools.run.record.RawRecord;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import org.java_websocket.WebSocket;
import org.java_websocket.drafts.Draft;
import org.java_websocket.drafts.Draft_6455;
import org.java_websocket.exceptions.InvalidDataException;
import org.java_websocket.exceptions.InvalidHandshakeException;
import org.java_websocket.exceptions.WebsocketNotConnectedException;
import org.java_websocket.framing.CloseFrame;
import org.java_websocket.handshake.ClientHandshake;
import org.java_websocket.handshake.Handshakedata;
import org.java_websocket.handshake.ServerHandshakeBuilder;
import org.java_websocket.server.WebSocketServer;
import org.jspecify.annotations.Nullable;

/** Listens for games. A peer without the token is refused before anything is read from it or told to it. */
public final class LinkServer implements AutoCloseable {
    private static final int MOST_GAMES = 6;
    private static final int MOST_HANDSHAKE_BYTES = 16 << 10;

    /** The most bytes of one message, and of a game's messages that wait to be read. */
    private static final int MOST_BYTES = 3 * RecordKind.MOST_BYTES;

    /** A game that is stopped in a programmer's debugger answers nothing, so it is given a while. */
    private static final int SILENCE_SECONDS = 60;

    /** What a message costs beside its bytes while it waits, so that empty ones cannot pile up. */
    private static final int MESSAGE_BYTES = 100;

    /** A message can hold millions of records, so they are handed on so many at a time. */
    private static final int RECORDS_AT_ONCE = 1000;

    private final LinkAddress wanted;
    private final Executor reader;
    private final Listener listener;
    private final CompletableFuture<Integer> port = new CompletableFuture<>();
    private final ScheduledExecutorService beats = Session.backgroundThread("link-beats");
    private final Server server;

    /** What the editor does with games. It is called on the reader's thread. */
    public interface Listener {
        /** A game has sent these records. It may throw a {@link BadRecordException}, which ends the link. */
        void received(GameConnection game, List<RawRecord> records);

        /** A link has ended. {@code fault} says why, if the game had done wrong. */
        void ended(GameConnection game, Optional<Message> fault);

        /** A peer has not been let in. */
        void refused(Message why);
    }

    /** Starts listening. With the port 0 it takes any that is free. */
    @SuppressWarnings("FutureReturnValueIgnored")
    public LinkServer(LinkAddress address, Executor reader, Listener listener) throws IOException {
        wanted = address;
        this.reader = reader;
        this.listener = listener;
        server = new Server(new InetSocketAddress(InetAddress.getByName(address.host()), address.port()));
        server.start();
        try {
            port.join();
        } catch (CompletionException failure) {
            beats.shutdown();
            throw new IOException(requireNonNull(failure.getCause()).getMessage(), failure);
        }
        // A browser is not told of pings, so the games hear that the editor is alive as a command.
        beats.scheduleWithFixedDelay(this::beat, 1, 1, TimeUnit.SECONDS);
    }

    public LinkAddress address() {
        return new LinkAddress(wanted.host(), port.join(), wanted.token());
    }

    @Override
    public void close() {
        beats.shutdown();
        try {
            server.stop(200);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
        // The library leaves open the link to a game that has stopped reading.
        server.getConnections().forEach(socket -> socket.closeConnection(CloseFrame.GOING_AWAY, ""));
    }

    private void beat() {
        for (WebSocket socket : server.getConnections()) {
            Peer peer = socket.getAttachment();
            if (peer != null && !socket.hasBufferedData()) {
                peer.send(Json.Obj.EMPTY.with("do", "beat"));
            }
        }
    }

    private final class Peer implements GameConnection {
        private final WebSocket socket;
        private final AtomicLong waitingBytes = new AtomicLong();
        private final AtomicBoolean hasEnded = new AtomicBoolean();
        private volatile @Nullable Message fault;

        /** Whether the listener has been told of the end. Only the reader's thread uses it. */
        private boolean isOver;

        Peer(WebSocket socket) {
            this.socket = socket;
        }

        @Override
        public void send(Json.Obj command) {
            try {
                socket.send(command.toString());
            } catch (WebsocketNotConnectedException gone) {
                end();
            }
        }

        @Override
        public void drop() {
            socket.close(CloseFrame.GOING_AWAY);
        }

        void receive(ByteBuffer message) {
            byte[] bytes = new byte[message.remaining()];
            message.get(bytes);
            if (waitingBytes.addAndGet(bytes.length + MESSAGE_BYTES) > MOST_BYTES) {
                fail(say("It sends more than the editor can read."));
            } else {
                reader.execute(() -> read(bytes));
            }
        }

        void fail(Message why) {
            fault = why;
            end();
            socket.closeConnection(CloseFrame.POLICY_VALIDATION, "");
        }

        /** The messages that wait are read first, and may yet show a fault. */
        void end() {
            if (hasEnded.compareAndSet(false, true)) {
                reader.execute(() -> {
                    isOver = true;
                    listener.ended(this, Optional.ofNullable(fault));
                });
            }
        }

        private void read(byte[] bytes) {
            waitingBytes.addAndGet(-bytes.length - MESSAGE_BYTES);
            if (fault != null || isOver) {
                return;
            }
            try {
                InputStream in = new ByteArrayInputStream(bytes);
                while (in.available() > 0) {
                    List<RawRecord> records = new ArrayList<>();
                    while (in.available() > 0 && records.size() < RECORDS_AT_ONCE) {
                        records.add(RawRecord.read(in).orElseThrow());
                    }
                    listener.received(this, records);
                }
            } catch (BadRecordException bad) {
                fail(bad.reason());
            } catch (IOException cut) {
                fail(say("A record is damaged."));
            }
        }
    }

    /** The library would gather a handshake of any length. */
    private static final class LimitedDraft extends Draft_6455 {
        LimitedDraft() {
            super(List.of(), MOST_BYTES);
        }

        @Override
        public Handshakedata translateHandshake(ByteBuffer bytes) throws InvalidHandshakeException {
            if (bytes.remaining() > MOST_HANDSHAKE_BYTES) {
                throw new InvalidHandshakeException("The handshake is too long");
            }
            return super.translateHandshake(bytes);
        }

        @Override
        public Draft copyInstance() {
            return new LimitedDraft();
        }
    }

    private final class Server extends WebSocketServer {
        Server(InetSocketAddress address) {
            super(address, 1, List.of(new LimitedDraft()));
            setDaemon(true);
            setReuseAddr(true);
            setTcpNoDelay(true);
            setConnectionLostTimeout(SILENCE_SECONDS);
        }

        @Override
        public ServerHandshakeBuilder onWebsocketHandshakeReceivedAsServer(
                WebSocket socket, Draft draft, ClientHandshake request) throws InvalidDataException {
            byte[] given = request.getResourceDescriptor().getBytes(StandardCharsets.UTF_8);
            String from = socket.getRemoteSocketAddress().getAddress().getHostAddress();
            if (!MessageDigest.isEqual(("/" + wanted.token()).getBytes(StandardCharsets.UTF_8), given)) {
                throw refusal(say("A program at {0} tried to link without the right token, and was refused.", from));
            }
            if (getConnections().size() >= MOST_GAMES) {
                throw refusal(say("A game at {0} was refused, since {1} are linked already.", from, MOST_GAMES));
            }
            return super.onWebsocketHandshakeReceivedAsServer(socket, draft, request);
        }

        @Override
        public void onStart() {
            port.complete(getPort());
        }

        @Override
        public void onOpen(WebSocket socket, ClientHandshake request) {
            socket.setAttachment(new Peer(socket));
        }

        @Override
        public void onMessage(WebSocket socket, ByteBuffer message) {
            socket.<Peer>getAttachment().receive(message);
        }

        @Override
        public void onMessage(WebSocket socket, String text) {
            socket.<Peer>getAttachment().fail(say("These are not Deadwood's records."));
        }

        @Override
        public void onClose(WebSocket socket, int code, String reason, boolean byGame) {
            Peer peer = socket.getAttachment();
            if (peer == null) {
                return;
            }
            if (code == CloseFrame.TOOBIG) {
                peer.fault = say("A message has more than {0} MB.", MOST_BYTES >> 20);
            }
            peer.end();
        }

        /** A failure of one connection also closes it, which is what gets reported. */
        @Override
        public void onError(@Nullable WebSocket socket, Exception failure) {
            if (socket == null) {
                port.completeExceptionally(failure);
            }
        }

        private InvalidDataException refusal(Message why) {
            reader.execute(() -> listener.refused(why));
            return new InvalidDataException(CloseFrame.POLICY_VALIDATION, "Refused");
        }
    }
}
