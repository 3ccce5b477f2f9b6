package dev.deadwood.tools.run.picture;

import dev.deadwood.core.spawn.Area;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.model.asset.Picture;
import dev.deadwood.tools.model.asset.ProjectAssets;
import dev.deadwood.tools.model.asset.Scenery;
import dev.deadwood.world.sim.Body;
import dev.deadwood.world.sim.World;
import dev.deadwood.world.sim.WorldFrame;
import dev.deadwood.world.terrain.TileMap;
import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Composite;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import javax.imageio.ImageIO;

/** Draws a whole world as a PNG, with no display. */
public final class PngPicture implements Brush {
    private static final double MOST_PIXELS_A_METRE = 32;
    private static final double LONGEST_SIDE = 2048;

    private final Graphics2D graphics;

    private PngPicture(Graphics2D graphics) {
        this.graphics = graphics;
    }

    public static byte[] of(World world, ProjectAssets assets, Optional<Scenery> scenery) throws IOException {
        TileMap map = world.map();
        double scale = Math.min(
                scenery.map(PngPicture::wholePixels).orElse(MOST_PIXELS_A_METRE),
                LONGEST_SIDE / Math.max(map.width(), map.height()));
        BufferedImage image = new BufferedImage(
                (int) Math.ceil(map.width() * scale),
                (int) Math.ceil(map.height() * scale),
                BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        graphics.scale(scale, scale);
        Brush brush = new PngPicture(graphics);
        new TerrainArt(brush, map, scale, scenery).draw(0, 0, map.width(), map.height());
        WorldFrame scene = WorldFrame.of(world);
        SceneArt.draw(
                brush,
                scene.bodies(),
                scene.props(),
                scene.items(),
                DrawnTime.of(scene),
                body -> new Point(body.x(), body.y()),
                assets);
        LightArt.draw(brush, map, scene.daylight(), 0, 0, map.width(), map.height());
        SceneView view = new SceneView(
                scene,
                DrawnTime.of(scene),
                body -> new Point(body.x(), body.y()),
                new Area(0, 0, map.width(), map.height()),
                scale);
        SenseArt senses = new SenseArt(brush, view);
        List<Body> viewers = SenseArt.fewViewers(view);
        viewers.forEach(senses::cone);
        senses.noises();
        viewers.forEach(senses::lastKnownPlaces);
        new SquadArt(brush, view).claimedPlaces();
        new StrikeArt(brush, view).draw();
        new ProjectileArt(brush, view).draw();
        new StatusArt(brush, view).draw(Entity.NONE_ID);
        graphics.dispose();
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(image, "png", png);
        return png.toByteArray();
    }

    @Override
    public void rectangle(double x, double y, double width, double height, int colour) {
        fill(new Rectangle2D.Double(x, y, width, height), colour);
    }

    @Override
    public void rounded(double x, double y, double width, double height, double radius, int colour) {
        fill(new RoundRectangle2D.Double(x, y, width, height, radius * 2, radius * 2), colour);
    }

    @Override
    public void oval(double x, double y, double radiusX, double radiusY, int colour) {
        fill(new Ellipse2D.Double(x - radiusX, y - radiusY, radiusX * 2, radiusY * 2), colour);
    }

    @Override
    public void line(double x, double y, double toX, double toY, double thickness, int colour) {
        stroke(new Line2D.Double(x, y, toX, toY), thickness, colour);
    }

    @Override
    public void at(double x, double y, double scaleX, double scaleY, Runnable drawing) {
        AffineTransform before = graphics.getTransform();
        graphics.translate(x, y);
        graphics.scale(scaleX, scaleY);
        drawing.run();
        graphics.setTransform(before);
    }

    @Override
    public void polygon(int colour, double... corners) {
        fill(pathThrough(corners), colour);
    }

    @Override
    public void polyline(double thickness, int colour, double... corners) {
        stroke(pathThrough(corners), thickness, colour);
    }

    @Override
    public void ring(double x, double y, double radiusX, double radiusY, double thickness, int colour) {
        stroke(new Ellipse2D.Double(x - radiusX, y - radiusY, radiusX * 2, radiusY * 2), thickness, colour);
    }

    @Override
    public void wash(double x, double y, int columns, int[] colours) {
        BufferedImage image = new BufferedImage(columns, colours.length / columns, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, columns, image.getHeight(), colours, 0, columns);
        graphics.drawImage(image, AffineTransform.getTranslateInstance(x, y), null);
    }

    @Override
    public void turned(double radians, double opacity, Runnable drawing) {
        AffineTransform before = graphics.getTransform();
        Composite solid = graphics.getComposite();
        graphics.rotate(radians);
        graphics.setComposite(AlphaComposite.SrcOver.derive((float) opacity));
        drawing.run();
        graphics.setComposite(solid);
        graphics.setTransform(before);
    }

    @Override
    public void picture(Picture picture, double x, double y, double width, double height) {
        AffineTransform transform = graphics.getTransform();
        double drawnWidth = width * Point.length(transform.getScaleX(), transform.getShearY());
        Picture shown = picture.reducedFor(drawnWidth);
        BufferedImage image = new BufferedImage(shown.width(), shown.height(), BufferedImage.TYPE_INT_ARGB);
        image.getRaster().setDataElements(0, 0, shown.width(), shown.height(), shown.pixels());
        Graphics2D own = (Graphics2D) graphics.create();
        if (picture.isEnlargedAt(drawnWidth)) {
            own.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_NEAREST_NEIGHBOR);
        }
        own.drawImage(image, new AffineTransform(width / shown.width(), 0, 0, height / shown.height(), x, y), null);
        own.dispose();
    }

    /** Pixels a metre at which each pixel of a tile becomes a whole number of pixels. */
    private static double wholePixels(Scenery scenery) {
        return scenery.tileWidth() * Math.ceil(MOST_PIXELS_A_METRE / scenery.tileWidth());
    }

    private static Path2D pathThrough(double[] corners) {
        Path2D path = new Path2D.Double();
        path.moveTo(corners[0], corners[1]);
        for (int i = 2; i < corners.length; i += 2) {
            path.lineTo(corners[i], corners[i + 1]);
        }
        return path;
    }

    private void stroke(java.awt.Shape shape, double thickness, int colour) {
        graphics.setColor(new Color(colour, true));
        graphics.setStroke(new BasicStroke((float) thickness, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        graphics.draw(shape);
    }

    private void fill(java.awt.Shape shape, int colour) {
        graphics.setColor(new Color(colour, true));
        graphics.fill(shape);
    }
}
