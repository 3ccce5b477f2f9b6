package dev.deadwood.core.internal.run;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.engine.Agent;
import dev.deadwood.core.engine.NodeInfo;
import dev.deadwood.core.engine.Snapshot;
import dev.deadwood.core.engine.Watcher;
import dev.deadwood.core.internal.compile.expression.Slot;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.json.Json;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One creature's run of a {@link CompiledProgram}: its blackboard, and where it is in the tree.
 *
 * @param <G> the game's class for what it controls
 */
public final class AgentState<G> implements Agent<G> {
    long[] words;
    Object[] references;

    @Nullable
    NodeObserver watcher;

    /** Whether a key has been written from outside its trees since it was last published. */
    boolean written;

    private final int id;
    private final G owner;
    private CompiledProgram<G> program;
    private @Nullable SharedMemory published;

    AgentState(int id, G owner, CompiledProgram<G> program) {
        if (id < 0) {
            throw new IllegalArgumentException("An agent's id must not be negative: " + id);
        }
        this.id = id;
        this.owner = owner;
        this.program = program;
        this.words = program.firstWords.clone();
        this.references = copy(program.firstReferences);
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
        return program.key(key).get(words, references);
    }

    @Override
    public AgentState<G> set(String key, Object value) {
        Slot slot = program.key(key);
        set(slot, Values.require(value, slot.type(), key));
        return this;
    }

    /** Writes a key that has been looked up. The value must be boxed as its type says. */
    public void set(Slot key, Object value) {
        key.set(words, references, value);
        written = true;
    }

    /** Copies the variables to where other agents read them, so that none sees a brain in the middle of its tick. */
    public void publish() {
        if (published == null) {
            published = program.shared.blank();
        }
        published.fill(words, references);
        written = false;
    }

    /** Draws its memory into the processor's cache, and returns a number of no meaning. */
    public long touch() {
        return words[0] + words[words.length / 2] + words[words.length - 1];
    }

    /** The variables as they were last published. */
    public SharedMemory published() {
        return requireNonNull(published);
    }

    @Override
    public AgentState<G> set(String key, double value) {
        Slot slot = program.key(key);
        if (Double.isNaN(value) || (slot.type() != Type.NUMBER && slot.type() != Type.ENTITY)) {
            return set(key, (Object) value);
        }
        words[slot.index()] = Double.doubleToRawLongBits(value);
        written = true;
        return this;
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
        return running().stream().map(CompiledNode::info).toList();
    }

    /** As {@link #runningNodes}, for a debugger. */
    public List<CompiledNode> running() {
        List<CompiledNode> running = new ArrayList<>();
        program.root().collectRunning(words, running);
        return running;
    }

    /** Has {@code newWatcher} follow this agent's nodes, or, given null, nobody. */
    public void observe(@Nullable NodeObserver newWatcher) {
        watcher = newWatcher;
    }

    @Override
    public void watch(@Nullable Watcher newWatcher) {
        observe(newWatcher == null ? null : new WatcherAdapter(newWatcher));
    }

    @Override
    public MemorySnapshot snapshot() {
        return new MemorySnapshot(program, words.clone(), copy(references));
    }

    @Override
    public void restore(Snapshot saved) {
        MemorySnapshot snapshot = (MemorySnapshot) saved;
        if (snapshot.program == program) {
            overwrite(snapshot.words, snapshot.references);
        } else {
            restore(snapshot.toJson());
        }
    }

    @Override
    public void restore(Json.Obj saved) {
        long[] newWords = program.firstWords.clone();
        Object[] newReferences = copy(program.firstReferences);
        NamedState.read(saved, program, newWords, newReferences);
        overwrite(newWords, newReferences);
    }

    /** Takes its state over to an edited program, once {@link Interpreter#haltFor} has stopped what cannot go on. */
    public void moveTo(CompiledProgram<G> edited) {
        Json.Obj state = snapshot().toJson();
        program = edited;
        published = null;
        words = edited.firstWords.clone();
        references = copy(edited.firstReferences);
        restore(state);
    }

    void post(String event, @Nullable Object value) {
        Inbox inbox = program.inbox(event);
        if (inbox == null) {
            return;
        }
        Slot slot = inbox.postedValue();
        if (slot != null) {
            slot.set(
                    words, references, value == null ? slot.type().blank() : Values.require(value, slot.type(), event));
        }
        inbox.posted().write(words, 1);
    }

    private void overwrite(long[] newWords, Object[] newReferences) {
        System.arraycopy(newWords, 0, words, 0, words.length);
        System.arraycopy(newReferences, 0, references, 0, references.length);
    }

    /** An empty array is shared, which is what most agents have. */
    private static Object[] copy(Object[] references) {
        return references.length == 0 ? references : references.clone();
    }
}
