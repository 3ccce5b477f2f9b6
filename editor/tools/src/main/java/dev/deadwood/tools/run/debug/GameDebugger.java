package dev.deadwood.tools.run.debug;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Message;
import dev.deadwood.tools.model.document.EditRefusedException;
import dev.deadwood.tools.run.input.ForcedResults;
import dev.deadwood.tools.run.input.NodeRef;
import dev.deadwood.tools.run.link.GameConnection;
import dev.deadwood.tools.run.record.AgentSummary;
import dev.deadwood.tools.run.record.BadRecordException;
import dev.deadwood.tools.run.record.GameFiles;
import dev.deadwood.tools.run.record.Hello;
import dev.deadwood.tools.run.record.RawRecord;
import dev.deadwood.tools.run.record.RecordingReader;
import dev.deadwood.tools.run.record.TickRecord;
import dev.deadwood.world.plan.TickRate;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A linked game, or a recording of one. All that it shows comes from records, so the past can be seen but not run again. */
public final class GameDebugger implements DebugTarget {
    private static final int LOG_LINES = 200;

    /** In a game with no more agents than this, all are watched. In a larger one, so many are while the heat map shows. */
    private static final int FEW = 64;

    private final GameHistory history;
    private final LiveEdits liveEdits = new LiveEdits();
    private final boolean isRecording;

    /** Null for a recording, and once the game has gone. */
    private @Nullable GameCommands game;

    private Playhead playhead;
    private List<Breakpoint> breakpoints = List.of();
    private ForcedResults forces = ForcedResults.NONE;
    private Optional<Breakpoint.Stop> stop = Optional.empty();
    private Optional<Message> remark = Optional.empty();
    private List<Integer> sample = List.of();
    private int watched = -1;

    /** The tick that is shown. A game may have sent no record of it. */
    private int position;

    private boolean followsHead = true;
    private boolean isPaused;
    private boolean wantsHeat;
    private boolean hasState;
    private volatile DebugFrame debugFrame = DebugFrame.NOTHING;
    private volatile GameStatus status;

    /** {@code connection} is null for a recording. */
    public GameDebugger(Hello hello, @Nullable GameConnection connection, long budget) {
        history = new GameHistory(hello, budget);
        isRecording = connection == null;
        game = connection == null ? null : new GameCommands(connection, history.ids);
        playhead = new Playhead(watched, history.ids, 0);
        status = makeStatus();
    }

    /**
     * Opens a recording at its start. It is read up to the first tick that ends at {@code seconds} or later.
     *
     * @throws ProblemException if the file is no recording
     */
    public static GameDebugger open(Path file, double seconds, long budget) {
        return open(taker -> RecordingReader.read(file, taker), seconds, budget);
    }

    /** As above, for what gives records as {@link RecordingReader} does. */
    public static GameDebugger open(
            Function<Predicate<RawRecord>, Optional<Message>> reader, double seconds, long budget) {
        AtomicReference<GameDebugger> opened = new AtomicReference<>();
        Optional<Message> early = reader.apply(record -> {
            GameDebugger known = opened.get();
            if (known == null) {
                opened.set(new GameDebugger(Hello.of(record), null, budget));
                return true;
            }
            return known.add(record)
                    .filter(tick -> known.history.secondsAfter(tick)
                                    + known.history.rate().seconds(0.5)
                            > seconds)
                    .isEmpty();
        });
        GameDebugger debugger = requireNonNull(opened.get());
        debugger.remark = early;
        debugger.seek(debugger.history.ticks.first());
        return debugger;
    }

    @Override
    public DebugFrame debugFrame() {
        return debugFrame;
    }

    /** It can be read from any thread. */
    public GameStatus status() {
        return status;
    }

    /** Takes in what a linked game has sent after its hello. If that throws a {@link BadRecordException}, what came before holds. */
    public void receive(List<RawRecord> records) {
        for (RawRecord record : records) {
            add(record).filter(tick -> followsHead).ifPresent(this::follow);
        }
        publish();
    }

    /** Says that the game has gone. What it has sent stays, as a recording does. */
    public void end(Optional<Message> fault) {
        game = null;
        isPaused = false;
        forces = ForcedResults.NONE;
        liveEdits.refusal = Optional.empty();
        remark = Optional.of(fault.map(why -> say("The link was dropped. {0}", why))
                .orElse(say("The game has gone. What it sent is still here.")));
        publish();
    }

