package dev.deadwood.world.game;

import dev.deadwood.world.plugin.PreviewPlugin;
import java.net.URL;
import java.net.URLClassLoader;

/** Loads a plugin's jar. The jar sees Java and Deadwood's core, but none of the editor's libraries, so it may bring its own versions. */
final class PluginClassLoader extends URLClassLoader {
    /** By this name, the plugin's frames are found in a stack trace. */
    static final String NAME = "plugin";

    PluginClassLoader(URL jar) {
        super(NAME, new URL[] {jar}, ClassLoader.getPlatformClassLoader());
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        // A jar that has a copy of core in it must still implement this program's interfaces.
        if (name.startsWith("dev.deadwood.core.") || name.equals(PreviewPlugin.class.getName())) {
            return PreviewPlugin.class.getClassLoader().loadClass(name);
        }
        return super.findClass(name);
    }
}
