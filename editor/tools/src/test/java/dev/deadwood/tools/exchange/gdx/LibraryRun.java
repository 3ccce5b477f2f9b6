package dev.deadwood.tools.exchange.gdx;

import com.badlogic.gdx.ai.DefaultTimepiece;
import com.badlogic.gdx.ai.GdxAI;
import com.badlogic.gdx.ai.btree.BehaviorTree;
import com.badlogic.gdx.ai.btree.LeafTask;
import com.badlogic.gdx.ai.btree.Task;
import com.badlogic.gdx.ai.btree.annotation.TaskAttribute;
import com.badlogic.gdx.ai.btree.branch.DynamicGuardSelector;
import com.badlogic.gdx.ai.btree.utils.BehaviorTreeLibrary;
import com.badlogic.gdx.ai.btree.utils.BehaviorTreeLibraryManager;
import com.badlogic.gdx.ai.btree.utils.BehaviorTreeParser;
import com.badlogic.gdx.files.FileHandle;
import dev.deadwood.tools.exchange.ScriptedRun;
import dev.deadwood.tools.model.disk.FileNames;
import java.lang.reflect.Field;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;

/** Runs a file in gdx-ai itself, and gives lines as {@link ScriptedRun} does. */
public final class LibraryRun implements BehaviorTree.Listener<LibraryRun> {
    /** gdx-ai hangs in a loop over a child that always ends at once. */
    private static final int MOST_STEPS_A_TICK = 100;

    private final Map<String, Integer> calls = new HashMap<>();
    private final List<String> events = new ArrayList<>();
    private int steps;

    private LibraryRun() {}

    /** It stops before a tick in which the library does too much. */
    static List<String> of(Path file, int ticks) {
        BehaviorTreeLibrary library = new BehaviorTreeLibrary(
                path -> new FileHandle(file.resolveSibling(path).toFile()), BehaviorTreeParser.DEBUG_NONE);
        BehaviorTreeLibraryManager.getInstance().setLibrary(library);
        GdxAI.setTimepiece(new DefaultTimepiece());
        LibraryRun run = new LibraryRun();
        BehaviorTree<LibraryRun> tree = library.createBehaviorTree(FileNames.nameOf(file), run);
        tree.addListener(run);
        List<String> lines = new ArrayList<>();
        while (lines.size() < ticks && run.step(tree)) {
            lines.add(String.join(" ", run.events));
            GdxAI.getTimepiece().update((float) ScriptedRun.TICK_SECONDS);
        }
        return lines;
    }

    private boolean step(BehaviorTree<LibraryRun> tree) {
        events.clear();
        steps = 0;
        try {
            tree.step();
        } catch (CancellationException tooManySteps) {
            return false;
        }
        events.add(
                "=> " + tree.getStatus().name().replace("SUCCEEDED", "SUCCESS").replace("FAILED", "FAILURE"));
        return true;
    }

    @Override
    public void statusUpdated(Task<LibraryRun> task, Task.Status previous) {
        if (++steps > MOST_STEPS_A_TICK) {
            throw new CancellationException();
        }
        if (task instanceof Act leaf && task.getStatus() == Task.Status.CANCELLED) {
            events.add("-" + leaf.name);
        }
        if (task instanceof DynamicGuardSelector && task.getStatus() == Task.Status.CANCELLED) {
            forgetRunningChild(task);
        }
    }

    /** A difference that the manual lists: in gdx-ai, that child is later resumed or cancelled again, with no start. */
    private static void forgetRunningChild(Task<LibraryRun> selector) {
        try {
            Field runningChild = DynamicGuardSelector.class.getDeclaredField("runningChild");
            runningChild.setAccessible(true);
            runningChild.set(selector, null);
        } catch (ReflectiveOperationException failure) {
            throw new LinkageError(failure.getMessage(), failure);
        }
    }

    @Override
    public void childAdded(Task<LibraryRun> task, int index) {
        steps++;
    }

    /** A leaf that follows a script, and ends at once. */
    public static class Ask extends LeafTask<LibraryRun> {
        @TaskAttribute
        public String name = "";

        @TaskAttribute
        public String script = "";

        @Override
        public Task.Status execute() {
            LibraryRun run = getObject();
            char letter = script.charAt((run.calls.merge(name, 1, Integer::sum) - 1) % script.length());
            run.events.add(mark() + name + ":" + letter);
            if (letter == 'R') {
                return Task.Status.RUNNING;
            }
            return letter == 'S' ? Task.Status.SUCCEEDED : Task.Status.FAILED;
        }

        String mark() {
            return "";
        }

        @Override
        protected Task<LibraryRun> copyTo(Task<LibraryRun> task) {
            Ask copy = (Ask) task;
            copy.name = name;
            copy.script = script;
            return copy;
        }
    }

    /** One that may take time. */
    public static final class Act extends Ask {
        @Override
        String mark() {
            return getStatus() == Task.Status.RUNNING ? "" : "+";
        }
    }
}
