package dev.rewound.admission;

import static dev.rewound.lobby.Client.command;
import static dev.rewound.lobby.Client.message;
import static dev.rewound.lobby.Server.login;
import static dev.rewound.lobby.Server.settings;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.ByteString;
import dev.rewound.arena.ArenaGame;
import dev.rewound.lobby.Client;
import dev.rewound.lobby.OnServer;
import dev.rewound.lobby.Server;
import dev.rewound.lobby.options.LobbyServerOptions;
import dev.rewound.lobby.options.LoginStep;
import dev.rewound.protocol.Refusals;
import dev.rewound.v1.LobbyEvent;
import dev.rewound.v1.LobbyList;
import dev.rewound.v1.LobbySummary;
import dev.rewound.v1.Ping;
import dev.rewound.v1.Pong;
import dev.rewound.v1.Refusal;
import dev.rewound.v1.Refusal.Reason;
import dev.rewound.v1.SendAway;
import dev.rewound.v1.ServerMessage;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LobbyServerTest extends OnServer {
    private static final ByteString OWNER = ByteString.copyFromUtf8("owner");

    @Test
    void aCrowdWithoutACodeFillsOneOpenLobbyBeforeTheNext() {
        List<Client> crowd = IntStream.range(0, 150)
                .mapToObj(i -> server.arrive(login("P" + i), "127.0.0.1"))
                .toList();
        server.pass(0);
        assertThat(crowd.stream()
                        .collect(Collectors.groupingBy(Client::code, Collectors.counting()))
                        .values())
                .containsExactlyInAnyOrder(64L, 64L, 22L);
        assertThat(server.lobbyServer.census()).isEqualTo(new LobbyServer.Census(3, 150, 0));
    }

    @Test
    void quickJoinSkipsEveryLobbyThatWouldRefuseIt() {
        server.host(settings().setUnlisted(true));
        server.host(settings().setLocked(true));
        server.join(login("Host").setPassword("secret").setCreate(settings()));
        Client banning = server.host();
        banning.order(command().setBan(server.join(banning, "Guest").id()));
        assertThat(server.join(login("Guest")).names()).containsExactly("Guest");
    }

    @Test
    void aCodeWorksAsPeopleTypeIt() {
        Client host = server.host(settings().setUnlisted(true));
        assertThat(server.join(login("Guest").setCode(" " + host.code().toLowerCase(Locale.ROOT)))
                        .names())
                .containsExactly("Host", "Guest");
    }

    @Test
    void aNewLobbyHasDefaultsAndItsHostsName() {
        assertThat(server.host(settings()).lobby.getSettings())
                .isEqualTo(
                        ArenaGame.DEFAULTS.toBuilder().setTitle("Host's lobby").build());
        assertThat(server.host(settings().setSize(65)).goodbye().getText())
                .isEqualTo("A lobby's size must be from 2 to 64.");
    }

    @Test
    void theBrowserIsLiveAndListsNoPrivateLobby() {
        List<LobbyList> lists = new ArrayList<>();
        Runnable stop = server.lobbyServer.browse(lists::add);
        server.host(settings().setUnlisted(true));
        Client host = server.host();
        server.pass(5);
        server.join(host, "Guest");
        server.pass(5);
        stop.run();
        host.leave();
        server.pass(5);
        assertThat(lists.stream()
                        .map(list -> list.getLobbiesList().stream()
                                .map(LobbySummary::getPlayers)
                                .toList()))
                .containsExactly(List.of(), List.of(1), List.of(2));
    }

    @Test
    void aCustomOptionReachesTheLoginStep() {
        LoginStep step = (login, address) -> switch (login.getOptionsOrDefault("Team", "")) {
            case "" -> throw Refusals.refuse(Reason.LOGIN_REFUSED, "Name your team.");
            default ->
                login.toBuilder()
                        .setName(login.getOptionsOrThrow("Team") + " " + login.getName())
                        .build();
        };
        try (Server picky = new Server(LobbyServerOptions.dedicated().withLoginStep(step))) {
            assertThat(picky.join(login("Ann").putOptions("Team", "Red?=")).names())
                    .containsExactly("Red?= Ann");
            assertThat(picky.join(login("Bob")).goodbye().getText()).isEqualTo("Name your team.");
        }
    }

    @Test
    void aHostedServerHasOnlyItsOwnersLobby() {
        try (Server hosted = new Server(LobbyServerOptions.hosted(OWNER))) {
            assertThat(hosted.host().goodbyeReason()).isEqualTo(Reason.NOT_ALLOWED);
            Client owner = hosted.join(login("Owner").setOwnerKey(OWNER).setCreate(settings()));
            assertThat(hosted.join(login("Guest")).code()).isEqualTo(owner.code());
            assertThat(hosted.host().goodbyeReason()).isEqualTo(Reason.NOT_ALLOWED);
            hosted.lobbyServer.drain(0, () -> {});
            hosted.pass(0);
            assertThat(owner.goodbyeReason()).isEqualTo(Reason.HOST_CLOSED);
        }
    }

    @Test
    void aPrivateHostedLobbyLooksLikeNoneWithoutItsCode() {
        try (Server hosted = new Server(LobbyServerOptions.hosted(OWNER))) {
            Refusal whenNone = hosted.join(login("Guest")).goodbye();
            Client owner = hosted.join(
                    login("Owner").setOwnerKey(OWNER).setCreate(settings().setUnlisted(true)));
            assertThat(hosted.join(login("Guest")).goodbye()).isEqualTo(whenNone);
            assertThat(hosted.join(owner, "Guest").seated()).isTrue();
        }
    }

    @Test
    void messagesSentBehindALoginKeepTheirOrder() {
        Client host = server.host();
        Client eager = server.arrive(host.loginFor("Eager"), "127.0.0.1");
        eager.post(message().setChat("one"));
        server.time.post(now -> eager.post(message().setChat("two")));
        server.pass(0);
        eager.post(message().setChat("three"));
        eager.stream.received(message().setChat("four").build(), server.now());
        assertThat(host.events().stream()
                        .filter(LobbyEvent::hasChat)
                        .map(event -> event.getChat().getText()))
                .containsExactly("one", "two", "three", "four");
    }

    @Test
    void aMessageOnTheLobbysOwnLoopIsAnsweredInsideTheCall() {
        Client host = server.host();
        host.stream.received(
                message().setPing(Ping.newBuilder().setClientMicros(-5)).build(), 77);
        assertThat(host.last().getPong())
                .isEqualTo(Pong.newBuilder()
                        .setClientMicros(-5)
                        .setServerMicros(77)
                        .build());
    }

    @Test
    void aClientThatGoesDuringLoginLeavesNothingBehind() {
        server.arrive(login("Gone"), "127.0.0.1").drop();
        assertThat(server.lobbyServer.census()).isEqualTo(new LobbyServer.Census(0, 0, 0));
    }

    @Test
    void anIdleLobbyWakesRarelyAndAnEmptyServerNever() {
        Client host = server.host();
        server.pass(20);
        server.tasksRun = 0;
        server.pass(60);
        int pings = 60;
        assertThat(server.tasksRun - pings).isLessThanOrEqualTo(16);
        host.leave();
        server.pass(60);
        server.tasksRun = 0;
        server.pass(3_600);
        assertThat(server.tasksRun).isZero();
    }

    @Test
    void aNewHostCannotRemoveTheMemberWhoRunsTheServer() {
        try (Server hosted = new Server(LobbyServerOptions.hosted(OWNER))) {
            Client owner = hosted.join(login("Owner").setOwnerKey(OWNER).setCreate(settings()));
            Client heir = hosted.join(login("Heir"));
            owner.order(Client.command().setHandOver(heir.id()));
            heir.order(Client.command().setKick(owner.id()));
            heir.order(Client.command().setBan(owner.id()));
            heir.order(Client.command()
                    .setSendAway(SendAway.newBuilder().setSeat(owner.id()).setCode("K7QFXB")));
            assertThat(owner.seated()).isTrue();
            assertThat(heir.all(
                            ServerMessage::hasRefused, sent -> sent.getRefused().getReason()))
                    .containsExactly(Reason.NOT_ALLOWED, Reason.NOT_ALLOWED, Reason.NOT_ALLOWED);
        }
    }

    @Test
    void aLobbyThatIsMadePrivateAdmitsNobodyNewByItsListedCode() {
        Client host = server.host();
        Client away = server.join(host, "Away");
        String listed = host.code();
        away.drop();

        host.order(Client.command()
                .setSettings(host.lobby.getSettings().toBuilder().setUnlisted(true)));

        assertThat(host.code()).isNotEqualTo(listed);
        assertThat(host.notices()).singleElement().asString().contains(host.code());
        assertThat(server.join(login("Stranger").setCode(listed)).goodbyeReason())
                .isEqualTo(Reason.NO_SUCH_LOBBY);
        assertThat(server.join(login("Stranger").setCode(listed).setResumeToken(OWNER))
                        .seated())
                .isFalse();
        assertThat(server.join(away.resuming()).code()).isEqualTo(host.code());
        assertThat(server.join(host, "Friend").names()).containsExactly("Host", "Away", "Friend");
        assertThat(server.lobbyServer.census()).isEqualTo(new LobbyServer.Census(1, 3, 0));
    }

    @Test
    void aLobbyThatClosesWhileItsCodeChangesIsGone() {
        Client host = server.host();
        host.post(message()
                .setHost(Client.command()
                        .setSettings(host.lobby.getSettings().toBuilder().setUnlisted(true))));
        host.leave();

        assertThat(server.lobbyServer.census().lobbies()).isZero();
    }
}
