package dev.deadwood.tools.exchange.tiled;

import dev.deadwood.core.problem.Place;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A picture that a tileset, a tile or an image layer names.
 *
 * @param file null if the picture is embedded in the Tiled file
 * @param width what the Tiled file says, or 0, as is the height
 * @param transparent a colour that is not drawn, as {@code #rrggbb}; empty for none
 */
record TiledImage(Place place, @Nullable Path file, int width, int height, String transparent) {
    static Optional<TiledImage> of(Element owner) {
        Optional<Element> xml = owner.child("image");
        if (xml.isPresent()) {
            boolean isEmbedded = xml.get().child("data").isPresent();
            return isEmbedded || !xml.get().get("source").isEmpty()
                    ? Optional.of(read(xml.get(), "source", "width", "height", "trans"))
                    : Optional.empty();
        }
        return owner.get("image").isEmpty()
                ? Optional.empty()
                : Optional.of(read(owner, "image", "imagewidth", "imageheight", "transparentcolor"));
    }

    /** The last six digits of one of Tiled's colours, which may start with # and an opacity; empty if it is no colour. */
    static String colour(String tiled) {
        String digits = tiled.strip().toLowerCase(Locale.ROOT);
        return digits.matches("#?(\\p{XDigit}{2})?\\p{XDigit}{6}") ? "#" + digits.substring(digits.length() - 6) : "";
    }

    private static TiledImage read(Element at, String source, String width, String height, String transparent) {
        return new TiledImage(
                at.place,
                at.get(source).isEmpty() ? null : LinkedFiles.resolve(at, at.get(source)),
                (int) at.number(width, 0),
                (int) at.number(height, 0),
                colour(at.get(transparent)));
    }
}
