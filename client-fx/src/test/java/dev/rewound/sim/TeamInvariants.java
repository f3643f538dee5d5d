package dev.rewound.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.arena.client.ArenaListener;
import dev.rewound.protocol.TravelUrl;
import dev.rewound.session.Session;
import dev.rewound.session.SessionListener;
import dev.rewound.snapshot.Frame;
import dev.rewound.v1.ChatLine;
import dev.rewound.v1.JudgedShot;
import dev.rewound.v1.LobbyEvent;
import dev.rewound.v1.LobbyState;
import dev.rewound.v1.MatchResult;
import dev.rewound.v1.Seat;
import dev.rewound.v1.ShotVerdict;
import dev.rewound.v1.World;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** What must hold of teams, and of playing and watching. The witness is a spectator on a perfect link. */
final class TeamInvariants implements SessionListener {
    private final Session witness;

    /** The team of everyone who has played in the witness's current match. */
    private final Map<Integer, Integer> teamsPlayedFor = new HashMap<>();

    /** By the text of each team line, which is unique: its first reader's view of who was on that team. */
    private final Map<String, Set<Integer>> audiences = new HashMap<>();

    private long generation;

    int teamLines;
    int switches;
    int sparedTeammates;

    TeamInvariants(Rig rig, Session witness) {
        this.witness = witness;
        witness.addListener(this);
        rig.onJudged(this::teammatesAreHurtOnlyUnderFriendlyFire);
    }

    void watch(Session member) {
        member.addListener(new ArenaListener() {
            @Override
            public void lobbyEvent(LobbyEvent event) {
                ChatLine line = event.getChat();
                if (line.getText().startsWith("team ")) {
                    assertThat(member.seat().getTeam())
                            .as("the team of a reader of %s", line)
                            .isNotZero()
                            .isEqualTo(line.getTeam());
                    audiences.putIfAbsent(
                            line.getText(),
                            member.lobby().getSeatsList().stream()
                                    .filter(seat -> seat.getTeam() == line.getTeam())
                                    .map(Seat::getId)
                                    .collect(Collectors.toSet()));
                    teamLines++;
                }
            }

            /** This hears the lines of a Welcome too. */
            @Override
            public void chat(ChatLine line) {
                if (audiences.containsKey(line.getText())) {
                    assertThat(audiences.get(line.getText()))
                            .contains(member.seat().getId());
                }
                assertThat(member.chatLines()).containsOnlyOnce(line);
            }

            @Override
            public void frame(Frame frame) {
                assertThat(member.seat().getSpectator())
                        .as("a spectator gets snapshots")
                        .isFalse();
            }
        });
    }

    @Override
    public void chat(ChatLine line) {
        assertThat(line.getText()).as("what a spectator reads").doesNotStartWith("team ");
    }

    @Override
    public void lobbyEvent(LobbyEvent event) {
        switches += event.hasRole() ? 1 : 0;
        if (event.hasMatchEnd()) {
            MatchResult result = event.getMatchEnd().getResult();
            assertThat(result.getTeamKillsList()).isEqualTo(witness.lobby().getTeamKillsList());
            assertThat(result.getPlayersList())
                    .allSatisfy(player -> assertThat(player.getSeat().getKills())
                            .isBetween(Math.max(player.getBestStreak(), player.getHeadshots()), player.getHits()));
        }
    }

    @Override
    public void changed() {
        LobbyState lobby = witness.lobby();
        World world = lobby.getWorld();
        assertThat(lobby.getSeatsList()).filteredOn(Seat::getSpectator).allMatch(seat -> seat.getTeam() == 0);
        if (world.getGeneration() != generation) {
            generation = world.getGeneration();
            teamsPlayedFor.clear();
        }
        if (TravelUrl.isLobby(world) || lobby.getPhase() != LobbyState.Phase.PLAYING) {
            return;
        }
        for (Seat seat : lobby.getSeatsList()) {
            if (!seat.getSpectator()) {
                teamsPlayedFor.putIfAbsent(seat.getId(), seat.getTeam());
            }
        }
    }

    private void teammatesAreHurtOnlyUnderFriendlyFire(JudgedShot shot) {
        ShotVerdict verdict = shot.getVerdict();
        LobbyState lobby = witness.lobby();
        if (verdict.getOutcome() != ShotVerdict.Outcome.HIT || witness.status() != Session.Status.JOINED) {
            return;
        }
        World world = lobby.getWorld();
        for (Seat seat : lobby.getSeatsList()) {
            if (!seat.getSpectator()) {
                assertThat(seat.getTeam())
                        .as("the team of %s", seat.getName())
                        .isBetween(Math.min(1, world.getTeams()), world.getTeams())
                        .isEqualTo(teamsPlayedFor.get(seat.getId()));
            }
        }
        if (world.getKillLimit() > 0) {
            assertThat(lobby.getTeamKillsList()).allMatch(kills -> kills <= world.getKillLimit());
        }
        if (world.getTeams() > 0
                && !world.getFriendlyFire()
                && teamsPlayedFor.get(shot.getShooter()).equals(teamsPlayedFor.get(verdict.getSeat()))) {
            assertThat(verdict.getDamage()).as("damage to a teammate").isZero();
            sparedTeammates++;
        }
    }
}
