package dev.rewound.session;

import static dev.rewound.protocol.TimerNames.COUNTDOWN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.rewound.address.Address;
import dev.rewound.arena.client.ArenaClient;
import dev.rewound.arena.client.Scene;
import dev.rewound.directory.MemoryDirectory;
import dev.rewound.link.Link;
import dev.rewound.link.LinkProfile;
import dev.rewound.recording.Recorder;
import dev.rewound.sim.Rig;
import dev.rewound.time.TimerAnchors;
import dev.rewound.v1.ClientMessage;
import dev.rewound.v1.HostCommand;
import dev.rewound.v1.LobbySettings;
import dev.rewound.v1.LobbyState.Phase;
import dev.rewound.v1.Refusal;
import dev.rewound.v1.Seat;
import dev.rewound.v1.SendAway;
import dev.rewound.v1.TravelOrder;
import dev.rewound.v1.World;
import dev.rewound.world.Skin;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Real sessions against the real server, at 500 ms round trip, after 50 days of uptime. */
class LobbyCasesTest {
    private static final Link SLOW = LinkProfile.HALF_SECOND.link();

    private final AtomicLong wallClockMs = new AtomicLong(1_800_000_000_000L);
    private final Rig rig =
            new Rig(1, TimeUnit.DAYS.toMicros(50), new MemoryDirectory(), Recorder.withoutFiles(wallClockMs::get));
    private final Rig.Client hostClient = rig.host(LobbySettings.newBuilder().setMatchSeconds(20), SLOW);
    private final Rig.Client guestClient = rig.joinLobbyOf(hostClient, SLOW);
    private final Session host = hostClient.session();
    private final Session guest = guestClient.session();

    @BeforeEach
    void theCountdownStartsByItself() {
        rig.runUntil(
                () -> guest.lobby().getPhase() == Phase.COUNTDOWN
                        && TimerAnchors.isActive(guest.timer(COUNTDOWN).state()),
                1);
    }

    private long zeroMicros() {
        return TimerAnchors.endMicros(guest.timer(COUNTDOWN).state());
    }

    private void runTo(long serverMicros) {
        rig.time.advance(serverMicros - rig.time.nowMicros());
    }

    private static String map(Session session) {
        return session.enteredWorld().orElseThrow().getUrl();
    }

    private void travel(String url, boolean reconnect) {
        host.command(HostCommand.newBuilder()
                .setTravel(TravelOrder.newBuilder().setUrl(url).setReconnect(reconnect))
                .build());
    }

    private List<Long> entryTimes(Session... sessions) {
        List<Long> times = new ArrayList<>();
        for (Session session : sessions) {
            session.addListener(new SessionListener() {
                @Override
                public void entered(World world) {
                    times.add(rig.time.nowMicros());
                }
            });
        }
        return times;
    }

    @Test
    void aLateJoinerSeesTheRightTimeAtOnceAndEveryoneEntersAtZeroOnTheSameConnection() {
        long zero = zeroMicros();
        rig.run(4);
        Rig.Client late = rig.joinLobbyOf(hostClient, SLOW);
        assertThat(late.session().timer(COUNTDOWN).remainingSeconds())
                .isCloseTo((zero - rig.time.nowMicros()) / 1e6, within(0.012));

        List<Long> entries = entryTimes(host, guest, late.session());
        runTo(zero + 5_000);
        assertThat(entries).hasSize(3).allSatisfy(time -> assertThat(time).isCloseTo(zero, within(3_000L)));
        assertThat(late.arena().orElseThrow().frame(late.clock().nowMicros()).others())
                .hasSize(2);
        assertThat(List.of(hostClient, guestClient, late))
                .allMatch(client -> client.cable().dials() == 1);
    }

    @ParameterizedTest
    @ValueSource(ints = {5_000, 1_300, 1_200, 260, 240, 0})
    void leavingDuringTheCountdownOrItsLastInstantLeavesALobbyThatCountsDownAgain(int msBeforeZero) {
        Session watcher = rig.spectate(hostClient, Link.NONE).session();
        runTo(zeroMicros() - msBeforeZero * 1000L);
        guest.leave();
        rig.run(8);
        assertThat(List.of(map(host), map(watcher))).containsOnly("Lobby");
        assertThat(host.lobby().getPhase()).isEqualTo(Phase.WAITING);

        rig.joinLobbyOf(hostClient, SLOW);
        rig.run(11);
        assertThat(map(host)).isEqualTo("Arena");
    }

