package dev.deadwood.tools.run.debug;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.problem.Message;
import dev.deadwood.tools.run.link.GameConnection;
import dev.deadwood.tools.run.link.LinkServer;
import dev.deadwood.tools.run.record.Hello;
import dev.deadwood.tools.run.record.RawRecord;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Gives each game that links a debugger, and feeds that its records. It is used on the debuggers' thread. */
public final class LinkedGames implements LinkServer.Listener {
    private final Map<GameConnection, GameDebugger> games = new HashMap<>();
    private final Consumer<GameDebugger> onLinked;
    private final Consumer<Message> onTrouble;

    /** {@code onTrouble} is told of a peer that is refused or dropped. */
    public LinkedGames(Consumer<GameDebugger> onLinked, Consumer<Message> onTrouble) {
        this.onLinked = onLinked;
        this.onTrouble = onTrouble;
    }

    @Override
    public void received(GameConnection game, List<RawRecord> records) {
        GameDebugger known = games.get(game);
        if (known != null) {
            known.receive(records);
        } else if (!records.isEmpty()) {
            // Several games may be linked, and the preview has its own history too.
            GameDebugger fresh = new GameDebugger(Hello.of(records.get(0)), game, Debugger.BUDGET / 4);
            games.put(game, fresh);
            onLinked.accept(fresh);
            fresh.receive(records.subList(1, records.size()));
        }
    }

    @Override
    public void ended(GameConnection game, Optional<Message> fault) {
        Optional.ofNullable(games.remove(game)).ifPresent(debugger -> debugger.end(fault));
        fault.ifPresent(why -> onTrouble.accept(say("A game's link was dropped. {0}", why)));
    }

    @Override
    public void refused(Message why) {
        onTrouble.accept(why);
    }
}
