package dev.deadwood.app.look;

import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.Vocabularies;
import java.util.Locale;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.concurrent.ConcurrentHashMap;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.IkonHandler;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;

/** The icon of each node type and kind of file. */
public final class Icons {
    private static final Map<String, Ikon> BY_NAME = new ConcurrentHashMap<>();

    private Icons() {}

    /** A game's node that hides a built-in one keeps that one's icon. */
    public static Ikon of(NodeType type) {
        String declared = Vocabularies.BUILT_IN
                .node(type.name())
                .orElse(type)
                .editorInfo()
                .icon();
        if (declared != null) {
            return BY_NAME.computeIfAbsent(declared, Icons::named);
        }
        return switch (type.kind()) {
            case CONDITION -> MaterialDesignH.HELP_RHOMBUS_OUTLINE;
            case ACTION -> MaterialDesignC.CHEVRON_RIGHT_BOX_OUTLINE;
            case TASK -> MaterialDesignP.PROGRESS_CLOCK;
            case DECORATOR -> MaterialDesignR.RHOMBUS_OUTLINE;
            case COMPOSITE -> MaterialDesignC.CALL_SPLIT;
            case SUBTREE -> MaterialDesignF.FILE_TREE;
        };
    }

    public static Ikon of(FileFormat kind) {
        return switch (kind.name()) {
            case "tree" -> MaterialDesignF.FILE_TREE;
            case "creature" -> MaterialDesignP.PAW;
            case "spawn" -> MaterialDesignE.EGG_OUTLINE;
            case "death" -> MaterialDesignS.SKULL_OUTLINE;
            case "loot" -> MaterialDesignT.TREASURE_CHEST;
            case "item" -> MaterialDesignS.SWORD;
            case "projectile" -> MaterialDesignB.BOW_ARROW;
            case "effect" -> MaterialDesignB.BOTTLE_TONIC_OUTLINE;
            case "scenario" -> MaterialDesignF.FLASK_OUTLINE;
            case "world" -> MaterialDesignM.MAP_OUTLINE;
            case "nodes" -> MaterialDesignP.PUZZLE_OUTLINE;
            default -> MaterialDesignC.COG_OUTLINE;
        };
    }

    /** A node type's icon in the colour of its kind. */
    public static FontIcon tinted(NodeType type) {
        return Controls.styled(new FontIcon(of(type)), "kind-" + type.kind());
    }

    /** The icon of a file that Deadwood does not edit. */
    public static Ikon ofOtherFile(String path) {
        return switch (path.substring(path.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)) {
            case "png" -> MaterialDesignI.IMAGE_OUTLINE;
            case "wav" -> MaterialDesignV.VOLUME_HIGH;
            default -> MaterialDesignF.FILE_OUTLINE;
        };
    }

    /** Ikonli splits the Material Design icons by their first letter. Its own resolver would also load fonts, which needs a window system. */
    private static Ikon named(String name) {
        String literal = "mdi2" + name.charAt(0) + "-" + name;
        for (IkonHandler handler : ServiceLoader.load(IkonHandler.class)) {
            if (handler.supports(literal)) {
                return handler.resolve(literal);
            }
        }
        throw new IllegalArgumentException("There is no icon named " + name);
    }
}
