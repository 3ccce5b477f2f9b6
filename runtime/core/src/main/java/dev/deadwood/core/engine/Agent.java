package dev.deadwood.core.engine;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.expression.Slot;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.value.Type;
import dev.deadwood.core.value.Values;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One creature's run of a {@link Program}: its blackboard, and where it is in the tree.
 *
 * @param <G> the game's class for what it controls
 */
public final class Agent<G> {
    long[] words;
    Object[] references;

    @Nullable
    Watcher watcher;

    /** Whether a key has been written from outside its trees since it was last published. */
    boolean written;

    private final int id;
    private final G owner;
    private Program<G> program;
    private @Nullable Memory published;

    Agent(int id, G owner, Program<G> program) {
        if (id < 0) {
            throw new IllegalArgumentException("An agent's id must not be negative: " + id);
        }
        this.id = id;
        this.owner = owner;
        this.program = program;
        this.words = program.firstWords.clone();
        this.references = copy(program.firstReferences);
    }

    public int id() {
        return id;
    }

    public G owner() {
        return owner;
    }

    public Program<G> program() {
        return program;
    }

    /** Reads a blackboard key, boxed as {@link Type} describes. */
    public Object get(String key) {
        return program.key(key).get(words, references);
    }

    /** Writes a blackboard key. */
    public Agent<G> set(String key, Object value) {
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
    public Memory published() {
        return requireNonNull(published);
    }

    /** Writes a number key with no allocation, or an entity key by its id. */
    public Agent<G> set(String key, double value) {
        Slot slot = program.key(key);
        if (Double.isNaN(value) || (slot.type() != Type.NUMBER && slot.type() != Type.ENTITY)) {
            return set(key, (Object) value);
        }
        words[slot.index()] = Double.doubleToRawLongBits(value);
        written = true;
        return this;
    }

    /** Gives the agent an event for its next tick. One that its tree does not listen for is dropped. */
    public void send(String event) {
        post(event, null);
    }

    /** Gives the agent an event that carries a value. Of several before one tick, the last value is kept. */
    public void send(String event, Object value) {
        post(event, value);
    }

    /** The nodes that are running, parents first. */
    public List<NodeInfo> runningNodes() {
        return running().stream().map(Node::info).toList();
    }

    /** As {@link #runningNodes}, for a debugger. */
    public List<Node> running() {
        List<Node> running = new ArrayList<>();
        program.root().collectRunning(words, running);
        return running;
    }

    /** Has {@code newWatcher} follow this agent's nodes, or, given null, nobody. */
    public void watch(@Nullable Watcher newWatcher) {
        watcher = newWatcher;
    }

    /** All of the agent's run state, as it is now. */
    public Snapshot snapshot() {
        return new Snapshot(program, words.clone(), copy(references));
    }

    /** Goes back to a snapshot, of this program or of another version of it. No task is started or halted. */
    public void restore(Snapshot snapshot) {
        if (snapshot.program == program) {
            overwrite(snapshot.words, snapshot.references);
        } else {
            restore(snapshot.toJson());
        }
    }

    /** Goes back to what {@link Snapshot#toJson} wrote. What the program no longer has is left out. */
    public void restore(Json.Obj saved) {
        long[] newWords = program.firstWords.clone();
        Object[] newReferences = copy(program.firstReferences);
        Carryover.read(saved, program, newWords, newReferences);
        overwrite(newWords, newReferences);
    }

    /** Takes its state over to an edited program, once {@link Runner#haltFor} has stopped what cannot go on. */
    public void moveTo(Program<G> edited) {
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
