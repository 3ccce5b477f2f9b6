package dev.deadwood.tools.vcs;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.ProjectFolder;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.internal.save.AtomicFile;
import dev.deadwood.tools.model.document.EditRefusedException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.eclipse.jgit.errors.RevisionSyntaxException;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;
import org.eclipse.jgit.treewalk.TreeWalk;

/** Reads a project as it was in a git revision. */
public final class GitRevision {
    private GitRevision() {}

    /** It throws an {@link EditRefusedException} if there is no such revision, or the project was not in it. */
    public static SourceProject read(Path folder, String revision, List<FileFormat> kinds) {
        FileRepositoryBuilder finder =
                new FileRepositoryBuilder().findGitDir(folder.toAbsolutePath().toFile());
        if (finder.getGitDir() == null) {
            throw new EditRefusedException(say(
                    "{0} is not in a git repository.", folder.toAbsolutePath().normalize()));
        }
        try (Repository repository = finder.build()) {
            String inside =
                    ProjectFolder.pathIn(repository.getWorkTree().toPath().toRealPath(), folder.toRealPath());
            if (repository.resolve(revision + "^{commit}") == null) {
                throw new EditRefusedException(say("Git has no revision named `{0}`.", revision));
            }
            ObjectId top = repository.resolve(revision + ":" + inside);
            Map<String, ObjectId> blobs = top == null ? Map.of() : blobsIn(repository, top);
            if (!blobs.containsKey(FileFormat.SETTINGS.suffix())) {
                throw new EditRefusedException(say("The project was not in the revision `{0}`.", revision));
            }
            List<SourceFile> files = new ArrayList<>();
            for (Map.Entry<String, ObjectId> blob : blobs.entrySet()) {
                Optional<FileFormat> kind = FileFormat.find(blob.getKey(), kinds);
                if (kind.isPresent()) {
                    files.add(SourceFile.read(
                            blob.getKey(),
                            kind.get(),
                            repository.open(blob.getValue()).getBytes()));
                }
            }
            return SourceProject.of(files);
        } catch (RevisionSyntaxException malformed) {
            throw new EditRefusedException(say("Git has no revision named `{0}`.", revision));
        } catch (IOException unreadable) {
            throw new EditRefusedException(
                    say("The git repository cannot be read: {0}", AtomicFile.reason(unreadable)));
        }
    }

    /** As on disk, hidden files and the projects within the project are passed over. */
    private static Map<String, ObjectId> blobsIn(Repository repository, ObjectId tree) throws IOException {
        Map<String, ObjectId> blobs = new TreeMap<>();
        try (TreeWalk walk = new TreeWalk(repository)) {
            walk.addTree(tree);
            while (walk.next()) {
                if (walk.getNameString().startsWith(".")) {
                    continue;
                }
                if (!walk.isSubtree()) {
                    blobs.put(walk.getPathString(), walk.getObjectId(0));
                } else if (!isProject(repository, walk.getObjectId(0))) {
                    walk.enterSubtree();
                }
            }
        }
        return blobs;
    }

    private static boolean isProject(Repository repository, ObjectId tree) throws IOException {
        try (TreeWalk settings = TreeWalk.forPath(repository, FileFormat.SETTINGS.suffix(), tree)) {
            return settings != null;
        }
    }
}
