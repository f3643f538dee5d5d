package dev.rewound.settings;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.address.Address;
import dev.rewound.world.Skin;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SettingsTest {
    @TempDir
    Path home;

    private final List<String> problems = new ArrayList<>();

    @Test
    void opensTheFileOfTheFirstRelease() throws IOException {
        try (InputStream fixture = getClass().getResourceAsStream("settings-0.1.0.properties")) {
            Files.copy(fixture, file());
        }
        Settings settings = open();

        assertThat(settings.get(Setting.NAME)).isEqualTo("Zoë = 玩家 🦊");
        assertThat(settings.get(Setting.SKIN)).isEqualTo(Skin.FOX);
        assertThat(List.of(Setting.LIGHT_THEME, Setting.MUTED, Setting.CONTROLS_SEEN, Setting.WINDOW_MAXIMIZED))
                .allMatch(settings::get);
        assertThat(List.of(Setting.VOLUME_PERCENT, Setting.SENSITIVITY_PERCENT))
                .allMatch(percent -> settings.get(percent) == 100);
        assertThat(settings.get(Setting.WINDOW_WIDTH)).isEqualTo(1400);
        assertThat(settings.get(Setting.WINDOW_HEIGHT)).isEqualTo(900);
        assertThat(settings.get(Setting.RECORDINGS_KEPT_DAYS)).isEqualTo(30);
        assertThat(settings.get(Setting.PUBLIC_NAME)).isEqualTo("play.example.com");
        assertThat(settings.get(Setting.binding("jump", "SPACE"))).isEqualTo("J");
        assertThat(RecentServers.in(settings)).containsExactly(Address.of("localhost", 7777), Address.of("::1", 7000));
        assertThat(settings.installationKey()).isEqualTo("00000000-0000-4000-8000-000000000000");
        assertThat(problems).isEmpty();
    }

    @Test
    void aNameWithAnyCharactersIsThereAtTheNextLaunch() {
        String name = "#a=b:c\\ ?%玩家🦊";
        open().set(Setting.NAME, name);

        assertThat(open().get(Setting.NAME)).isEqualTo(name);
    }

    static Stream<byte[]> damage() {
        return Stream.of(new byte[] {'a', '=', (byte) 0xff, (byte) 0xfe}, "name=\\uZZ".getBytes(UTF_8));
    }

    @ParameterizedTest
    @MethodSource("damage")
    void aDamagedFileIsSetAsideWholeAndTheDefaultsAreUsed(byte[] damaged) throws IOException {
        Files.write(file(), damaged);
        Settings settings = open();
        settings.set(Setting.NAME, "Ada");

        assertThat(settings.get(Setting.SKIN)).isEqualTo(Skin.SCOUT);
        try (Stream<Path> files = Files.list(home)) {
            Path kept = files.filter(path -> !path.equals(file())).findAny().orElseThrow();
            assertThat(kept).hasBinaryContent(damaged);
            assertThat(problems).singleElement().asString().contains(kept.toString());
        }
    }

    @Test
    void aFileSavedByAWindowsEditorReadsTheSame() throws IOException {
        Files.writeString(file(), "\uFEFFname=Ada\r\nwindow.width = 1500 \r\n");

        assertThat(open().get(Setting.NAME)).isEqualTo("Ada");
        assertThat(open().get(Setting.WINDOW_WIDTH)).isEqualTo(1500);
    }

    @Test
    void aBadValueCostsOnlyItselfAndUnknownKeysSurvive() throws IOException {
        Files.writeString(file(), "window.width=wide\nname=Ada\nfrom.later=1\nservers.recent=a:b:c:x localhost:1\n");
        Settings settings = open();
        settings.set(Setting.MUTED, true);

        assertThat(settings.get(Setting.WINDOW_WIDTH)).isEqualTo(Setting.WINDOW_WIDTH.fallback());
        assertThat(RecentServers.in(settings)).containsExactly(Address.of("localhost", 1));
        assertThat(file()).content().contains("name=Ada", "from.later=1", "window.width=wide");
    }

    @Test
    void twoWindowsKeepEachOthersChanges() {
        Settings first = open();
        Settings second = open();
        first.set(Setting.NAME, "Ada");
        second.set(Setting.SKIN, Skin.ROBOT);

        assertThat(open().get(Setting.NAME)).isEqualTo("Ada");
        assertThat(open().get(Setting.SKIN)).isEqualTo(Skin.ROBOT);
    }

    @Test
    void aFolderThatCannotBeWrittenIsReportedOnceAndTheValuesHold() throws IOException {
        Settings settings = Settings.open(home.resolve("taken"), problems::add);
        Files.createFile(home.resolve("taken"));
        settings.set(Setting.NAME, "Ada");
        settings.set(Setting.MUTED, true);

        assertThat(settings.get(Setting.NAME)).isEqualTo("Ada");
        assertThat(problems).singleElement().asString().contains("cannot be saved");
    }

    @Test
    void recentServersAreNewestFirstAndHoldNoPassword() {
        Settings settings = open();
        for (int port = 1; port <= 9; port++) {
            RecentServers.remember(settings, Address.parse("localhost:" + port + "/BCDFGH?Password=secret"));
        }
        RecentServers.remember(settings, Address.parse("localhost:7"));

        assertThat(RecentServers.in(open())).extracting(Address::port).containsExactly(7, 9, 8, 6, 5, 4);
        assertThat(file()).content().doesNotContain("secret", "BCDFGH");
    }

    @Test
    void theInstallationKeyIsMadeOnce() {
        assertThat(open().installationKey()).isNotEmpty().isEqualTo(open().installationKey());
    }

    private Settings open() {
        return Settings.open(home, problems::add);
    }

    private Path file() {
        return home.resolve("settings.properties");
    }

    @Test
    void aFileFromPowerShellIsReadAndKeptWhenASettingChanges() throws IOException {
        Files.writeString(file(), "\ufeff" + Setting.NAME.key() + "=Zoë\r\n", UTF_16LE);
        open().set(Setting.MUTED, true);
        assertThat(open().get(Setting.NAME)).isEqualTo("Zoë");
        assertThat(problems).isEmpty();
    }
}
