package dev.rewound.lobby;

import static dev.rewound.lobby.Client.command;
import static dev.rewound.lobby.Client.message;
import static dev.rewound.lobby.Server.settings;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.rewound.v1.LobbyState.Phase;
import dev.rewound.v1.Refusal.Reason;
import dev.rewound.v1.Seat;
import dev.rewound.v1.ServerMessage;
import dev.rewound.v1.ShotVerdict;
import dev.rewound.v1.TeamMove;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class TeamsTest extends OnServer {
    private final Client host = server.host(settings().setPlayersNeeded(16).setTeams(2));
    private final Client blue = server.join(host, "Blue");
    private final Client red = server.join(host, "Red");

    @Test
    void aNewPlayerJoinsTheSmallestTeamAndASpectatorNone() {
        server.join(host.loginFor("Watcher").setSpectate(true));
        server.join(host, "Fourth");
        assertThat(host.teams()).containsExactly(1, 2, 1, 0, 2);
    }

    @Test
    void aPlayerPicksAndTheHostMovesButOnlyToATeamThatExists() {
        red.ask(message().setTeam(2));
        host.order(command().setMove(TeamMove.newBuilder().setSeat(blue.id()).setTeam(1)));
        red.ask(message().setTeam(3));
        assertThat(host.teams()).containsExactly(1, 1, 2);
        assertThat(red.refusals()).containsExactly(Reason.BAD_REQUEST);
    }

    @Test
    void balancingMovesABotBeforeAPerson() {
        Client bot = server.join(host.loginFor("Bot").setBot(true));
        Client last = server.join(host, "Last");
        bot.ask(message().setTeam(1));
        assertThat(last.teams()).containsExactly(1, 2, 1, 1, 1);
        host.order(command().setBalance(true));
        assertThat(host.teams()).containsExactly(1, 2, 1, 2, 1);
    }

    @Test
    void shufflingGivesEvenTeamsAndInTimeEveryPairing() {
        server.join(host, "Fourth");
        Set<List<Integer>> deals = new HashSet<>();
        for (int i = 0; i < 60; i++) {
            host.order(command().setShuffle(true));
            deals.add(host.teams());
        }
        assertThat(deals).hasSize(6).allSatisfy(deal -> assertThat(deal).containsExactlyInAnyOrder(1, 1, 2, 2));
    }

    @Test
    void playersAreSpreadOverANewNumberOfTeams() {
        host.change(rules -> rules.setTeams(3));
        assertThat(host.teams()).containsExactly(1, 2, 3);
        host.change(rules -> rules.setTeams(0));
        assertThat(host.teams()).containsOnly(0);
        host.change(rules -> rules.setTeams(1));
        host.change(rules -> rules.setTeams(5));
        assertThat(host.refusals()).containsExactly(Reason.BAD_REQUEST, Reason.BAD_REQUEST);
    }

    @Test
    void playersWhoAreAllOnOneTeamAreSplitWhenTheMatchBegins() {
        blue.ask(message().setTeam(1));
        host.travel("Arena");
        assertThat(host.teams()).containsExactly(1, 1, 2);
    }

    @Test
    void aMatchKeepsItsTeamsUntilItIsOver() {
        host.travel("Arena");
        red.ask(message().setTeam(2));
        host.order(command().setShuffle(true));
        host.change(rules -> rules.setTeams(0));
        server.join(host, "Late");
        assertThat(red.refusals()).containsExactly(Reason.NOT_ALLOWED);
        assertThat(host.teams()).containsExactly(1, 2, 1, 2);
        host.travel("Lobby");
        assertThat(host.teams()).containsOnly(0);
    }

    @Test
    void teamChatReachesNobodyWhoWasNotOnThatTeamWhenItWasSaid() {
        Client watcher = server.join(host.loginFor("Watcher").setSpectate(true));
        red.drop();
        host.ask(message().setTeamChat("go left"));
        blue.ask(message().setTeam(1));
        List<Client> others = List.of(
                blue,
                watcher,
                server.join(blue.resuming()),
                server.join(host, "Newcomer"),
                server.join(host.loginFor("Late").setSpectate(true)));

        assertThat(others)
                .allSatisfy(other -> assertThat(other.received.toString()).doesNotContain("go left"));
        assertThat(host.chat()).contains("go left");
        assertThat(server.join(red.resuming()).chat()).contains("go left");
    }

    @Test
    void teamChatWithoutATeamGoesToNobody() {
        host.change(rules -> rules.setTeams(0));
        red.ask(message().setTeamChat("go left"));
        assertThat(red.refusals()).containsExactly(Reason.BAD_REQUEST);
        assertThat(blue.chat()).doesNotContain("go left");
    }

    @Test
    void withoutFriendlyFireATeammateStopsTheShotUnhurt() {
        play();
        host.kill(red);
        assertThat(host.all(ServerMessage::hasVerdict, ServerMessage::getVerdict))
                .extracting(ShotVerdict::getSeat, ShotVerdict::getDamage)
                .containsExactly(tuple(red.id(), 0), tuple(red.id(), 0));
        assertThat(red.seat().getDeaths()).isZero();
    }

    @Test
    void killingATeammateCostsADeathAndScoresNothing() {
        host.change(rules -> rules.setFriendlyFire(true).setKillLimit(1));
        play();
        host.kill(red);
        assertThat(host.lobby.getSeatsList())
                .extracting(Seat::getKills, Seat::getDeaths)
                .containsExactly(tuple(0, 0), tuple(0, 0), tuple(0, 1));
        assertThat(host.lobby.getTeamKillsList()).containsExactly(0, 0);
        assertThat(host.lobby.getPhase()).isEqualTo(Phase.PLAYING);
    }

    @Test
    void theKillsOfAPlayerWhoLeftStillCountTowardsTheTeamsLimit() {
        host.change(rules -> rules.setKillLimit(2));
        play();
        blue.kill(red);
        blue.leave();
        Client substitute = server.join(host, "Substitute");
        server.pass(3);
        substitute.kill(host);

        assertThat(host.lobby.getPhase()).isEqualTo(Phase.RESULTS);
        assertThat(host.lobby.getResult().getTeamKillsList()).containsExactly(0, 2);
        assertThat(host.lobby.getResult().getWinningTeam()).isEqualTo(2);
        assertThat(host.lobby.getTally().getTeamWinsList()).containsExactly(0, 1);
    }

    private void play() {
        host.travel("ClockLab");
        server.pass(4);
    }
}
