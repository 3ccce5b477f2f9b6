package dev.deadwood.tools.model.asset;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.creatures.config.SpriteSchema;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Reads PNG files. Their size is checked before any pixel is decoded. */
public final class PngFile {
    /** The most pixels in one picture: 4096 by 4096, which take 64 MB. */
    static final int MAX_PIXELS = 1 << 24;

    private PngFile() {}

    /** {@code name} is what a problem calls the file. */
    public static Picture read(Path file, String name) throws AssetException {
        return decode(AssetFolder.bytesOf(file, name), name);
    }

    public static Picture decode(byte[] bytes, String name) throws AssetException {
        ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
            if (bytes.length < Long.BYTES || !reader.getOriginatingProvider().canDecodeInput(in)) {
                throw notOne(name);
            }
            reader.setInput(in, true, true);
            int width = reader.getWidth(0);
            int height = reader.getHeight(0);
            if (Math.max(width, height) > SpriteSchema.MAX_SIDE || (long) width * height > MAX_PIXELS) {
                throw new AssetException(
                        say("{0} is too large: {1} by {2} pixels.", name, width, height),
                        say(
                                "A picture may have {0} pixels a side, and as many in all as 4096 by 4096.",
                                SpriteSchema.MAX_SIDE));
            }
            return new Picture(width, height, pixelsOf(reader.read(0)));
        } catch (IOException | RuntimeException damaged) {
            // The decoder throws unchecked exceptions too, at some damaged files.
            throw new AssetException(say("{0} is damaged.", name), say("Export it again."));
        } finally {
            reader.dispose();
        }
    }

    /** Says that a file is of another kind. */
    public static AssetException notOne(String name) {
        return new AssetException(
                say("{0} is not a PNG file.", name), say("Export it as PNG. Renaming a file does not convert it."));
    }

    private static int[] pixelsOf(BufferedImage image) {
        int width = image.getWidth();
        ColorModel model = image.getColorModel();
        if (model.getColorSpace().getType() != ColorSpace.TYPE_GRAY) {
            return image.getRGB(0, 0, width, image.getHeight(), null, 0, width);
        }
        // getRGB takes grey for linear light, and so makes it much brighter than other programs show it.
        Raster raster = image.getRaster();
        int shift = model.getComponentSize(0) - Byte.SIZE;
        int[] pixels = new int[width * image.getHeight()];
        for (int i = 0; i < pixels.length; i++) {
            int grey = raster.getSample(i % width, i / width, 0) >> shift;
            int alpha = model.hasAlpha() ? raster.getSample(i % width, i / width, 1) >> shift : 0xff;
            pixels[i] = (alpha << 24) | (grey * 0x010101);
        }
        return pixels;
    }
}
