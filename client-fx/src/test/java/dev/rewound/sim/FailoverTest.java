package dev.rewound.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.address.Address;
import dev.rewound.directory.InProcessDirectory;
import dev.rewound.link.Link;
import dev.rewound.link.LinkProfile;
import dev.rewound.protocol.Team;
import dev.rewound.protocol.TimerNames;
import dev.rewound.recording.Recorder;
import dev.rewound.session.JoinRequest;
import dev.rewound.session.Session;
import dev.rewound.session.SessionListener;
import dev.rewound.session.SyncedTimer;
import dev.rewound.v1.ChatLine;
import dev.rewound.v1.DatagramKeys;
import dev.rewound.v1.DatagramSupport;
import dev.rewound.v1.HostCommand;
import dev.rewound.v1.LobbySettings;
import dev.rewound.v1.LobbyState;
import dev.rewound.v1.Refusal;
import dev.rewound.v1.Seat;
import dev.rewound.world.Skin;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Three servers that share a directory, on virtual time. {@code FleetDrill} does the same with real processes. */
final class FailoverTest {
    private static final int FIRST = Rig.SERVER.port();
    private static final LobbySettings.Builder PLAIN = LobbySettings.newBuilder();

    private final InProcessDirectory directory = new InProcessDirectory();
    private final Rig rig = new Rig(5, 0, directory, Recorder.withoutFiles(() -> 0));

    FailoverTest() {
        rig.addServer(FIRST + 1, directory.forAnotherServer());
        rig.addServer(FIRST + 2, directory.forAnotherServer());
    }

