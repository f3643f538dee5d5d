package dev.rewound.ui.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import dev.rewound.arena.client.ArenaListener;
import dev.rewound.arena.client.ShotResult;
import dev.rewound.link.Link;
import dev.rewound.open.TraceFiles;
import dev.rewound.replay.RecordingReader;
import dev.rewound.rewind.Rule;
import dev.rewound.session.Session;
import dev.rewound.sim.Rig;
import dev.rewound.trace.Review;
import dev.rewound.trace.Trace;
import dev.rewound.trace.analysis.Words;
import dev.rewound.trace.jsonl.TextKept;
import dev.rewound.ui.chat.ChatDraft;
import dev.rewound.ui.inspector.model.Exports;
import dev.rewound.ui.inspector.shot.Viewpoint;
import dev.rewound.ui.inspector.source.LastShotSource;
import dev.rewound.ui.inspector.source.OwnShots;
import dev.rewound.ui.inspector.table.ShotRow;
import dev.rewound.ui.spectator.LiveLobby;
import dev.rewound.ui.stage.scene.Prop;
import dev.rewound.v1.HostCommand;
import dev.rewound.v1.LobbySettings;
import dev.rewound.v1.LobbyState;
import dev.rewound.v1.TravelOrder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The inspector's view model on the real server and sessions, on virtual time. */
class LiveMatchTest {
    private static final Link LAGGY = Link.parse("rtt=150 jitter=20");

    private final Rig rig = new Rig(5);
    private final InspectorFixture fixture = new InspectorFixture();
    private Rig.Client player;
    private OwnShots shots;

    private void startMatch(LobbySettings.Builder settings) {
        player = rig.host(
                settings.setMap("Yard")
                        .setPlayersNeeded(3)
                        .setCountdownSeconds(3)
                        .setMatchSeconds(20),
                LAGGY);
        shots = OwnShots.record(player.session());
        rig.drive(player);
        rig.drive(rig.joinLobbyOf(player, LAGGY));
        rig.drive(rig.joinLobbyOf(player, LAGGY));
        rig.runUntil(() -> player.arena().isPresent(), 10);
    }

    private Rig.Client spectate() {
        Rig.Client spectator = rig.spectate(player, LAGGY);
        Session session = spectator.session();
        LiveLobby lobby = new LiveLobby(session, new ChatDraft(session, notice -> {}), seat -> false, fixture.workers);
        fixture.open(lobby.asSource());
        rig.run(1);
        return spectator;
    }

    private void watch(double seconds) {
        for (int frame = 0; frame < seconds * 50; frame++) {
            rig.run(0.02);
            fixture.model.playhead.advance(20);
            if (frame % 50 == 49) {
                fixture.passTime();
            }
        }
    }

    private double playheadMs() {
        return fixture.model.playhead.timeMs().get();
    }

    @Test
    void aLateSpectatorPlaysSmoothlyNearTheEdgeAndCanScrubToTheStartAndBack() {
        startMatch(LobbySettings.newBuilder());
        rig.run(10);
        spectate();
        watch(3);
        for (int frame = 0; frame < 100; frame++) {
            double before = playheadMs();
            watch(0.02);
            assertThat(playheadMs() - before).isBetween(15.0, 25.0);
        }
        assertThat(fixture.model.playhead.endMs().get() - playheadMs()).isLessThan(400);
        assertThat(fixture.props(Prop.Actor.class)).isNotEmpty().allMatch(actor -> actor.skin() != null);

        fixture.model.playhead.seek(1500);
        fixture.model.goLive();
        assertThat(playheadMs()).isGreaterThan(15_000);
    }

    @Test
    void aReconnectionKeepsASpectatorsPlaceAndShot() {
        startMatch(LobbySettings.newBuilder());
        Rig.Client spectator = spectate();
        watch(5);
        fixture.model.choose(3);
        double pausedAtMs = playheadMs();
        spectator.cable().cut();
        watch(6);
        assertThat(fixture.model.playhead.endMs().get()).isGreaterThan(10_000);
        assertThat(fixture.chosen().index()).isEqualTo(3);
        assertThat(playheadMs()).isEqualTo(pausedAtMs);
    }

    private void travelToArena() {
        player.session()
                .command(HostCommand.newBuilder()
                        .setTravel(TravelOrder.newBuilder().setUrl("Arena"))
                        .build());
        watch(4);
    }

    @Test
    void aSpectatorWhoIsLiveIsTakenToTheNextMatch() {
        startMatch(LobbySettings.newBuilder());
        spectate();
        watch(5);
        travelToArena();

        assertThat(fixture.model.state.trace.get().header().map()).isEqualTo("Arena");
        assertThat(fixture.model.playhead.live().get()).isTrue();
    }

    @Test
    void theEndOfTheMatchKeepsAPlayersShotCameraAndPlayhead() {
        startMatch(LobbySettings.newBuilder());
        rig.run(15);
        fixture.open(new LastShotSource(shots, fixture.workers));
        rig.runUntil(() -> player.session().lobby().getPhase() != LobbyState.Phase.PLAYING, 10);
        fixture.model.choose(2);
        fixture.model.stepFrame(-1);
        fixture.model.cameras.viewpoint.set(Viewpoint.TOP);
        String id = fixture.chosen().shot().id();
        double pausedAtMs = playheadMs();
        assertThat(fixture.model.state.savable.get()).isNull();
        watch(3);

        assertThat(fixture.listed().stream().map(ShotRow::shooter).distinct()).hasSize(3);
        assertThat(fixture.chosen().shot().id()).isEqualTo(id);
        assertThat(fixture.chosen().study().trace()).isSameAs(fixture.model.state.trace.get());
        assertThat(playheadMs()).isEqualTo(pausedAtMs);
        assertThat(fixture.model.cameras.viewpoint.get()).isEqualTo(Viewpoint.TOP);
    }