    @Test
    void aJumpOfTheSystemClockMovesNoTimer() {
        long zero = zeroMicros();
        wallClockMs.addAndGet(TimeUnit.HOURS.toMillis(1));
        runTo(zero + 5_000_000);
        wallClockMs.addAndGet(-TimeUnit.HOURS.toMillis(2));
        rig.run(5);
        host.advance(hostClient.clock().nowMicros());
        assertThat(host.timer("match").remainingSeconds()).isCloseTo(10, within(0.003));
    }

    @Test
    void aPlayerWhoNeverLoadsHoldsNobodyUpAndIsDroppedWithAReason() {
        Rig.Client slow = rig.joinLobbyOf(hostClient, SLOW);
        slow.cable().tamper(message -> message.hasLoaded() ? null : message);
        travel("Arena?MatchSeconds=100", false);
        rig.run(3);
        assertThat(ArenaClient.of(host)
                        .arena()
                        .orElseThrow()
                        .frame(hostClient.clock().nowMicros())
                        .others())
                .hasSize(1);
        rig.run(30);
        assertThat(slow.session().refusal().orElseThrow().getReason()).isEqualTo(Refusal.Reason.NEVER_LOADED);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSkinChangedAsTravelBeginsStaysForEveryone(boolean reconnect) {
        travel("Yard", reconnect);
        rig.run(0.3);
        guest.setSkin(Skin.FOX);
        rig.run(5);
        assertThat(host.lobby().getSeatsList()).map(Seat::getSkin).containsExactly("knight", "fox");
        assertThat(guest.seat().getSkin()).isEqualTo("fox");
        assertThat(map(guest)).isEqualTo("Yard");
        assertThat(guestClient.cable().dials()).isEqualTo(reconnect ? 2 : 1);
    }

    @Test
    void pickingTheSameSkinSendsNothing() {
        List<ClientMessage> sent = new ArrayList<>();
        guestClient.cable().tamper(message -> {
            sent.add(message);
            return message;
        });
        guest.setSkin(Skin.ROBOT);
        guest.setSkin(Skin.FOX);
        guest.setSkin(Skin.FOX);
        guest.setSkin(Skin.ROBOT);
        rig.run(2);
        guest.setSkin(Skin.ROBOT);
        rig.run(1);
        assertThat(sent)
                .filteredOn(ClientMessage::hasSkin)
                .map(ClientMessage::getSkin)
                .containsExactly("fox", "robot");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void joiningAndLeavingDuringTravelLeavesNoDuplicateAndNoGhost(boolean reconnect) {
        Session leaver = rig.joinLobbyOf(hostClient, SLOW).session();
        travel("Yard", reconnect);
        rig.run(0.3);
        leaver.leave();
        Rig.Client joiner = rig.joinLobbyOf(hostClient, SLOW);
        rig.run(4);
        assertThat(host.lobby().getSeatsList()).map(Seat::getName).containsExactly("Player 1", "Player 2", "Player 4");
        assertThat(joiner.arena()
                        .orElseThrow()
                        .frame(joiner.clock().nowMicros())
                        .others())
                .map(Scene.Player::seat)
                .containsExactly(1, 2);
    }

    @Test
    void aSilentlyDroppedPlayerComesBackToTheirOwnSeatAndScore() {
        rig.drive(hostClient);
        rig.drive(guestClient);
        travel("Yard?MatchSeconds=200", false);
        rig.runUntil(() -> guest.seat().getKills() > 0, 100);
        Seat before = guest.seat();
        guestClient.cable().cutSilently();
        rig.runUntil(() -> guest.status() == Session.Status.RECONNECTING, 10);
        rig.runUntil(() -> guest.status() == Session.Status.JOINED, 2);
        assertThat(guest.seat())
                .extracting(Seat::getId, Seat::getName, Seat::getSkin)
                .containsExactly(before.getId(), before.getName(), before.getSkin());
        assertThat(guest.seat().getKills()).isGreaterThanOrEqualTo(before.getKills());
        assertThat(guest.lobby().getSeatsCount()).isEqualTo(2);
    }

    @Test
    void aSeatIsKeptThroughAnOutageOfFiftySecondsAndGivenUpAfterSixty() {
        guestClient.cable().setUnplugged(true);
        rig.run(50);
        guestClient.cable().setUnplugged(false);
        rig.runUntil(() -> guest.status() == Session.Status.JOINED, 3);
        assertThat(guest.seat().getId()).isEqualTo(2);

        guestClient.cable().setUnplugged(true);
        rig.run(63);
        assertThat(guest.status()).isEqualTo(Session.Status.ENDED);
        assertThat(host.lobby().getSeatsCount()).isOne();
    }

    @Test
    void leavingTakesNoFurtherConnectionUnlessTheLineWasDown() {
        Rig.Client dropped = rig.joinLobbyOf(hostClient, SLOW);
        guest.leave();
        dropped.cable().setUnplugged(true);
        rig.run(2.1);
        dropped.cable().setUnplugged(false);
        dropped.session().leave();
        rig.run(20);
        assertThat(guestClient.cable().dials()).isOne();
        assertThat(host.lobby().getSeatsCount()).isOne();
    }

    @Test
    void aVanishedServerEndsTheSessionWithASentence() {
        rig.removeServer(Rig.SERVER.port());
        guestClient.cable().cut();
        rig.run(7);
        assertThat(guest.failure().orElseThrow().text()).isEqualTo("The server at 127.0.0.1:7777 is gone.");
    }

    @Test
    void theNextHostHasEveryControlAtOnce() {
        host.leave();
        rig.runUntil(guest::isHost, 1);
        guest.command(HostCommand.newBuilder()
                .setTravel(TravelOrder.newBuilder().setUrl("ClockLab"))
                .build());
        rig.run(2);
        assertThat(map(guest)).isEqualTo("ClockLab");
    }

    @Test
    void anAwkwardNameInAnAddressArrivesUnchanged() {
        String name = "a?b=c%20&😀名前";
        Address typed =
                Address.parse(host.address().withOption(Address.NAME, name).invite());
        rig.join(rig.request(typed), SLOW);
        rig.run(1);
        assertThat(host.lobby().getSeats(2).getName()).isEqualTo(name);
    }

    @Test
    void aMatchEndsInResultsAndARematchWaitsForReady() {
        runTo(zeroMicros() + 21_000_000);
        assertThat(guest.lobby().getPhase()).isEqualTo(Phase.RESULTS);
        rig.run(30);
        assertThat(map(guest)).isEqualTo("Lobby");
        assertThat(guest.lobby().getPhase()).isEqualTo(Phase.WAITING);
        host.setReady(true);
        guest.setReady(true);
        rig.run(11);
        assertThat(map(guest)).isEqualTo("Arena");
    }

    @Test
    void oneClientTravelsAloneToAnotherServerAndIsSentOnToAnotherLobby() {
        rig.addServer(7778, new MemoryDirectory());
        Address other = Address.of("127.0.0.1", 7778);
        Session first = rig.join(rig.request(other).creating(LobbySettings.getDefaultInstance()), SLOW)
                .session();
        Session second = rig.join(rig.request(other).creating(LobbySettings.getDefaultInstance()), SLOW)
                .session();
        guest.setSkin(Skin.FOX);
        guest.travelTo(first.address());
        rig.run(2);
        assertThat(host.lobby().getSeatsCount()).isOne();
        assertThat(first.lobby().getSeats(1))
                .extracting(Seat::getName, Seat::getSkin)
                .containsExactly("Player 2", "fox");

        first.command(HostCommand.newBuilder()
                .setSendAway(
                        SendAway.newBuilder().setSeat(2).setCode(second.lobby().getCode()))
                .build());
        rig.run(3);
        assertThat(guest.lobby().getCode()).isEqualTo(second.lobby().getCode());
        assertThat(first.lobby().getSeatsCount()).isOne();
    }

    @Test
    void aNamedTimerOutlivesItsOwnerAndALateJoinerSeesItPaused() {
        guest.timer("bomb").start(Duration.ofSeconds(40));
        rig.run(3);
        host.timer("bomb").pause();
        guest.leave();
        rig.run(3);
        SyncedTimer seen = rig.joinLobbyOf(hostClient, SLOW).session().timer("bomb");
        assertThat(seen.state().getOwnerName()).isEqualTo("Player 2");
        assertThat(seen.remainingSeconds())
                .isCloseTo(37, within(0.03))
                .isEqualTo(host.timer("bomb").remainingSeconds());
    }
}
