package dev.deadwood.tools;

import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.tools.model.asset.AssetException;
import dev.deadwood.tools.model.asset.Picture;
import dev.deadwood.tools.model.asset.PngFile;
import dev.deadwood.tools.model.asset.ProjectAssets;
import dev.deadwood.tools.run.picture.PngPicture;
import dev.deadwood.world.sim.World;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntBinaryOperator;
import javax.imageio.ImageIO;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;

/** Makes and reads the pictures and sounds that tests need. */
public final class Pictures {
    private Pictures() {}

    /** The colour of a frame of {@link #sheet}. */
    public static int colourOf(int frame) {
        return 0xff0000c8 | ((frame * 12) << 16);
    }

    /** Writes a sheet of 16-pixel frames, each a square of its own colour with a transparent edge. */
    public static Path sheet(Path file, int columns, int rows) throws IOException {
        return write(
                file,
                16 * columns,
                16 * rows,
                (x, y) -> x % 16 < 2 || x % 16 > 13 || y % 16 < 2 || y % 16 > 13
                        ? 0
                        : colourOf(y / 16 * columns + x / 16));
    }

    public static Path write(Path file, int width, int height, IntBinaryOperator colour) throws IOException {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        for (int i = 0; i < width * height; i++) {
            image.setRGB(i % width, i / width, colour.applyAsInt(i % width, i / width));
        }
        Files.createDirectories(file.getParent());
        ImageIO.write(image, "png", file.toFile());
        return file;
    }

    /** Writes a tenth of a second of silence, in 24 bits. */
    public static Path wav(Path file) throws IOException {
        Files.createDirectories(file.getParent());
        AudioFormat format = new AudioFormat(8000, 24, 1, true, false);
        AudioSystem.write(
                new AudioInputStream(new ByteArrayInputStream(new byte[2400]), format, 800),
                AudioFileFormat.Type.WAVE,
                file.toFile());
        return file;
    }

    /** A world as {@code run --png} draws it. */
    public static Picture drawn(World world, SourceProject project, SourceFile file, Path folder)
            throws IOException, AssetException {
        ProjectAssets assets = ProjectAssets.load(project, folder);
        return PngFile.decode(PngPicture.of(world, assets, assets.sceneryOf(file)), "drawn");
    }
}