    /** Tells it the files that the editor has open, if it has any, and whether the game is to run them. */
    public void show(@Nullable SourceProject open, boolean sendsEdits) {
        liveEdits.follow(open, sendsEdits);
        sendEdit();
        publish();
    }

    /** Drops the breakpoints and forced results, and has a linked game run on. */
    public void letRun() {
        breakpoints = List.of();
        forces = ForcedResults.NONE;
        wantsHeat = false;
        publish();
        setPlaying(true);
    }

    @Override
    public void setHeatWanted(boolean isWanted) {
        wantsHeat = isWanted;
        publish();
    }

    @Override
    public void setPlaying(boolean isPlaying) {
        if (game != null) {
            game.setPaused(!isPlaying);
            if (isPlaying) {
                seek(history.ticks.head());
            }
        }
    }

    @Override
    public void play(int ticks, BooleanSupplier hasTime) {
        if (game != null) {
            return;
        }
        stop = Optional.empty();
        long end = Math.min(history.ticks.head(), (long) position + ticks);
        for (int tick = position + 1; tick <= end && stop.isEmpty(); tick++) {
            int before = playhead.ticks();
            moveTo(tick);
            playhead.last().filter(record -> record.tick() > before).ifPresent(record -> stop = breakpointIn(record));
            if (!hasTime.getAsBoolean()) {
                break;
            }
        }
        stop.ifPresent(met -> turnTo(met.creature()));
        publish();
    }

    @Override
    public void seek(int tick) {
        stop = Optional.empty();
        moveTo(Math.max(history.ticks.first(), Math.min(history.ticks.head(), tick)));
        publish();
    }

    @Override
    public void step(int ticks) {
        if (game != null && ticks > 0 && followsHead) {
            stop = Optional.empty();
            game.step(ticks);
            publish();
        } else {
            seek(position + ticks);
        }
    }

    @Override
    public void watch(int id) {
        turnTo(id);
        publish();
    }

    @Override
    public void breakAt(List<Breakpoint> all) {
        breakpoints = all;
        publish();
    }

    @Override
    public void force(int who, NodeRef node, @Nullable Status result) {
        require(Ability.CHANGE_AGENT);
        forces = forces.with(who, FileFormat.TREE.nameOf(node.file()), node.id(), result);
        publish();
    }

    @Override
    public void set(int who, Inspection.Value value, String text) {
        require(Ability.CHANGE_AGENT);
        requireNonNull(game).set(who, value, text);
    }

    @Override
    public LiveValue valueOf(String source, String path, String call) {
        return LiveValue.unknown(say("Only the preview computes an expression as you type it."));
    }

    private void require(Ability ability) {
        Message why = lacks().get(ability);
        if (why != null) {
            throw new EditRefusedException(why);
        }
    }

    private Optional<TickRecord> add(RawRecord record) {
        switch (record.kind()) {
            case TICK -> {
                return Optional.of(history.add(record, watched));
            }
            case FILES -> history.useFiles(liveEdits.received(record));
            case STATE -> readState(record.json());
            case REFUSAL -> readRefusal(record.json());
            case HELLO -> throw new BadRecordException(say("A record is damaged."));
        }
        return Optional.empty();
    }

    private void readState(Json.Obj state) {
        isPaused = state.flag("paused");
        Json.Obj bound = state.object("bound");
        liveEdits.bound = bound.members().keySet().stream()
                .collect(Collectors.toMap(tree -> tree, tree -> Set.copyOf(bound.texts(tree))));
        // A game that has started again catches up with the edits that it has missed.
        if (!hasState && !liveEdits.bound.isEmpty()) {
            hasState = true;
            sendEdit();
        }
    }

    private void readRefusal(Json.Obj refusal) {
        if (refusal.text("do").equals("edit")) {
            liveEdits.refused(refusal.text("why"));
        } else {
            remark = Optional.of(say("The game has refused a command: {0}", refusal.text("why")));
        }
    }

    private void sendEdit() {
        if (game != null && history.files != null && hasState) {
            liveEdits.send(game, history.files);
        }
    }

    private void follow(TickRecord record) {
        if (record.tick() != position) {
            stop = Optional.empty();
        }
        position = record.tick();
        playhead.accept(record);
        playhead.next = history.ticks.count();
        record.stop().ifPresent(met -> {
            stop = Breakpoint.Stop.in(record, met);
            turnTo(met.agent());
        });
    }

