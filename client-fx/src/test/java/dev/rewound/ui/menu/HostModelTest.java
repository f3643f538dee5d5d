package dev.rewound.ui.menu;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Resources;
import dev.rewound.arena.ArenaGame;
import dev.rewound.protocol.Limits;
import dev.rewound.protocol.LobbyCodes;
import dev.rewound.settings.LastHosting;
import dev.rewound.settings.Setting;
import dev.rewound.settings.Settings;
import dev.rewound.v1.LobbySettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HostModelTest {
    @TempDir
    Path home;

    @Test
    void theDefaultsHostTwoPlayersOnTheUsualPortUnderEvenTheLongestName() {
        String name = "🦊".repeat(Limits.NAME_LENGTH);
        HostPlan plan = model(name).accept().orElseThrow();

        assertThat(plan.port()).isEqualTo(7777);
        assertThat(plan.settings().getPlayersNeeded()).isEqualTo(2);
        assertThat(plan.settings().getTitle()).isEqualTo(name + "'s lobby");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "-1", "65536", "http"})
    void aBadPortIsRefusedWithTheRange(String typed) {
        HostModel model = model("Ada");
        model.port.set(typed);

        assertThat(model.accept()).isEmpty();
        assertThat(model.form.problem().get()).contains("65535");
    }

    @Test
    void everyRuleButTheLockIsRememberedWithThePortAndTheCode() {
        LobbySettings rules = ArenaGame.DEFAULTS.toBuilder()
                .setTitle("Zoë's \"night\" \\ 🦊")
                .setUnlisted(true)
                .setMap("Yard?Rule=none")
                .setMatchSeconds(90)
                .build();
        new LastHosting(rules.toBuilder().setLocked(true).build(), "BCDFGH", 7001, true).saveIn(settings());

        assertThat(model("Ada").accept()).contains(new HostPlan(rules, "", "BCDFGH", 7001, true));
    }

    @Test
    void aPrivateLobbyNeverStartsWithACodeThatWasListed() {
        LobbySettings hidden = ArenaGame.DEFAULTS.toBuilder().setUnlisted(true).build();
        new LastHosting(ArenaGame.DEFAULTS, "BCDFGH", 7777, false).saveIn(settings());
        new LastHosting(hidden, "BCDFGH", 7777, false).saveIn(settings());

        HostModel model = model("Ada");
        String fresh = model.accept().orElseThrow().code();
        assertThat(fresh).isNotEqualTo("BCDFGH");
        model.form.unlisted().set(false);
        assertThat(model.code.get()).isEqualTo("BCDFGH");

        new LastHosting(hidden, fresh, 7777, false).saveIn(settings());
        assertThat(model("Ada").code.get()).isEqualTo(fresh);
    }

    @Test
    void theUsualTitleFollowsANewName() {
        new LastHosting(model("Ada").accept().orElseThrow().settings(), "BCDFGH", 7777, false).saveIn(settings());

        assertThat(model("Bo").accept().orElseThrow().settings().getTitle()).isEqualTo("Bo's lobby");
    }

    @Test
    void aLobbyDoesNotLoseItsPasswordUnnoticed() {
        new LastHosting(ArenaGame.DEFAULTS.toBuilder().setHasPassword(true).build(), "BCDFGH", 7777, false)
                .saveIn(settings());
        HostModel model = model("Ada");

        assertThat(model.accept()).isEmpty();
        assertThat(model.form.problem().get()).contains("had a password");
        assertThat(model.accept()).isPresent();
    }

    @Test
    void whatWasSpoiltByHandGivesTheDefaultsAndAPrivateLobby() throws IOException {
        Files.writeString(home.resolve("settings.properties"), "host.rules=size: many\nhost.code=?\nhost.port=x");
        HostPlan plan = model("Ada").accept().orElseThrow();

        assertThat(plan.settings().getUnlisted()).isTrue();
        assertThat(plan.code()).matches(LobbyCodes::wellFormed);
        assertThat(plan.port()).isEqualTo(7777);
    }

    @Test
    void theReleasedVersionsSettingsHostWithTheDefaultsAndLoseNothing() throws IOException {
        Path file = home.resolve("settings.properties");
        Files.write(file, Resources.toByteArray(Settings.class.getResource("settings-0.1.0.properties")));
        var released = Files.readAllLines(file).stream()
                .filter(line -> !line.startsWith("#"))
                .toList();

        HostPlan plan = new HostModel(settings()).accept().orElseThrow();
        new LastHosting(plan.settings(), plan.code(), plan.port(), plan.thisMachineOnly()).saveIn(settings());

        assertThat(plan.port()).isEqualTo(7777);
        assertThat(plan.settings().toBuilder()
                        .setTitle(ArenaGame.DEFAULTS.getTitle())
                        .build())
                .isEqualTo(ArenaGame.DEFAULTS);
        assertThat(Files.readAllLines(file)).containsAll(released);
    }

    private HostModel model(String name) {
        Settings settings = settings();
        settings.set(Setting.NAME, name);
        return new HostModel(settings);
    }

    private Settings settings() {
        return Settings.open(home, problem -> {});
    }
}
