package dev.deadwood.app.model;

import dev.deadwood.tools.run.debug.LiveValue;
import dev.deadwood.tools.run.debug.SubtreeCall;
import java.util.function.Consumer;

/** Asks the running world for the values of expressions. */
public final class LiveValues {
    private LiveValues() {}

    /** Calls {@code answer} on the UI thread with the value of {@code source}, as the file at {@code path} would compute it. */
    public static void ask(ProjectModel model, String path, String source, Consumer<LiveValue> answer) {
        String call = model.activeTree()
                .filter(tree -> tree.path().equals(path))
                .flatMap(TreeModel::shownCall)
                .map(SubtreeCall::path)
                .orElse("");
        model.preview.tellTarget(debugger -> {
            LiveValue value = debugger.valueOf(source, path, call);
            model.threads.ui().execute(() -> answer.accept(value));
        });
    }
}
