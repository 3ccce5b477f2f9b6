package dev.deadwood.app.model;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.save.AtomicFile;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Message;
import dev.deadwood.tools.model.document.EditRefusedException;
import dev.deadwood.tools.run.debug.LinkedGames;
import dev.deadwood.tools.run.link.LinkAddress;
import dev.deadwood.tools.run.link.LinkServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Whether the editor listens for games, and where. */
public final class LinkModel {
    private static final String LISTENS = "listens";
    private static final String PORT = "linkPort";

    private final Settings settings;
    private final Threads threads;
    private final GamesModel games;
    private final Consumer<Message> onTrouble;
    private @Nullable LinkServer server;
    private @Nullable Message lastTrouble;

    /** {@code onTrouble} is told on the UI thread of a peer that is refused or dropped. */
    LinkModel(Settings settings, Threads threads, GamesModel games, Consumer<Message> onTrouble) {
        this.settings = settings;
        this.threads = threads;
        this.games = games;
        this.onTrouble = onTrouble;
    }

    /** Nothing while it does not listen. */
    public Optional<LinkAddress> address() {
        return Optional.ofNullable(server).map(LinkServer::address);
    }

    /** Listens to this computer alone. It throws an {@link EditRefusedException} if it cannot. */
    public void listen() {
        listenOn(LinkAddress.LOOPBACK + ":" + (int) settings.number(PORT, LinkAddress.USUAL_PORT));
    }

    /** As above, on a host with or without a port. */
    public void listenOn(String place) {
        LinkAddress wanted = LinkAddress.parse(place, token());
        close();
        try {
            server = new LinkServer(wanted, threads.simulation(), new LinkedGames(games::linked, this::report));
        } catch (IOException unusable) {
            throw new EditRefusedException(say(
                    "The editor cannot listen on {0}: {1}. Choose another address in the Game menu.",
                    wanted, String.valueOf(unusable.getMessage())));
        }
        // An address that other computers can reach must be chosen anew in each run.
        settings.put(LISTENS, Json.of(wanted.host().equals(LinkAddress.LOOPBACK)));
        settings.put(PORT, Json.of(server.address().port()));
        settings.save();
    }

    public void stop() {
        close();
        settings.put(LISTENS, Json.of(false));
        settings.save();
    }

    /** Drops the games, and refuses them from now on. */
    public void renewToken() {
        LinkAddress old = address().orElseThrow();
        writeNewToken();
        listenOn(old.toString());
    }

    /** Listens if it did when the editor last closed. */
    void resume() {
        try {
            if (settings.isOn(LISTENS, false)) {
                listen();
            }
        } catch (EditRefusedException refused) {
            onTrouble.accept(refused.reason());
        }
    }

    /** Stops listening, as the editor closes. */
    public void close() {
        if (server != null) {
            server.close();
            server = null;
        }
    }

    /** A refused game tries again twice a second, which is said once. */
    private void report(Message trouble) {
        threads.ui().execute(() -> {
            if (!trouble.equals(lastTrouble)) {
                lastTrouble = trouble;
                onTrouble.accept(trouble);
            }
        });
    }

    /** It stays the same from run to run, so that a game can keep the address. */
    private String token() {
        try {
            String kept = Files.readString(settings.linkTokenFile()).strip();
            return LinkAddress.isToken(kept) ? kept : writeNewToken();
        } catch (IOException noneYet) {
            return writeNewToken();
        }
    }

    private String writeNewToken() {
        Path file = settings.linkTokenFile();
        String token = LinkAddress.newToken();
        try {
            // A temporary file is made so that only its owner can read it.
            Path fresh =
                    Files.createTempFile(Files.createDirectories(requireNonNull(file.getParent())), "token", ".tmp");
            Files.move(Files.writeString(fresh, token), file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException unwritable) {
            throw new EditRefusedException(say("{0} cannot be written: {1}", file, AtomicFile.reason(unwritable)));
        }
        return token;
    }
}
