package dev.rewound.lobby;

import static dev.rewound.lobby.Client.command;
import static dev.rewound.lobby.Client.message;
import static dev.rewound.lobby.Server.login;
import static dev.rewound.lobby.Server.settings;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.ByteString;
import dev.rewound.address.OptionText;
import dev.rewound.protocol.Limits;
import dev.rewound.v1.ClientMessage;
import dev.rewound.v1.FollowTrace;
import dev.rewound.v1.Input;
import dev.rewound.v1.LobbyList;
import dev.rewound.v1.Login;
import dev.rewound.v1.Ping;
import dev.rewound.v1.Refusal;
import dev.rewound.v1.Refusal.Reason;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LimitsTest extends OnServer {
    private static final String PARTY = "192.0.2.1";

    private final Client host = server.host(settings().setSize(64).setPlayersNeeded(64));
    private final Client guest = server.join(host, "Guest");

    private static String text(int length) {
        return "😀".repeat(length);
    }

    private static Map<String, String> options(int count) {
        return IntStream.range(0, count).boxed().collect(Collectors.toMap(i -> "K" + i, i -> "v"));
    }

    private void assertLoginLimit(int limit, IntFunction<Login.Builder> login, Reason reason) {
        assertThat(server.join(login.apply(limit)).seated()).isTrue();
        Refusal refusal = server.join(login.apply(limit + 1)).goodbye();
        assertThat(refusal.getReason()).isEqualTo(reason);
        assertThat(refusal.getText()).contains("at most " + limit);
    }

    private void assertRequestLimit(int limit, IntConsumer request) {
        host.received.clear();
        request.accept(limit);
        assertThat(host.refusals()).isEmpty();
        request.accept(limit + 1);
        assertThat(host.refusals()).containsExactly(Reason.LIMIT);
    }

    private void assertRate(Limits.Rate rate, Runnable request) {
        server.time.advance(rate.burst() * rate.intervalMicros());
        host.received.clear();
        IntStream.rangeClosed(0, rate.burst()).forEach(i -> request.run());
        server.time.advance(rate.intervalMicros());
        request.run();
        assertThat(host.refusals()).containsExactly(Reason.LIMIT);
    }

    @Test
    void everyPartOfALoginHasALength() {
        assertLoginLimit(Limits.NAME_LENGTH, n -> login(text(n)), Reason.BAD_NAME);
        assertLoginLimit(Limits.PASSWORD_LENGTH, n -> login("A").setPassword(text(n)), Reason.LIMIT);
        assertLoginLimit(
                Limits.TITLE_LENGTH, n -> login("A").setCreate(settings().setTitle(text(n))), Reason.LIMIT);
        assertLoginLimit(Limits.OPTIONS, n -> login("A").putAllOptions(options(n)), Reason.LIMIT);
        assertLoginLimit(Limits.OPTION_KEY_LENGTH, n -> login("A").putOptions(text(n), ""), Reason.LIMIT);
        assertLoginLimit(Limits.OPTION_VALUE_LENGTH, n -> login("A").putOptions("K", text(n)), Reason.LIMIT);
    }

    @Test
    void everyTextInARequestHasALength() {
        assertRequestLimit(Limits.CHAT_LENGTH, n -> host.ask(message().setChat(text(n))));
        assertRequestLimit(Limits.TIMER_NAME_LENGTH, n -> host.startTimer(text(n), 0));
        assertRequestLimit(Limits.PASSWORD_LENGTH, n -> host.order(command().setPassword(text(n))));
        assertRequestLimit(Limits.TRAVEL_URL_LENGTH, n -> host.travel("Lobby" + " ".repeat(n - 5)));
    }

    @Test
    void relativeTravelCannotPileUpOptions() {
        host.travel("Lobby" + OptionText.print(options(Limits.OPTIONS)));
        host.travel("Lobby?OneMore");
        assertThat(host.refusals()).containsExactly(Reason.LIMIT);
    }

    @Test
    void eachCostlyRequestHasARate() {
        assertRate(Limits.CHAT, () -> host.ask(message().setChat("hi")));
        assertRate(Limits.REQUESTS, () -> host.ask(message().setReady(true)));
        assertRate(Limits.TRAVEL, () -> host.travel("Yard"));
        assertRate(Limits.TRACE_REQUESTS, () -> host.ask(message().setFollow(FollowTrace.getDefaultInstance())));
    }

    @Test
    void reconnectingDoesNotRenewARate() {
        IntStream.range(0, Limits.CHAT.burst()).forEach(i -> guest.ask(message().setChat("hi")));
        Client back = server.join(guest.resuming());
        back.ask(message().setChat("hi"));
        assertThat(back.refusals()).containsExactly(Reason.LIMIT);
    }

    @Test
    void allThatAnHonestClientSendsInTheLongestStallPasses() {
        host.travel("Arena");
        guest.silent = true;
        server.pass(14);
        guest.silent = false;
        for (int i = 0; i < 14 * 40; i++) {
            guest.post(guest.inWorld().setInput(Input.getDefaultInstance()));
            guest.post(message().setPing(Ping.getDefaultInstance()));
        }
        server.pass(1);
        assertThat(guest.seated()).isTrue();
        assertThat(guest.refusals()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aFloodHarmsOnlyItsSender(boolean onTheLobbysLoop) {
        ClientMessage ping = message().setPing(Ping.getDefaultInstance()).build();
        for (int i = 0; i < 50_000; i++) {
            if (onTheLobbysLoop) {
                guest.stream.received(ping, server.now());
            } else {
                guest.stream.received(ping);
            }
        }
        server.pass(1);
        assertThat(guest.goodbyeReason()).isEqualTo(Reason.LIMIT);
        assertThat(guest.received).hasSizeLessThan(Limits.MESSAGES.burst() + 10);
        assertThat(host.seatOf(guest).getConnected()).isFalse();
        assertThat(host.seated()).isTrue();
    }

    @Test
    void aConnectionThatNeverLogsInIsClosed() {
        Client mute = server.connect(PARTY);
        server.pass(9.9);
        assertThat(mute.closed).isFalse();
        server.pass(0.1);
        assertThat(mute.goodbyeReason()).isEqualTo(Reason.TIMED_OUT);
    }

    @Test
    void oneAddressHasOnlySoManyStreamsAndLoopbackAsManyAsTheServer() {
        assertThat(openStreams(PARTY, Limits.STREAMS_PER_ADDRESS + 1)).isEqualTo(Limits.STREAMS_PER_ADDRESS);
        server.pass(10);
        assertThat(openStreams(PARTY, 500)).as("logins left after 10 s").isEqualTo(200);
        assertThat(openStreams("127.0.0.1", Limits.STREAMS)).isEqualTo(Limits.STREAMS - 202);
    }

    private long openStreams(String address, int count) {
        List<Client> clients =
                Stream.generate(() -> server.connect(address)).limit(count).toList();
        server.pass(0);
        return clients.stream().filter(client -> !client.closed).count();
    }

    @Test
    void oneAddressHasOnlySoManyLobbiesAndLoopbackAsManyAsTheServer() {
        Login.Builder founder = login("Founder").setCreate(settings());
        IntStream.range(0, Limits.LOBBIES_PER_ADDRESS).forEach(i -> server.join(founder, PARTY));
        assertThat(server.join(founder, PARTY).goodbyeReason()).isEqualTo(Reason.LIMIT);
        IntStream.range(Limits.LOBBIES_PER_ADDRESS + 1, Limits.LOBBIES).forEach(i -> server.join(founder));
        assertThat(server.lobbyServer.census().lobbies()).isEqualTo(Limits.LOBBIES);
        assertThat(server.join(founder).goodbyeReason()).isEqualTo(Reason.LIMIT);
        List<LobbyList> lists = new ArrayList<>();
        server.lobbyServer.browse(lists::add);
        server.pass(0);
        assertThat(lists.get(0).getLobbiesCount()).isEqualTo(Limits.LISTED_LOBBIES);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void afterTooManyWrongGuessesOnlyAHeldSeatTellsAnything(boolean atThePassword) {
        host.order(command().setPassword("secret"));
        Login.Builder right = host.loginFor("Right").setPassword("secret");
        Login.Builder wrong = atThePassword
                ? right.clone().setPassword("guess")
                : right.clone().setCode("BCDFGH");
        for (int i = 0; i < Limits.GUESSES.burst(); i++) {
            assertThat(server.join(wrong, PARTY).goodbyeReason()).isIn(Reason.WRONG_PASSWORD, Reason.NO_SUCH_LOBBY);
            server.join(wrong);
        }
        Login.Builder badToken = right.clone().setResumeToken(ByteString.copyFromUtf8("made up"));
        assertThat(Stream.of(wrong, right, badToken, badToken.clone().setCode("BCDFGH"))
                        .map(login -> server.join(login, PARTY).goodbye())
                        .distinct())
                .singleElement()
                .matches(refusal -> refusal.getReason() == Reason.LIMIT);
        assertThat(server.join(guest.resuming(), PARTY).seated()).isTrue();
        assertThat(server.join(right).seated()).isTrue();
        server.time.advance(Limits.GUESSES.intervalMicros());
        assertThat(server.join(right, PARTY).seated()).isTrue();
    }

    @Test
    void aLanPartyThatMistypesIsNotTroubled() {
        host.order(command().setPassword("secret"));
        for (int i = 0; i < 62; i++) {
            Login.Builder player = host.loginFor("P" + i);
            server.join(player.clone().setCode("BCDFGH"), PARTY);
            server.join(player, PARTY);
            server.join(player.setPassword("Secret"), PARTY);
            server.join(player.setPassword("secert"), PARTY);
            assertThat(server.join(player.setPassword("secret"), PARTY).seated())
                    .isTrue();
        }
    }

    @Test
    void aFullListOfBansRefusesAnotherAndForgetsNone() {
        Client pest = guest;
        for (int i = 0; i <= Limits.BANS; i++) {
            pest = server.join(host.loginFor("Pest" + i), "2001:db8:" + i + "::1");
            host.order(command().setBan(pest.id()));
            server.pass(0.1);
        }
        assertThat(host.refusals()).containsExactly(Reason.LIMIT);
        assertThat(pest.seated()).isTrue();
        assertThat(server.join(host, "Pest0").goodbyeReason()).isEqualTo(Reason.BANNED);
    }
}
