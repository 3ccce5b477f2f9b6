package dev.deadwood.debug.internal;

import dev.deadwood.core.engine.Fault;
import dev.deadwood.core.engine.NodeInfo;
import dev.deadwood.core.internal.format.value.ExactJson;
import dev.deadwood.core.internal.program.Slot;
import dev.deadwood.core.internal.run.AgentState;
import dev.deadwood.core.internal.run.TickHook;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.core.value.Point;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import java.util.function.Supplier;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Works between a game's ticks: carries out the editor's commands, and hands records to the link and the recordings. */
public final class Session implements TickHook {
    private static final int MOST_EVENTS = 1000;

    /** What the editor calls the game. */
    public String name = "Java game";

    private final Debuggee debuggee;
    private final Supplier<String> sources;
    private final Traces traces;
    private final TickWriter writer;
    private final PausedTime pausedTime = new PausedTime();
    private final List<RecordSink> recordings = new ArrayList<>();
    private final List<LifeEvent> events = new ArrayList<>();
    private LongPredicate recorded = id -> true;
    private EncodedRecord files;
    private @Nullable EditorLink link;
    private EditorLink.@Nullable Connection editor;
    private boolean isPaused;
    private boolean isClosed;
    private int stepsLeft;
    private boolean mayBeWalking = true;

    /** How many kinds of agent there had been when the editor was last told what code the game has. */
    private int kindsTold;

    /** {@code sources} gives the text of {@code sources.json}. */
    public Session(Debuggee debuggee, Supplier<String> sources) {
        this.debuggee = debuggee;
        this.sources = sources;
        files = EncodedRecord.of(RecordKind.FILES, sources.get());
        traces = new Traces(debuggee);
        writer = new TickWriter(debuggee);
        debuggee.setHook(this);
    }

    public static ScheduledExecutorService backgroundThread(String name) {
        return Executors.newSingleThreadScheduledExecutor(work -> {
            Thread thread = new Thread(work, name);
            thread.setDaemon(true);
            return thread;
        });
    }

    /** Null leaves that part as it is. */
    @SuppressWarnings("UnnecessaryMethodReference") // The writer's functions may give null, and these may not.
    public void describeWith(@Nullable LongFunction<Point> positions, @Nullable LongFunction<String> labels) {
        if (positions != null) {
            writer.positions = positions::apply;
        }
        if (labels != null) {
            writer.labels = labels::apply;
        }
    }

    public void link(EditorLink newLink) {
        Optional.ofNullable(link).ifPresent(EditorLink::close);
        link = newLink;
    }

    public void record(RecordSink sink) {
        followReloads();
        recordings.add(sink);
        greet(sink);
    }

    public void recordOnly(LongPredicate ids) {
        recorded = ids;
    }

    public boolean isPaused() {
        return isPaused;
    }

    public void close() {
        // By now the hook may be another session's.
        if (isClosed) {
            return;
        }
        isClosed = true;
        Optional.ofNullable(link).ifPresent(EditorLink::close);
        link = null;
        recordings.forEach(RecordSink::close);
        recordings.clear();
        turnTo(null);
        debuggee.undoEdit();
        debuggee.setHook(null);
    }

    @Override
    public double beforeTick(double seconds) {
        followReloads();
        EditorLink.Connection open = link == null ? null : link.open();
        boolean hasNews = open != editor;
        if (hasNews) {
            turnTo(open);
        }
        for (EditorLink.Command next = nextCommand(); next != null; next = nextCommand()) {
            obey(next);
            hasNews = true;
        }
        if (isPaused && stepsLeft == 0) {
            if (hasNews) {
                // The editor sees what its commands have done, though no tick runs.
                attach();
                writer.startSegment();
                send(writer.write(traces.all(), events, null));
                events.clear();
            }
            stopWalks();
            pausedTime.skip(seconds, debuggee.clock());
            return SKIP;
        }
        mayBeWalking = true;
        if (isActive()) {
            attach();
        }
        return pausedTime.isInUse() ? pausedTime.timeOf(seconds, debuggee.clock()) : seconds;
    }

    @Override
    public void afterTick() {
        if (pausedTime.isInUse()) {
            pausedTime.ticked(debuggee.clock());
        }
        if (!isActive()) {
            return;
        }
        WatchRequest.Stop stop = traces.findStop();
        send(writer.write(traces.all(), events, stop));
        events.clear();
        stepsLeft = stop == null ? Math.max(0, stepsLeft - 1) : 0;
        if (stop != null || (isPaused && stepsLeft == 0)) {
            setPaused(true);
        } else if (writer.kinds.size() != kindsTold) {
            tellState();
        }
    }

    @Override
    public void beforeReload() {
        debuggee.undoEdit();
    }

    @Override
    public void logged(long agent, NodeInfo node, String message) {
        report(LifeEvent.Kind.LOG, agent, new LifeEvent.Log(node, message));
    }

    @Override
    public void failed(Fault fault) {
        report(
                LifeEvent.Kind.FAULT,
                fault.agent(),
                new LifeEvent.Failure(fault.node(), String.valueOf(fault.getMessage())));
    }

    private void report(LifeEvent.Kind kind, long id, LifeEvent.Facts facts) {
        if (isActive()) {
            AgentState<?> agent = debuggee.find(id);
            keep(new LifeEvent(debuggee.clock().tick(), kind, id, agent == null ? "" : debuggee.kindOf(agent), facts));
        }
    }