    @Test
    void newLobbiesSpreadAndAnyServerLeadsToThem() {
        List<Address> lobbies = Stream.generate(
                        () -> rig.host(PLAIN, Link.NONE).session().address())
                .limit(3)
                .toList();
        assertThat(lobbies).extracting(Address::port).containsExactly(FIRST, FIRST + 1, FIRST + 2);

        Address viaFirst = Rig.SERVER.withCode(lobbies.get(2).code());
        assertThat(rig.join(rig.request(viaFirst), Link.NONE).session().address())
                .isEqualTo(lobbies.get(2));
        assertThat(rig.join(rig.request(Rig.SERVER), Link.NONE).session().address())
                .isEqualTo(lobbies.get(2));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aDeadServersPlayersAreTogetherAgainWithinFifteenSecondsAndAreTold(boolean silently) {
        Rig.Client founder =
                rig.host(LobbySettings.newBuilder().setTitle("Friday").setRule("none"), Link.NONE);
        List<Rig.Client> members = List.of(
                founder,
                rig.joinLobbyOf(founder, LinkProfile.MOBILE.link()),
                rig.joinLobbyOf(founder, LinkProfile.WIFI.link()),
                rig.spectate(founder, Link.NONE));
        founder.session().command(HostCommand.newBuilder().setPassword("late").build());
        founder.session().command(HostCommand.newBuilder().setHandOver(2).build());
        founder.session().setSkin(Skin.FOX);
        rig.runUntil(() -> founder.arena().isPresent(), 30);
        rig.run(3);
        LobbyState before = founder.session().lobby();
        List<String> notices = new ArrayList<>();
        members.forEach(member -> member.session().addListener(new SessionListener() {
            @Override
            public void notice(String text) {
                notices.add(text);
            }
        }));

        rig.removeServer(FIRST);
        members.stream().map(Rig.Client::cable).forEach(silently ? Cable::cutSilently : Cable::cut);
        // As with a real directory, the others go on redirecting to it until its lease lapses.
        rig.time.postAt(rig.time.nowMicros() + 5_000_000, now -> directory.close());
        rig.runUntil(() -> notices.size() == members.size(), 14);
        rig.run(0.5);

        assertThat(notices).allMatch(text -> text.contains("the match in progress was lost"));
        assertThat(members).map(Rig.Client::session).allSatisfy(session -> {
            LobbyState after = session.lobby();
            assertThat(session.address().port())
                    .isNotEqualTo(FIRST)
                    .isEqualTo(founder.session().address().port());
            assertThat(session.seat().getId())
                    .isEqualTo(
                            members.stream().map(Rig.Client::session).toList().indexOf(session) + 1);
            assertThat(after.getCode()).isEqualTo(before.getCode());
            assertThat(after.getSettings()).isEqualTo(before.getSettings());
            assertThat(after.getHost()).isEqualTo(2);
            assertThat(roster(after)).isEqualTo(roster(before));
        });
        Session stranger = rig.joinLobbyOf(founder, Link.NONE).session();
        assertThat(stranger.refusal()).map(Refusal::getReason).contains(Refusal.Reason.WRONG_PASSWORD);
        rig.runUntil(() -> founder.arena().isPresent(), 30);
    }

    /** Counters start again on each connection, so a key that moved with the lobby would repeat a nonce. */
    @Test
    void theNextServerGivesNewDatagramKeys() {
        Rig.Client founder = rig.host(LobbySettings.newBuilder(), Link.NONE);
        Rig.Client other = rig.joinLobbyOf(founder, Link.NONE);
        List<DatagramKeys> keys = new ArrayList<>();
        founder.cable().onKeys(keys::add);
        founder.cable().setDatagramSupport(DatagramSupport.SEALED);
        founder.cable().cut();
        rig.runUntil(() -> founder.session().path().datagrams(), 30);
        rig.removeServer(FIRST);
        directory.close();
        founder.cable().cut();
        other.cable().cut();
        rig.runUntil(() -> keys.size() == 2 && founder.session().path().datagrams(), 40);
        assertThat(founder.session().address().port()).isNotEqualTo(FIRST);
        assertThat(keys.stream().flatMap(pair -> Stream.of(pair.getClientKey(), pair.getServerKey())))
                .doesNotHaveDuplicates();
    }

    @Test
    void aNewcomerSentToAServerThatHasJustDiedWaitsForTheLobbyToMove() {
        Rig.Client host = rig.host(PLAIN, Link.NONE);
        String code = host.session().lobby().getCode();
        rig.removeServer(FIRST);
        rig.time.postAt(rig.time.nowMicros() + 6_000_000, now -> directory.close());
        Session newcomer = rig.join(
                        rig.request(Address.of(Rig.SERVER.host(), FIRST + 1).withCode(code)), Link.NONE)
                .session();
        assertThat(newcomer.lobby().getCode()).isEqualTo(code);
    }

    @Test
    void theCountdownOnTheNextServerIsANewRunThoughItHasTheSameNumber() {
        Rig.Client first = rig.host(PLAIN, Link.NONE);
        List<Rig.Client> members =
                List.of(first, rig.joinLobbyOf(first, Link.NONE), rig.joinLobbyOf(first, LinkProfile.BROADBAND.link()));
        SyncedTimer countdown = members.get(2).session().timer(TimerNames.COUNTDOWN);
        rig.run(7);
        assertThat(countdown.shownMillis()).isLessThan(3_000);

        rig.removeServer(FIRST);
        directory.close();
        members.forEach(member -> member.cable().cut());
        rig.run(2);

        assertThat(countdown.state().getRun()).isEqualTo(1);
        assertThat(countdown.shownMillis()).isGreaterThan(7_000);
    }

    private static List<List<?>> roster(LobbyState lobby) {
        return lobby.getSeatsList().stream()
                .<List<?>>map(seat -> List.of(seat.getName(), seat.getSkin(), seat.getSpectator(), seat.getConnected()))
                .toList();
    }

    @Test
    void teamsRolesTheTallyAndBansMoveWithTheLobbyAndChatGoesOn() {
        Rig.Client founder = rig.host(
                LobbySettings.newBuilder()
                        .setTeams(2)
                        .setMatchSeconds(5)
                        .setCountdownSeconds(1)
                        .setWaitForReady(true),
                Link.NONE);
        Session host = founder.session();
        List<Rig.Client> members =
                List.of(founder, rig.joinLobbyOf(founder, Link.NONE), rig.joinLobbyOf(founder, Link.NONE));
        JoinRequest rude = rig.request(host.address()).identifiedBy("rude");
        int banned = rig.join(rude, Link.NONE).session().seat().getId();
        host.command(HostCommand.newBuilder().setBan(banned).build());
        host.setSpectating(true);
        host.command(HostCommand.newBuilder().setStartNow(true).build());
        rig.run(20);
        members.get(1).session().joinTeam(Team.RED);
        rig.run(1);
        LobbyState before = host.lobby();
        List<ChatLine> chat = host.chatLines();

        rig.removeServer(FIRST);
        directory.close();
        members.forEach(member -> member.cable().cut());
        rig.run(5);

        assertThat(host.address().port()).isNotEqualTo(FIRST);
        assertThat(host.lobby().getSeatsList()).extracting(Seat::getTeam).containsExactly(0, 1, 1);
        assertThat(host.seat().getSpectator() && host.isHost()).isTrue();
        assertThat(host.lobby().getTally()).isEqualTo(before.getTally()).matches(tally -> tally.getMatches() == 1);
        assertThat(host.lobby().getResult()).isEqualTo(before.getResult());
        host.command(HostCommand.newBuilder().setUnban(banned).build());
        rig.run(1);
        assertThat(rig.join(rude.at(host.address()), Link.NONE).session().status())
                .isEqualTo(Session.Status.JOINED);
        assertThat(host.chatLines()).startsWith(chat.toArray(ChatLine[]::new)).hasSizeGreaterThan(chat.size());
    }

    @Test
    void aLobbyThatWasMadePrivateIsAdoptedUnderItsNewCodeAlone() {
        Rig.Client host = rig.host(PLAIN, Link.NONE);
        Address listed = host.session().address();
        host.session()
                .command(HostCommand.newBuilder()
                        .setSettings(
                                host.session().lobby().getSettings().toBuilder().setUnlisted(true))
                        .build());
        rig.run(1);
        String code = host.session().address().code();

        rig.removeServer(FIRST);
        directory.close();
        host.cable().cut();
        rig.run(10);

        Address adopted = host.session().address();
        assertThat(host.session().status()).isEqualTo(Session.Status.JOINED);
        assertThat(adopted.code()).isEqualTo(code).isNotEqualTo(listed.code());
        assertThat(rig.join(rig.request(adopted.withCode(listed.code())), Link.NONE)
                        .session()
                        .status())
                .isEqualTo(Session.Status.ENDED);
    }
}
