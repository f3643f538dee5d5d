package dev.rewound.lobby;

import static dev.rewound.lobby.Client.command;
import static dev.rewound.lobby.Server.login;
import static dev.rewound.lobby.Server.settings;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.ByteString;
import dev.rewound.directory.Directory;
import dev.rewound.directory.InProcessDirectory;
import dev.rewound.directory.Location;
import dev.rewound.protocol.Protocol;
import dev.rewound.time.VirtualTime;
import dev.rewound.v1.BannedPlayer;
import dev.rewound.v1.Login;
import dev.rewound.v1.Refusal;
import dev.rewound.v1.Refusal.Reason;
import dev.rewound.v1.ServerMessage;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AdmissionPolicyTest extends OnServer {
    private static final String HOME = "192.0.2.1";
    private static final String CAFE = "192.0.2.2";

    private final Client host =
            server.join(login("Host").setCreate(settings().setSize(3).setPlayersNeeded(3)), HOME);

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void passwordAndLockHoldForPlayersAndSpectators(boolean spectate) {
        Login.Builder guest = host.loginFor("Guest").setSpectate(spectate);
        host.order(command().setPassword("caf\u00e9"));
        assertThat(server.join(guest).goodbye().getText()).isEqualTo("This lobby needs a password.");
        assertThat(server.join(guest.setPassword("cafe")).goodbyeReason()).isEqualTo(Reason.WRONG_PASSWORD);
        assertThat(server.join(guest.setPassword("cafe\u0301")).seated()).isTrue();
        host.change(settings -> settings.setLocked(true).setHasPassword(false));
        assertThat(host.lobby.getSettings().getHasPassword()).isTrue();
        host.order(command().setPassword(""));
        assertThat(server.join(guest.clearPassword()).goodbyeReason()).isEqualTo(Reason.LOBBY_LOCKED);
    }

    @Test
    void sizeHoldsForPlayersAndForSpectatorsWhoTakeNoPlace() {
        assertThat(IntStream.range(0, 20)
                        .mapToObj(i -> server.join(host.loginFor("S" + i).setSpectate(true)))
                        .filter(Client::seated))
                .hasSize(12);
        server.join(host, "Second");
        assertThat(server.join(host, "Third").seated()).isTrue();
        assertThat(server.join(host, "Fourth").goodbyeReason()).isEqualTo(Reason.LOBBY_FULL);
        host.change(settings -> settings.setSize(2).setPlayersNeeded(2));
        assertThat(host.refusals()).containsExactly(Reason.BAD_REQUEST);
    }

    @Test
    void onlyTheHostsTokenLetsABotPastPasswordAndLock() {
        Client guest = server.join(host, "Guest");
        host.order(command().setPassword("secret"));
        host.change(settings -> settings.setLocked(true));
        Login.Builder bot = host.loginFor("Bot").setBot(true);
        assertThat(server.join(bot.setSponsorToken(guest.welcome.getResumeToken()))
                        .seated())
                .isFalse();
        assertThat(server.join(bot.setSponsorToken(host.welcome.getResumeToken()))
                        .seated())
                .isTrue();
    }

    @Test
    void aBanHoldsByKeyAndByAddress() {
        Client pest = server.join(host.loginFor("Pest"), CAFE);
        host.order(command().setBan(pest.id()));
        assertThat(pest.goodbyeReason()).isEqualTo(Reason.BANNED);
        assertThat(server.join(host.loginFor("Pest").setName("Saint"), "192.0.2.3")
                        .goodbyeReason())
                .isEqualTo(Reason.BANNED);
        assertThat(server.join(host.loginFor("Fresh").setSpectate(true), CAFE).goodbyeReason())
                .isEqualTo(Reason.BANNED);
        assertThat(server.join(pest.resuming()).seated()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {HOME, "127.0.0.1", "0:0:0:0:0:0:0:1"})
    void aBanSparesOthersAtASharedAddress(String address) {
        host.order(command().setBan(server.join(host.loginFor("Pest"), address).id()));
        assertThat(server.join(host.loginFor("Pest"), address).goodbyeReason()).isEqualTo(Reason.BANNED);
        assertThat(server.join(host.loginFor("Friend"), address).seated()).isTrue();
    }

    @Test
    void banningASecondWindowDoesNotBanTheMachine() {
        Login.Builder sameMachine = host.loginFor("Host");
        host.order(command().setBan(server.join(sameMachine.setName("Pest")).id()));
        assertThat(server.join(sameMachine.setName("PEST")).goodbyeReason()).isEqualTo(Reason.BANNED);
        assertThat(server.join(sameMachine.setName("Friend")).seated()).isTrue();
    }

    @Test
    void aBanCoversAnIpv6Household() {
        host.order(command()
                .setBan(server.join(host.loginFor("Pest"), "2001:db8::1").id()));
        assertThat(server.join(host.loginFor("Fresh"), "2001:db8::2").goodbyeReason())
                .isEqualTo(Reason.BANNED);
        assertThat(server.join(host.loginFor("Fresh"), "2001:db8:0:1::1").seated())
                .isTrue();
    }

    @Test
    void aProtocolMismatchSaysWhichSideIsOlder() {
        Refusal refusal =
                server.join(login("Future").setProtocol(Protocol.VERSION + 1)).goodbye();
        assertThat(refusal.getReason()).isEqualTo(Reason.PROTOCOL_MISMATCH);
        assertThat(refusal.getText()).startsWith("The server runs an older version");
    }

    @Test
    void noSecretReachesAnotherMemberOrTheDirectory() {
        InProcessDirectory directory = new InProcessDirectory();
        Directory other = directory.forAnotherServer();
        try (Server own = new Server(new VirtualTime(0), directory, 1)) {
            Client first = own.join(login("First").setPassword("opensesame").setCreate(settings()));
            Client watcher =
                    own.join(first.loginFor("Watcher").setPassword("opensesame").setSpectate(true));
            first.order(command().setPassword("newsesame"));
            first.travel("Arena");
            own.pass(3);
            List<ByteString> outputs = new ArrayList<>(watcher.all(any -> true, ServerMessage::toByteString));
            directory.close();
            other.locate(
                    first.code(),
                    location ->
                            outputs.add(((Location.Adopted) location).record().toByteString()));
            assertThat(ByteString.copyFrom(outputs).toString(ISO_8859_1))
                    .contains("First")
                    .doesNotContain(
                            "sesame", "key of", first.welcome.getResumeToken().toString(ISO_8859_1));
        }
    }

    @Test
    void liftingOneBanLetsOnlyThatPlayerBack() {
        Client owner = server.host();
        Client ada = server.join(owner.loginFor("Ada"), "192.0.2.1");
        Client bo = server.join(owner.loginFor("Bo"), "192.0.2.2");
        owner.order(command().setBan(ada.id()));
        owner.order(command().setBan(bo.id()));
        owner.order(command().setUnban(ada.id()));

        assertThat(owner.lobby.getBannedList())
                .extracting(BannedPlayer::getName)
                .containsExactly("Bo");
        assertThat(server.join(owner.loginFor("Ada"), "192.0.2.1").seated()).isTrue();
        assertThat(server.join(owner.loginFor("Bo"), "192.0.2.2").goodbyeReason())
                .isEqualTo(Reason.BANNED);
    }
}
