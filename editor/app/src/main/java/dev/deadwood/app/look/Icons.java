package dev.deadwood.app.look;

import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.project.FileFormat;
import java.util.Locale;
import java.util.Map;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;
import org.kordamp.ikonli.materialdesign2.MaterialDesignU;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;

/** The icon of each node type and kind of file. */
public final class Icons {
    private static final Map<String, Ikon> BY_TYPE = Map.ofEntries(
            Map.entry("sequence", MaterialDesignF.FORMAT_LIST_NUMBERED),
            Map.entry("selector", MaterialDesignS.SOURCE_BRANCH),
            Map.entry("reactiveSequence", MaterialDesignP.PLAYLIST_CHECK),
            Map.entry("reactiveSelector", MaterialDesignF.FLASH),
            Map.entry("parallel", MaterialDesignF.FORMAT_COLUMNS),
            Map.entry("every", MaterialDesignU.UPDATE),
            Map.entry("random", MaterialDesignD.DICE_5_OUTLINE),
            Map.entry("chance", MaterialDesignD.DICE_3_OUTLINE),
            Map.entry("stateMachine", MaterialDesignS.STATE_MACHINE),
            Map.entry("state", MaterialDesignR.RECORD_CIRCLE_OUTLINE),
            Map.entry("goals", MaterialDesignB.BULLSEYE_ARROW),
            Map.entry("goal", MaterialDesignF.FLAG_OUTLINE),
            Map.entry("repeat", MaterialDesignR.REPEAT),
            Map.entry("retry", MaterialDesignR.REPLAY),
            Map.entry("timeout", MaterialDesignT.TIMER_OUTLINE),
            Map.entry("cooldown", MaterialDesignS.SNOWFLAKE),
            Map.entry("wait", MaterialDesignT.TIMER_SAND),
            Map.entry("idle", MaterialDesignS.SLEEP),
            Map.entry("set", MaterialDesignP.PENCIL_OUTLINE),
            Map.entry("findNearest", MaterialDesignM.MAGNIFY),
            Map.entry("pickPoint", MaterialDesignM.MAP_MARKER_OUTLINE),
            Map.entry("moveTo", MaterialDesignW.WALK),
            Map.entry("lookAt", MaterialDesignE.EYE_OUTLINE),
            Map.entry("attack", MaterialDesignS.SWORD),
            Map.entry("damage", MaterialDesignH.HEART_BROKEN_OUTLINE),
            Map.entry("ignite", MaterialDesignF.FIRE),
            Map.entry("suicide", MaterialDesignS.SKULL_OUTLINE),
            Map.entry("spawn", MaterialDesignE.EGG_OUTLINE),
            Map.entry("convert", MaterialDesignS.SWAP_HORIZONTAL),
            Map.entry("setOn", MaterialDesignP.PENCIL_OUTLINE),
            Map.entry("addModifier", MaterialDesignT.TUNE),
            Map.entry("mount", MaterialDesignH.HORSE_VARIANT),
            Map.entry("equip", MaterialDesignS.SHIELD_OUTLINE),
            Map.entry("playSound", MaterialDesignV.VOLUME_HIGH),
            Map.entry("showEffect", MaterialDesignC.CREATION),
            Map.entry("breakDoor", MaterialDesignD.DOOR),
            Map.entry("findPlace", MaterialDesignH.HOME_SEARCH_OUTLINE),
            Map.entry("heal", MaterialDesignH.HEART_OUTLINE));

    private Icons() {}

    public static Ikon of(NodeType type) {
        return BY_TYPE.getOrDefault(
                type.name(),
                switch (type.kind()) {
                    case CONDITION -> MaterialDesignH.HELP_RHOMBUS_OUTLINE;
                    case ACTION -> MaterialDesignC.CHEVRON_RIGHT_BOX_OUTLINE;
                    case TASK -> MaterialDesignP.PROGRESS_CLOCK;
                    case DECORATOR -> MaterialDesignR.RHOMBUS_OUTLINE;
                    case COMPOSITE -> MaterialDesignC.CALL_SPLIT;
                    case SUBTREE -> MaterialDesignF.FILE_TREE;
                });
    }

    public static Ikon of(FileFormat kind) {
        return switch (kind.name()) {
            case "tree" -> MaterialDesignF.FILE_TREE;
            case "creature" -> MaterialDesignP.PAW;
            case "spawn" -> MaterialDesignE.EGG_OUTLINE;
            case "death" -> MaterialDesignS.SKULL_OUTLINE;
            case "loot" -> MaterialDesignT.TREASURE_CHEST;
            case "item" -> MaterialDesignS.SWORD;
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
}
