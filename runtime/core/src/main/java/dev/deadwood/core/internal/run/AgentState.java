package dev.deadwood.core.internal.run;

import static dev.deadwood.core.internal.android.Backports.toList;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.engine.Agent;
import dev.deadwood.core.engine.Host;
import dev.deadwood.core.engine.NodeInfo;
import dev.deadwood.core.engine.Snapshot;
import dev.deadwood.core.engine.Watcher;
import dev.deadwood.core.internal.format.value.EntityIds;
import dev.deadwood.core.internal.program.Delivery;
import dev.deadwood.core.internal.program.Inbox;
import dev.deadwood.core.internal.program.Slot;
import dev.deadwood.core.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * One creature's run of a {@link CompiledProgram}: its blackboard, and where it is in the tree.
 *
 * @param <G> the game's class for what it controls
 */
public final class AgentState<G> extends Memory implements Agent<G> {
    private static final int WORDS_A_CACHE_LINE = 8;

    private @Nullable NodeObserver watcher;

    /** Whether a key has been written from outside its trees since it was last published. */
    boolean written;

    /** Whether it waits to be removed from its population, and is not ticked meanwhile. */
    private boolean leaving;

    /** Whether one of its trees is running now, outside a generated loop. */
    boolean isBusy;
    /** For an agent of a population, the one that ticked it last, or that will. */
    @Nullable
    Interpreter interpreter;

    /** What its running tasks must be told before its next tick; null if nothing. */
    @Nullable
    Resumption resumption;

    private final long id;
    private final G owner;
    private CompiledProgram<G> program;
    private @Nullable Memory published;
    private @Nullable AgentExtras extras;

    /** Its program, unless its next tick needs more than the generated loop does. That loop then needs only one test. */
    private @Nullable CompiledProgram<G> plainProgram;

    /** Why running tasks go on from a state that they did not leave. */
    enum Resumption {
        LOADED,
        RELOADED
    }

    AgentState(long id, G owner, CompiledProgram<G> program) {
        super(program.start);
        checkId(id);
        this.id = id;
        this.owner = owner;
        this.program = program;
        plainProgram = program;
    }

    public static void checkId(long id) {
        if (id < 0) {
            throw new IllegalArgumentException("An id must not be negative: " + id);
        }
    }

    @Override
    public long id() {
        return id;
    }

    /** Its id as ops hold it. */
    public double idWord() {
        return EntityIds.toWord(id);
    }

    @Override
    public G owner() {
        return owner;
    }

    @Override
    public CompiledProgram<G> program() {
        return program;
    }

    /** The host of the interpreter that ticked it last, or that will. */
    public @Nullable Host host() {
        return interpreter == null ? null : interpreter.host();
    }

    @Override
    public Object get(String key) {
        return read(program.key(key));
    }

    @Override
    public <T> @Nullable T get(String key, Class<T> type) {
        return GameValues.cast(get(key), type, key);
    }

    @Override
    public AgentState<G> set(String key, @Nullable Object value) {
        Slot slot = program.key(key);
        set(slot, program.values().require(value, slot.type(), key));
        return this;
    }

    /** Writes a key that has been looked up. The value must be boxed as its type says. */
    public void set(Slot key, Object value) {
        write(key, value);
        noteWrite();
    }

    @Override
    public AgentState<G> set(String key, double value) {
        noteWrite();
        return trySet(program.key(key), value) ? this : set(key, (Object) value);
    }

    @Override
    public AgentState<G> set(String key, long value) {
        noteWrite();
        return trySet(program.key(key), value) ? this : set(key, (Object) value);
    }

    /** Copies the variables to where other agents read them, so that none sees a brain in the middle of its tick. */
    public void publish() {
        if (published == null) {
            published = program.variables().blank();
        }
        program.variables().copy(this, published);
        written = false;
    }

    /** The variables as they were last published. */
    public Memory published() {
        return requireNonNull(published);
    }

    /** Draws its memory into the processor's cache, and returns a number of no meaning. */
    public long touch() {
        long sum = flags[0] + references.length + (cells.length == 0 ? 0 : cells[cells.length - 1]);
        for (int i = words.length - 1; i >= 0; i -= WORDS_A_CACHE_LINE) {
            sum += Double.doubleToRawLongBits(words[i]);
        }
        return sum;
    }

