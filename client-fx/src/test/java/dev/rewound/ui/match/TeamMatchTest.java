package dev.rewound.ui.match;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.link.Link;
import dev.rewound.protocol.Team;
import dev.rewound.settings.Setting;
import dev.rewound.sim.Rig;
import dev.rewound.ui.stage.Screen;
import dev.rewound.ui.stage.scene.Prop;
import dev.rewound.v1.ChatLine;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TeamMatchTest extends MatchFixture {
    private Rig.Client mate;

    @BeforeEach
    void play() {
        settings.set(Setting.CURSOR_AIM, true);
        settings.set(Setting.DEATH_REPLAY, false);
        rules.setTeams(2).setKillLimit(5);
        enter("ClockLab", Link.NONE);
        mate = Screen.read(() -> rig.joinLobbyOf(me, Link.NONE));
        play(0.3);
    }

    @Test
    void playersWearTheirTeamsColourAndTheScoreCountsTowardsTheLimit() {
        assertThat(props(Prop.Actor.class)).extracting(Prop.Actor::team).containsExactly(Team.RED, Team.BLUE, Team.RED);
        assertThat(props(Prop.NameTag.class)).extracting(Prop.NameTag::team).containsExactly(Team.BLUE, Team.RED);
        shootMe();
        shootMe();
        assertThat(texts()).contains("Red (you)  0", "Blue  1", "First to 5");
    }

    @Test
    void aTeammateIsNoTargetAndAHitOnOneIsNotRewarded() {
        Point2D chest = stage.projection()
                .project(figure(mate).hitboxes().get(1).shape().center())
                .orElseThrow();
        Screen.run(() -> {
            Screen.mouse(stage, MouseEvent.MOUSE_PRESSED, chest);
            Screen.mouse(stage, MouseEvent.MOUSE_RELEASED, chest);
        });
        play(0.1);
        assertThat(props(Prop.Label.class)).extracting(Prop.Label::text).contains("teammate");
        assertThat(props(Prop.Marker.class))
                .extracting(Prop.Marker::symbol)
                .doesNotContain(Prop.Symbol.DIAMOND, Prop.Symbol.CROSS);
    }

    @Test
    void theTeamChatKeyReachesTheTeamAloneAndTheChatKeyEveryone() {
        type(KeyCode.T);
        assertThat(texts()).contains("To your team");
        enterText("#match-chat", "left");
        type(KeyCode.ENTER);
        enterText("#match-chat", "gg");
        play(0.2);

        assertThat(mate.session().chatLines()).extracting(ChatLine::getText).contains("left", "gg");
        assertThat(other.session().chatLines())
                .extracting(ChatLine::getText)
                .contains("gg")
                .doesNotContain("left");
        assertThat(texts()).contains("Team · Player 1: left", "Player 1: gg");
    }
}
