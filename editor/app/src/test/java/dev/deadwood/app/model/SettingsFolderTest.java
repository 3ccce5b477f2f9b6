package dev.deadwood.app.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "Its paths are not absolute there")
class SettingsFolderTest {
    @ParameterizedTest
    @CsvSource({
        "Linux,      XDG_CONFIG_HOME, /etc/me,  /etc/me/deadwood",
        "Linux,      XDG_CONFIG_HOME, relative, /me/.config/deadwood",
        "Windows 11, APPDATA,         /roaming, /roaming/Deadwood/Deadwood/config",
        "Windows 11, APPDATA,         '',       /me/AppData/Roaming/Deadwood/Deadwood/config",
        "Mac OS X,   APPDATA,         /roaming, /me/Library/Application Support/dev.Deadwood.Deadwood"
    })
    void itIsAlwaysAbsolute(String system, String variable, String value, String expected) {
        assertThat(SettingsFolder.of(system, Path.of("/me"), Map.of(variable, value)))
                .isEqualTo(Path.of(expected));
    }
}