    private void moveTo(int tick) {
        Playhead fresh = history.playheadFor(tick, watched);
        if (tick < position || fresh.next > playhead.next) {
            playhead = fresh;
        }
        position = tick;
        followsHead = tick == history.ticks.head();
        playhead.next = history.ticks.read(playhead.next, tick, playhead::accept);
    }

    private void turnTo(int id) {
        if (id != watched) {
            watched = id;
            playhead = history.playheadFor(position, id);
            playhead.next = history.ticks.read(playhead.next, position, playhead::accept);
        }
    }

    private Optional<Breakpoint.Stop> breakpointIn(TickRecord record) {
        return breakpoints.isEmpty() ? Optional.empty() : Breakpoint.Stop.first(record, breakpoints);
    }

    private Map<Ability, Message> lacks() {
        Map<Ability, Message> lacks = new EnumMap<>(Ability.class);
        lacks.put(
                Ability.SIMULATE, say("Only the preview can do this, since the editor does not run the game's world."));
        lacks.put(
                Ability.BREAK_ON_CONDITION,
                say("Only the preview tests a breakpoint's condition. Here it stops whatever that is."));
        if (game == null) {
            lacks.put(
                    Ability.CHANGE_AGENT,
                    isRecording ? say("A recording cannot be changed.") : say("The game has gone."));
            return lacks;
        }
        lacks.put(Ability.CHANGE_SPEED, say("A game goes at its own speed."));
        if (!followsHead) {
            lacks.put(
                    Ability.CHANGE_AGENT, say("A game's past cannot be changed. Go to the end of the timeline first."));
        }
        return lacks;
    }

    private void tellWhomToWatch(Agents agents, int total) {
        if (game == null || history.files == null) {
            return;
        }
        if (followsHead) {
            sample = total <= FEW || wantsHeat
                    ? agents.all().stream().limit(FEW).map(AgentSummary::id).toList()
                    : List.of();
        }
        SortedSet<Integer> wanted = new TreeSet<>(sample);
        wanted.addAll(forces.byCreature().keySet());
        if (watched >= 0) {
            wanted.add(watched);
        }
        game.watch(wanted, breakpoints, forces, history.files.project());
    }

    private Optional<GameFiles> shownFiles() {
        return followsHead
                ? Optional.ofNullable(history.files)
                : playhead.last().map(TickRecord::files);
    }

    private GameStatus makeStatus() {
        SourceProject files = shownFiles().map(GameFiles::project).orElseGet(() -> SourceProject.of(List.of()));
        return new GameStatus(
                history.hello.name(),
                history.hello.engine(),
                history.hello.hasCreatures(),
                isRecording,
                game != null,
                isPaused,
                files,
                shownFiles().isEmpty() ? List.of() : liveEdits.differing(files),
                playhead.last().map(record -> record.listing().total()).orElse(0),
                liveEdits.refusal,
                remark);
    }

    private void publish() {
        TickRate rate = history.rate();
        Agents agents = playhead.agents();
        status = makeStatus();
        tellWhomToWatch(agents, status.total());
        Message unfollowed = isRecording
                ? say("This agent's nodes were not recorded in this tick")
                : say("This agent was not being watched in this tick");
        double seconds = playhead.last()
                .map(record -> history.secondsAfter(record) + rate.seconds(position - record.tick()))
                .orElse(0.0);
        debugFrame = new DebugFrame(
                new DebugFrame.Time(position, rate, seconds),
                agents,
                null,
                Map.of(),
                watched,
                playhead.whyReport(rate, history.hello.hasCreatures(), unfollowed),
                playhead.inspection(rate),
                forces,
                List.of(),
                history.eventLog.latest(position, LOG_LINES),
                new Timeline(
                        history.ticks.first(),
                        history.ticks.head(),
                        history.ticks.isNarrowed(),
                        -1,
                        List.of(),
                        List.copyOf(history.edits),
                        history.eventLog.of(watched),
                        id -> Optional.of(history.names().getOrDefault(id, "#" + history.ids.idOf(id)))),
                List.of(),
                Map.of(),
                Optional.empty(),
                history.usage.counts(),
                Set.copyOf(history.flickering),
                stop,
                false,
                shownFiles().map(GameFiles::errors).orElse(List.of()),
                lacks());
    }
}
