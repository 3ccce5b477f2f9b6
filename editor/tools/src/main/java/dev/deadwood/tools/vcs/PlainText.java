package dev.deadwood.tools.vcs;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.eclipse.jgit.diff.DiffFormatter;
import org.eclipse.jgit.diff.Edit;
import org.eclipse.jgit.diff.EditList;
import org.eclipse.jgit.diff.HistogramDiff;
import org.eclipse.jgit.diff.RawText;
import org.eclipse.jgit.diff.RawTextComparator;
import org.eclipse.jgit.merge.MergeAlgorithm;
import org.eclipse.jgit.merge.MergeFormatter;
import org.eclipse.jgit.merge.MergeResult;

/** Compares and merges files line by line, as git does. Bytes pass through unchanged, whatever their encoding. */
public final class PlainText {
    private PlainText() {}

    /** The lines of a unified diff; none if the files are the same. */
    public static List<String> diff(byte[] before, byte[] after) {
        RawText old = new RawText(before);
        RawText now = new RawText(after);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (DiffFormatter formatter = new DiffFormatter(out)) {
            formatter.format(edits(old, now), old, now);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return out.toString(StandardCharsets.UTF_8).lines().toList();
    }

    static FileMerge merge(Versions<byte[]> files) {
        Versions<RawText> texts = files.map(RawText::new);
        MergeResult<RawText> result =
                new MergeAlgorithm().merge(RawTextComparator.DEFAULT, texts.base(), texts.ours(), texts.theirs());
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            new MergeFormatter().formatMerge(out, result, List.of("base", "ours", "theirs"), StandardCharsets.UTF_8);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return new FileMerge(
                out.toByteArray(),
                result.containsConflicts() ? List.of("ours and theirs changed the same lines") : List.of());
    }

    /** The two texts as one, with git's conflict markers wherever they differ. */
    static byte[] markDifferences(byte[] ourBytes, byte[] theirBytes) {
        RawText ours = new RawText(ourBytes);
        RawText theirs = new RawText(theirBytes);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        int written = 0;
        for (Edit edit : edits(ours, theirs)) {
            writeLines(ours, written, edit.getBeginA(), out);
            writeMarker("<<<<<<< ours", out);
            writeLines(ours, edit.getBeginA(), edit.getEndA(), out);
            writeMarker("=======", out);
            writeLines(theirs, edit.getBeginB(), edit.getEndB(), out);
            writeMarker(">>>>>>> theirs", out);
            written = edit.getEndA();
        }
        writeLines(ours, written, ours.size(), out);
        return out.toByteArray();
    }

    private static EditList edits(RawText before, RawText after) {
        return new HistogramDiff().diff(RawTextComparator.DEFAULT, before, after);
    }

    private static void writeLines(RawText text, int from, int to, ByteArrayOutputStream out) {
        try {
            for (int line = from; line < to; line++) {
                text.writeLine(out, line);
                out.write('\n');
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    private static void writeMarker(String marker, ByteArrayOutputStream out) {
        out.writeBytes((marker + "\n").getBytes(StandardCharsets.UTF_8));
    }
}
