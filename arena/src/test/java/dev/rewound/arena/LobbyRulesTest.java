package dev.rewound.arena;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.protobuf.UnknownFieldSet;
import dev.rewound.protocol.Limits;
import dev.rewound.protocol.Refusals;
import dev.rewound.protocol.RefusedException;
import dev.rewound.protocol.TravelUrl;
import dev.rewound.v1.LobbySettings;
import dev.rewound.v1.Refusal.Reason;
import java.util.EnumSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LobbyRulesTest {
    private static LobbySettings.Builder settings() {
        return LobbySettings.newBuilder();
    }

    static Stream<LobbySettings.Builder> aSettingOutOfRangeIsRefusedInASentence() {
        return Stream.of(
                settings().setSize(1),
                settings().setSize(-1),
                settings().setSize(4).setPlayersNeeded(5),
                settings().setMatchSeconds(Limits.MAX_MATCH_SECONDS + 1),
                settings().setCountdownSeconds(Limits.MAX_COUNTDOWN_SECONDS + 1),
                settings().setRewindWindowMs(Limits.MAX_REWIND_WINDOW_MS + 1),
                settings().setSpectatorDelaySeconds(Limits.MAX_SPECTATOR_DELAY_SECONDS + 1),
                settings().setRule("best"),
                settings().setMap("Lobby"),
                settings().setMap("Arena?Rule=best"),
                settings().setMap("ClockLab?Duration=0"));
    }

    @ParameterizedTest
    @MethodSource
    void aSettingOutOfRangeIsRefusedInASentence(LobbySettings.Builder wanted) {
        assertThatThrownBy(() -> ArenaGame.RULES.accepted(wanted.build()))
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining(" must ");
    }

    @Test
    void anUnknownMapIsRefusedWithTheKnownOnes() {
        assertThatThrownBy(() -> ArenaGame.RULES.known(TravelUrl.parse("Moon")))
                .hasMessageContaining("\"Moon\"")
                .hasMessageContaining("Arena");
    }

    @Test
    void aMapIsSpeltAsItsGameSpellsIt() {
        assertThat(ArenaGame.RULES
                        .accepted(settings().setMap(" yard ?A=1").build())
                        .getMap())
                .isEqualTo("Yard?A=1");
    }

    @Test
    void unknownFieldsAreNotPassedOn() {
        UnknownFieldSet ballast =
                UnknownFieldSet.newBuilder().mergeVarintField(99, 1).build();
        assertThat(ArenaGame.RULES.accepted(settings().setUnknownFields(ballast).build()))
                .isEqualTo(ArenaGame.DEFAULTS);
    }

    @Test
    void eachRefusalHasItsOwnSentence() {
        assertThat(EnumSet.complementOf(EnumSet.of(Reason.UNRECOGNIZED)).stream()
                        .map(reason -> Refusals.of(reason).getText()))
                .doesNotHaveDuplicates();
    }
}