    @Test
    void theNextMatchWaitsWhileASpectatorStudiesAShot() {
        startMatch(LobbySettings.newBuilder());
        spectate();
        watch(22);
        fixture.model.choose(0);
        travelToArena();
        assertThat(fixture.model.state.trace.get().header().map()).isEqualTo("Yard");
        assertThat(fixture.chosen().index()).isZero();
        assertThat(fixture.model.state.savable.get()).isNotNull();

        fixture.model.goLive();
        assertThat(fixture.model.state.trace.get().header().map()).isEqualTo("Arena");
        assertThat(fixture.model.playhead.live().get()).isTrue();
        assertThat(fixture.model.selection.shot().get()).isNull();
        assertThat(fixture.model.state.savable.get()).isNull();
        assertThat(fixture.listed()).allMatch(row -> row.timeMs() < 4000);
    }

    @Test
    void theLastShotOpensAtOnceWithTheServersVerdictEvenUnderASpectatorDelay() {
        startMatch(LobbySettings.newBuilder().setRule("half-ping").setSpectatorDelaySeconds(30));
        List<ShotResult> results = new ArrayList<>();
        player.session().addListener(new ArenaListener() {
            @Override
            public void shotJudged(ShotResult result) {
                results.add(result);
            }
        });
        rig.run(15);
        fixture.open(new LastShotSource(shots, fixture.workers));

        assertThat(fixture.chosen().index()).isEqualTo(results.size() - 1);
        Trace trace = fixture.model.state.trace.get();
        assertThat(trace.shots())
                .hasSizeGreaterThan(10)
                .noneMatch(
                        shot -> Review.differ(trace.review(shot, Rule.HALF_PING).verdict(), shot.recorded()));
    }

    @Test
    void aSentenceNamesALimbInPlainWords() {
        startMatch(LobbySettings.newBuilder());
        spectate();
        watch(2);

        assertThat(Words.part(fixture.model.state.trace.get(), "1", "left-arm")).isEqualTo("Player 1's left arm");
    }

    @Test
    void afterTheMatchAPlayerGetsEveryonesShotsAndCanSaveThem(@TempDir Path folder) throws IOException {
        startMatch(LobbySettings.newBuilder());
        rig.run(22);
        fixture.open(new LastShotSource(shots, fixture.workers));
        watch(2);
        assertThat(fixture.listed().stream().map(ShotRow::shooter).distinct()).hasSize(3);
        assertThat(fixture.chosen().shot().shooter())
                .isEqualTo(Integer.toString(player.session().seat().getId()));

        List<String> notices = new ArrayList<>();
        Path file = folder.resolve("match.rewound");
        new Exports(name -> Optional.of(file), fixture.workers, notices::add)
                .saveMatch(fixture.model.state.savable.get(), fixture.model.bookmarks);
        assertThat(notices).containsExactly("Saved " + file);
        assertThat(new TraceFiles(List.of(file), RecordingReader.FORMAT)
                        .readWhole(TextKept.NONE, progress -> {})
                        .matches()
                        .get(0)
                        .shots())
                .hasSameSizeAs(fixture.listed());
    }

    @Test
    void aShotFiredIntoTheResultsDoesNotKeepTheWholeMatchAway() {
        startMatch(LobbySettings.newBuilder());
        List<ShotResult> results = new ArrayList<>();
        player.session().addListener(new ArenaListener() {
            @Override
            public void shotJudged(ShotResult result) {
                results.add(result);
            }
        });
        rig.run(19);
        rig.runUntil(
                () -> {
                    player.arena().ifPresent(arena -> arena.fire(player.clock().nowMicros()));
                    return "match-over"
                            .equals(Iterables.getLast(results).verdict().reason());
                },
                5);
        rig.run(1);

        fixture.open(new LastShotSource(shots, fixture.workers));
        watch(2);

        assertThat(fixture.listed().stream().map(ShotRow::shooter).distinct()).hasSize(3);
        assertThat(fixture.model.state.savable.get()).isNotNull();
        assertThat(fixture.chosen().shot().shooter())
                .isEqualTo(Integer.toString(player.session().seat().getId()));
    }

    @Test
    void ownShotsAreDrawnByTheRuleAndWindowInTheTravelUrl() {
        startMatch(LobbySettings.newBuilder());
        player.session()
                .command(HostCommand.newBuilder()
                        .setTravel(TravelOrder.newBuilder().setUrl("Arena?Rule=none?RewindWindowMs=300"))
                        .build());
        rig.run(8);

        fixture.open(new LastShotSource(shots, fixture.workers));

        assertThat(fixture.model.state.trace.get().header().rule()).isEqualTo(Rule.NONE);
        assertThat(fixture.model.state.trace.get().header().maxRewindMs()).isEqualTo(300);
    }
}