    public boolean isLeaving() {
        return leaving;
    }

    public void setLeaving(boolean isLeaving) {
        leaving = isLeaving;
        updatePlainProgram();
    }

    /** Whether the loop in the code generated for {@code other} may tick it. */
    public boolean runsPlainly(CompiledProgram<?> other) {
        return plainProgram == other;
    }

    @Override
    public void send(String event) {
        post(event, program.context.checkEvent(event, null));
    }

    @Override
    public void send(String event, Object value) {
        post(event, program.context.checkEvent(event, value));
    }

    @Override
    public List<NodeInfo> runningNodes() {
        return running().stream().map(CompiledNode::info).collect(toList());
    }

    /** Whether it has a node at this path that is running. */
    public boolean isRunning(String path) {
        CompiledNode node = program.node(path);
        return node != null && isOn(node.flag);
    }

    /** As {@link #runningNodes}, for a debugger. */
    public List<CompiledNode> running() {
        List<CompiledNode> running = new ArrayList<>();
        program.root().collectRunning(this, running);
        return running;
    }

    /** Has {@code newWatcher} follow this agent's nodes, or, given null, nobody. */
    public void observe(@Nullable NodeObserver newWatcher) {
        watcher = newWatcher;
        updatePlainProgram();
    }

    public @Nullable NodeObserver watcher() {
        return watcher;
    }

    @Override
    public void watch(@Nullable Watcher newWatcher) {
        observe(newWatcher == null ? null : new WatcherAdapter(newWatcher));
    }

    @Override
    public MemorySnapshot snapshot() {
        Memory copy = new Memory(this);
        if (isBeingTicked()) {
            program.root().markRunningBranches(copy);
        }
        if (extras == null) {
            return new MemorySnapshot(program, copy, Map.of(), null);
        }
        Map<String, Json.Obj> states = new TreeMap<>();
        extras.states.forEach(
                (path, state) -> program.values().writeState(state).ifPresent(saved -> states.put(path, saved)));
        return new MemorySnapshot(program, copy, states, extras.schedule == null ? null : extras.schedule.copy());
    }

    /** Whether a {@link #snapshot} would hold nothing but a copy of its memory. */
    boolean isAllInMemory() {
        return !isBeingTicked() && (extras == null || (extras.schedule == null && extras.states.isEmpty()));
    }

    @Override
    public void restore(Snapshot saved) {
        if (!(saved instanceof MemorySnapshot snapshot)) {
            throw new IllegalArgumentException("This is not a snapshot that an agent made");
        }
        if (isBeingTicked()) {
            throw new IllegalStateException("An agent cannot be restored in its own tick; do it afterwards");
        }
        MemorySnapshot own =
                snapshot.program == program ? snapshot : snapshot.after(new ProgramChange(snapshot.program, program));
        Map<String, Object> states = own.stateObjects();
        abandonWork();
        overwriteWith(own.memory);
        extras = null;
        states.forEach(this::setState);
        if (own.schedule != null) {
            extras().schedule = own.schedule.copy();
            needSchedule().mustCoast = true;
        }
        resumption = Resumption.LOADED;
        updatePlainProgram();
    }

    @Override
    public void restore(Json.Obj saved) {
        restore(MemorySnapshot.read(saved, program));
    }

    /** Takes its state over to an edited program, once {@link Interpreter#haltFor} has stopped what cannot go on. */
    @SuppressWarnings("unchecked")
    public void moveTo(ProgramChange change) {
        Memory moved = change.carry(this);
        program = (CompiledProgram<G>) change.to;
        published = null;
        flags = moved.flags;
        words = moved.words;
        references = moved.references;
        cells = moved.cells;
        if (extras != null) {
            extras.states.keySet().removeIf(path -> !change.keepsState(path, moved));
            extras.schedule = extras.schedule == null ? null : change.carry(extras.schedule);
        }
        resumption = resumption == null ? Resumption.RELOADED : resumption;
        updatePlainProgram();
    }

    @Override
    public int interval() {
        AgentSchedule schedule = schedule();
        return schedule == null ? 1 : schedule.interval;
    }