    /** In a crowd, only what concerns a recorded agent is kept, with any trouble and log lines. */
    private void keep(LifeEvent event) {
        boolean matters = event.isTrouble()
                || event.kind() == LifeEvent.Kind.LOG
                || debuggee.count() <= TickWriter.LISTED
                || traces.isRecorded(event.entity())
                || traces.isRecorded(event.target());
        if (matters && events.size() < MOST_EVENTS) {
            events.add(event);
        }
    }

    private boolean isActive() {
        return editor != null || !recordings.isEmpty();
    }

    private void attach() {
        traces.attach(recordings.isEmpty() ? null : recorded);
    }

    private EditorLink.@Nullable Command nextCommand() {
        return editor == null ? null : editor.nextCommand();
    }

    /** What an editor has asked for ends with its connection. Its edits stay. */
    private void turnTo(EditorLink.@Nullable Connection next) {
        editor = next;
        isPaused = false;
        stepsLeft = 0;
        traces.follow(WatchRequest.NONE);
        attach();
        if (next != null) {
            greet(next);
            tellState();
        } else if (!isActive()) {
            debuggee.copyEventsTo(null);
            events.clear();
        }
    }

    private void greet(RecordSink sink) {
        Json hello = ExactJson.object(
                "deadwood",
                "records",
                "format",
                RecordKind.FORMAT,
                "name",
                name,
                "engine",
                "Java",
                "creatures",
                debuggee.hasCreatures());
        sink.accept(EncodedRecord.of(RecordKind.HELLO, hello.toString()));
        sink.accept(files);
        writer.startSegment();
        debuggee.copyEventsTo(this::keep);
    }

    private void followReloads() {
        if (debuggee.followReloads()) {
            try {
                useFiles(sources.get());
            } catch (UncheckedIOException | IllegalArgumentException unreadable) {
                Logger.getLogger("deadwood")
                        .warning("The debugger still has the old files: " + unreadable.getMessage());
            }
        }
    }

    private void useFiles(String text) {
        files = EncodedRecord.of(RecordKind.FILES, text);
        send(files);
        writer.startSegment();
        tellState();
    }

    private void obey(EditorLink.Command command) {
        Json.Obj json = command.json();
        switch (json.text("do")) {
            case "watch" -> traces.follow(WatchRequest.of(json));
            case "pause" -> setPaused(true);
            case "resume" -> setPaused(false);
            case "step" -> {
                setPaused(true);
                stepsLeft += (int) Math.max(0, Math.min(1000, json.number("ticks", 1)));
            }
            case "set" -> set(json);
            case "edit" -> edit(command);
            default -> refuse(json, "This version of the engine has no command `" + json.text("do") + "`");
        }
    }

    private void set(Json.Obj command) {
        AgentState<?> agent = debuggee.find(WatchRequest.idOf(command.get("agent")));
        Slot key = agent == null ? null : agent.program().keys().get(command.text("key"));
        if (agent == null || key == null) {
            refuse(command, "The agent has gone, or has no key `" + command.text("key") + "`");
            return;
        }
        Json given = command.get("value");
        Optional<Object> value = given == null ? Optional.of(key.type().blank()) : ExactJson.read(given, key.type());
        value.ifPresentOrElse(
                fitting -> debuggee.set(agent, key, fitting),
                () -> refuse(command, "The key `" + key.name() + "` cannot hold that value"));
    }

    private void edit(EditorLink.Command command) {
        if (command.edit() == null) {
            refuse(command.json(), command.error());
            return;
        }
        try {
            debuggee.load(command.edit());
            useFiles(command.json().text("sources"));
        } catch (ProblemException lacking) {
            refuse(
                    command.json(),
                    lacking.problems().get(0).message() + " "
                            + lacking.problems().get(0).hint());
        }
    }

    private void setPaused(boolean paused) {
        isPaused = paused;
        if (!paused) {
            stepsLeft = 0;
        }
        tellState();
    }

    /** The game moves its walkers itself, so they are told to stop, once it has had the last tick's move. Each asks for its walk again later. */
    private void stopWalks() {
        for (int i = 0; mayBeWalking && i < debuggee.count(); i++) {
            debuggee.at(i).stopWalk();
        }
        mayBeWalking = false;
    }

    private void tellState() {
        kindsTold = writer.kinds.size();
        if (editor != null) {
            Map<String, Object> bound = new TreeMap<>();
            debuggee.bindings().forEach((tree, code) -> bound.put(tree, new TreeSet<>(code.names())));
            editor.accept(EncodedRecord.of(
                    RecordKind.STATE,
                    ExactJson.object("paused", isPaused, "bound", bound).toString()));
        }
    }

    private void refuse(Json.Obj command, String why) {
        if (editor != null) {
            editor.accept(EncodedRecord.of(
                    RecordKind.REFUSAL,
                    ExactJson.object("do", command.text("do"), "why", why).toString()));
        }
    }

    private void send(EncodedRecord record) {
        if (editor != null) {
            editor.accept(record);
        }
        for (int i = 0; i < recordings.size(); i++) {
            recordings.get(i).accept(record);
        }
    }
}
