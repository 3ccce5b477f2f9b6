package dev.deadwood.core.internal.run;

import static dev.deadwood.core.internal.android.Backports.toList;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.engine.Agent;
import dev.deadwood.core.engine.NodeInfo;
import dev.deadwood.core.engine.Snapshot;
import dev.deadwood.core.engine.Watcher;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.program.Inbox;
import dev.deadwood.core.internal.program.Slot;
import dev.deadwood.core.json.Json;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One creature's run of a {@link CompiledProgram}: its blackboard, and where it is in the tree.
 *
 * @param <G> the game's class for what it controls
 */
public final class AgentState<G> extends Memory implements Agent<G> {
    private @Nullable NodeObserver watcher;

    /** Whether a key has been written from outside its trees since it was last published. */
    boolean written;

    /** Whether it waits to be removed from its population, and is not ticked meanwhile. */
    private boolean leaving;

    /** The one that ticked it last, or that will. */
    @Nullable
    Interpreter interpreter;

    private final int id;
    private final G owner;
    private CompiledProgram<G> program;
    private @Nullable Memory published;

    /** Its program, unless it is watched or leaving. The generated loop then needs one test for all three. */
    private @Nullable CompiledProgram<G> plainProgram;

    AgentState(int id, G owner, CompiledProgram<G> program) {
        super(program.start);
        if (id < 0) {
            throw new IllegalArgumentException("An agent's id must not be negative: " + id);
        }
        this.id = id;
        this.owner = owner;
        this.program = program;
        plainProgram = program;
    }

    @Override
    public int id() {
        return id;
    }

    @Override
    public G owner() {
        return owner;
    }

    @Override
    public CompiledProgram<G> program() {
        return program;
    }

    @Override
    public Object get(String key) {
        return read(program.key(key));
    }

    @Override
    public AgentState<G> set(String key, Object value) {
        Slot slot = program.key(key);
        set(slot, Values.require(value, slot.type(), key));
        return this;
    }

    /** Writes a key that has been looked up. The value must be boxed as its type says. */
    public void set(Slot key, Object value) {
        write(key, value);
        written = true;
    }

    @Override
    public AgentState<G> set(String key, double value) {
        Slot slot = program.key(key);
        if (Double.isNaN(value) || (slot.type() != Type.NUMBER && slot.type() != Type.ENTITY)) {
            return set(key, (Object) value);
        }
        setNumber(slot, value);
        written = true;
        return this;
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
        return flags[0] + (words.length == 0 ? 0 : (long) (words[words.length / 2] + words[words.length - 1]));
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
        post(event, null);
    }

    @Override
    public void send(String event, Object value) {
        post(event, value);
    }

    @Override
    public List<NodeInfo> runningNodes() {
        return running().stream().map(CompiledNode::info).collect(toList());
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

    @Nullable
    NodeObserver watcher() {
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
        return new MemorySnapshot(program, copy);
    }

    @Override
    public void restore(Snapshot saved) {
        MemorySnapshot snapshot = (MemorySnapshot) saved;
        if (snapshot.program == program) {
            restoreFrom(snapshot.memory);
        } else {
            restore(snapshot.toJson());
        }
    }

    @Override
    public void restore(Json.Obj saved) {
        restoreFrom(NamedState.read(saved, program));
    }

    /** Takes its state over to an edited program, once {@link Interpreter#haltFor} has stopped what cannot go on. */
    public void moveTo(CompiledProgram<G> edited) {
        Memory moved = NamedState.read(snapshot().toJson(), edited);
        program = edited;
        updatePlainProgram();
        published = null;
        flags = moved.flags;
        words = moved.words;
        references = moved.references;
        cells = moved.cells;
    }

    void post(String event, @Nullable Object value) {
        Inbox inbox = program.inbox(event);
        if (inbox == null) {
            return;
        }
        Slot slot = inbox.postedValue();
        if (slot != null) {
            write(slot, value == null ? slot.type().blank() : Values.require(value, slot.type(), event));
        }
        turn(inbox.posted(), true);
    }

    /** Starts a tick: the events that were posted have now arrived. */
    public void openInboxes() {
        for (Inbox inbox : program.inboxes) {
            if (isOn(inbox.posted())) {
                turn(inbox.posted(), false);
                turn(inbox.arrived(), true);
                if (inbox.postedValue() != null && inbox.value() != null) {
                    copy(inbox.postedValue(), inbox.value());
                }
            }
        }
    }

    /** Ends a tick. */
    public void closeInboxes() {
        for (Inbox inbox : program.inboxes) {
            turn(inbox.arrived(), false);
        }
    }

    private void restoreFrom(Memory saved) {
        if (isBeingTicked()) {
            throw new IllegalStateException("An agent cannot be restored in its own tick; do it afterwards");
        }
        overwriteWith(saved);
    }

    private boolean isBeingTicked() {
        return interpreter != null && interpreter.isBusyWith(this);
    }

    private void updatePlainProgram() {
        plainProgram = watcher == null && !leaving ? program : null;
    }
}