    @Override
    public boolean isPaused() {
        AgentSchedule schedule = schedule();
        return schedule != null && schedule.paused;
    }

    public void setPaused(boolean paused) {
        if (paused != isPaused()) {
            needSchedule().paused = paused;
            needSchedule().mustCoast = true;
            stopWalk();
        }
    }

    /** The state object of the leaf at a path. */
    public @Nullable Object state(String path) {
        return extras == null ? null : extras.states.get(path);
    }

    public void setState(String path, @Nullable Object state) {
        if (state != null) {
            extras().states.put(path, state);
        } else if (extras != null) {
            extras.states.remove(path);
        }
    }

    public @Nullable PendingWork walk() {
        return extras == null ? null : extras.walk;
    }

    /** Notes a walk, which has taken the place of any other. */
    public void setWalk(PendingWork walk) {
        extras().walk = walk;
    }

    public void stopWalk() {
        PendingWork walk = walk();
        if (walk != null) {
            extras().walk = null;
            walk.stop();
        }
    }

    /** Stops its walk and its futures, since its state is about to be replaced. */
    public void abandonWork() {
        if (extras == null) {
            return;
        }
        PendingWork walk = extras.walk;
        extras.walk = null;
        if (walk != null) {
            walk.abandon();
        }
        for (Object state : List.copyOf(extras.states.values())) {
            if (state instanceof PendingWork work) {
                work.abandon();
            }
        }
    }

    @Nullable
    AgentSchedule schedule() {
        return extras == null ? null : extras.schedule;
    }

    AgentSchedule needSchedule() {
        AgentExtras own = extras();
        if (own.schedule == null) {
            own.schedule = new AgentSchedule();
            updatePlainProgram();
        }
        return own.schedule;
    }

    void dropSchedule() {
        extras().schedule = null;
        updatePlainProgram();
    }

    @Nullable
    Resumption takeResumption() {
        Resumption taken = resumption;
        resumption = null;
        updatePlainProgram();
        return taken;
    }

    /** Gives it an event for a later tick, if its tree listens for it. Null stands for a blank value. */
    public void post(String event, @Nullable Object value) {
        Inboxes.post(this, event, value);
        if (owner instanceof AgentOwner receiver) {
            receiver.wake();
            receiver.eventPosted(event, value);
        }
    }

    /** Starts a tick: the events that were posted have now arrived. */
    public void openInboxes() {
        for (Inbox inbox : program.inboxes) {
            if (isOn(inbox.posted())) {
                turn(inbox.posted(), inbox.delivery() == Delivery.UNTIL_READ);
                turn(inbox.arrived(), true);
                if (inbox.postedValue() != null && inbox.value() != null) {
                    copy(inbox.postedValue(), inbox.value());
                }
            }
        }
    }

    /** Moves the timers of its running built-in nodes on, so that this much time does not count for them. */
    public void delayTimers(long micros) {
        for (CompiledNode node : running()) {
            for (NamedCell cell : node.namedCells()) {
                if (cell.isStartTime() && node.debugInfo().isBuiltIn() && (!cell.lasting() || cell.get(this) != 0)) {
                    cell.set(this, cell.get(this) + micros);
                }
            }
        }
    }

    /** Ends a tick. */
    public void closeInboxes() {
        for (Inbox inbox : program.inboxes) {
            turn(inbox.arrived(), false);
        }
        Inboxes.postWaiting(this);
    }

    private AgentExtras extras() {
        if (extras == null) {
            extras = new AgentExtras();
        }
        return extras;
    }

    public boolean isBeingTicked() {
        return isBusy || (interpreter != null && interpreter.isBusyWith(this));
    }

    /** Whether only its tree's memory and timers can make its next tick do anything. */
    boolean mayBeIdle() {
        for (Inbox inbox : program.inboxes) {
            if (isOn(inbox.posted())) {
                return false;
            }
        }
        return plainProgram != null && isOn(program.root().flag);
    }

    void wakeOwner() {
        if (owner instanceof AgentOwner sleeper) {
            sleeper.wake();
        }
    }

    private void noteWrite() {
        written = true;
        wakeOwner();
    }

    private void updatePlainProgram() {
        wakeOwner();
        plainProgram = watcher == null && !leaving && resumption == null && schedule() == null ? program : null;
    }
}
