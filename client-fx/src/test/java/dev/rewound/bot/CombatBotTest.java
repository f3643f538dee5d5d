package dev.rewound.bot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.arena.client.ArenaListener;
import dev.rewound.geometry.Vec3;
import dev.rewound.link.Link;
import dev.rewound.protocol.LobbyEvents;
import dev.rewound.protocol.Team;
import dev.rewound.protocol.TimerNames;
import dev.rewound.sim.Rig;
import dev.rewound.snapshot.Frame;
import dev.rewound.snapshot.PlayerState;
import dev.rewound.snapshot.ShotWire;
import dev.rewound.v1.JudgedShot;
import dev.rewound.v1.LobbySettings;
import dev.rewound.v1.LobbyState;
import dev.rewound.world.GameMap;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CombatBotTest {
    private final Rig rig = new Rig(5);
    private final Terrain terrain = new Terrain(GameMap.ARENA);
    private final NavigableMap<Long, Frame> frames = new TreeMap<>();
    private final List<JudgedShot> shots = new ArrayList<>();
    private final Rig.Client host = rig.host(LobbySettings.newBuilder().setCountdownSeconds(2), Link.NONE);

    CombatBotTest() {
        rig.onJudged(shots::add);
        host.session().addListener(new ArenaListener() {
            @Override
            public void frame(Frame frame) {
                frames.put(frame.number(), frame);
            }
        });
    }

    @ParameterizedTest
    @EnumSource(BotLevel.class)
    void itFiresOnlyAtSomeoneWhoHasBeenInSightForItsReactionTimeAndThenHides(BotLevel level) {
        int bot = addBot(level).session().seat().getId();
        rig.run(50);

        assertThat(shots).hasSizeGreaterThan(8).allSatisfy(shot -> {
            long reaction = level.reactionMicros * 30 / 1_000_000 - 3;
            assertThat(frames.subMap(shot.getViewFrom() - reaction + 3, shot.getViewFrom() + 1)
                            .values())
                    .allMatch(frame -> frame.player(1).alive())
                    .filteredOn(frame -> !sees(frame.player(bot), frame.player(1)))
                    // A bot sees from its predicted place, which snapshots trail by a step or two.
                    .hasSizeLessThan(4);
            assertThat(shot.getVerdict().getSpawnProtected()).isFalse();
            assertThat(ShotWire.ray(shot)
                            .direction()
                            .dot(frames.get(shot.getViewFrom())
                                    .player(1)
                                    .muzzle()
                                    .minus(ShotWire.muzzle(shot))
                                    .unit()))
                    .isGreaterThan(0.9);
        });
        assertThat(frames.values())
                .filteredOn(
                        frame -> frame.player(bot) != null && frame.player(bot).crouch() == 8)
                .filteredOn(frame -> !terrain.isInSight(
                        frame.player(1).muzzle(), frame.player(bot).muzzle()))
                .hasSizeGreaterThan(20);
    }

    @Test
    void eachLevelBeatsTheOneBelow() {
        drive(host, BotLevel.EASY);
        Rig.Client normal = addBot(BotLevel.NORMAL);
        Rig.Client hard = addBot(BotLevel.HARD);
        rig.run(120);

        assertThat(normal.session().seat().getKills())
                .isStrictlyBetween(
                        host.session().seat().getKills(), hard.session().seat().getKills());
    }

    @Test
    void itNeverHitsATeammate() {
        Rig.Client first = drive(
                rig.host(
                        LobbySettings.newBuilder()
                                .setTeams(2)
                                .setFriendlyFire(true)
                                .setMap("Yard")
                                .setCountdownSeconds(2),
                        Link.NONE),
                BotLevel.HARD);
        for (int i = 1; i < 8; i++) {
            drive(rig.joinLobbyOf(first, Link.NONE), BotLevel.HARD);
        }
        rig.run(30);

        LobbyState lobby = first.session().lobby();
        assertThat(shots)
                .filteredOn(shot -> shot.getVerdict().getSeat() != 0)
                .hasSizeGreaterThan(50)
                .noneMatch(shot -> Team.together(
                        LobbyEvents.seat(lobby, shot.getShooter()).orElseThrow(),
                        LobbyEvents.seat(lobby, shot.getVerdict().getSeat()).orElseThrow()));
    }

    @Test
    void itHoldsStillWhileTheMatchIsPaused() {
        addBot(BotLevel.HARD);
        rig.runUntil(() -> !shots.isEmpty(), 30);
        host.session().timer(TimerNames.MATCH).pause();
        rig.run(1);
        shots.clear();
        Vec3 place = frames.lastEntry().getValue().player(2).muzzle();
        rig.run(10);

        assertThat(shots).isEmpty();
        assertThat(frames.lastEntry().getValue().player(2).muzzle()).isEqualTo(place);
        host.session().timer(TimerNames.MATCH).resume();
        rig.runUntil(() -> !shots.isEmpty(), 30);
    }

    private boolean sees(PlayerState watcher, PlayerState watched) {
        return watched.pose().place("", false).hitboxes().stream()
                .anyMatch(hitbox ->
                        terrain.isInSight(watcher.muzzle(), hitbox.shape().center()));
    }

    private Rig.Client addBot(BotLevel level) {
        return drive(rig.joinLobbyOf(host, Link.NONE), level);
    }

    private Rig.Client drive(Rig.Client client, BotLevel level) {
        CombatBot.drive(client.session(), client.clock(), rig.random.split(), () -> level);
        return client;
    }
}
