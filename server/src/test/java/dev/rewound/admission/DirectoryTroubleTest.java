package dev.rewound.admission;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.reflect.Reflection;
import dev.rewound.directory.Directory;
import dev.rewound.directory.Location;
import dev.rewound.directory.MemoryDirectory;
import dev.rewound.lobby.Client;
import dev.rewound.lobby.Server;
import dev.rewound.peer.ServerMessages;
import dev.rewound.time.VirtualTime;
import dev.rewound.v1.LobbySummary;
import dev.rewound.v1.Refusal.Reason;
import java.lang.reflect.Method;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** What a server makes of the answers that only a directory across a network gives. */
class DirectoryTroubleTest {
    private static final String OTHER_SERVER = "rewound://127.0.0.1:2";

    private final MemoryDirectory directory = new MemoryDirectory();
    private BiConsumer<String, String> takenOver;
    private Location location;
    private final Server server =
            new Server(new VirtualTime(0), Reflection.newProxy(Directory.class, this::scripted), 1);
    private final Client host = server.host();

    @AfterEach
    void noLobbyFailed() {
        server.close();
    }

    @Test
    void aLobbyThatWasTakenOverSendsEveryoneThereAndLeavesItsCodeInUse() {
        Client guest = server.join(host, "Guest");
        location = new Location.Elsewhere(OTHER_SERVER);
        takenOver.accept(host.code(), OTHER_SERVER);
        Client justThen = server.join(host, "Late");

        assertThat(new Client[] {host, guest, justThen})
                .extracting(Client::last)
                .containsOnly(ServerMessages.redirect(OTHER_SERVER, true));
        assertThat(server.lobbyServer.census()).isEqualTo(new LobbyServer.Census(0, 0, 0));
        assertThat(directory.listing()).extracting(LobbySummary::getCode).containsExactly(host.code());
    }

    @Test
    void whileNobodyCanTellWhereALobbyIsItsMembersMayTryAgainAndLobbiesHereStayOpen() {
        location = new Location.Unknown();

        assertThat(server.join(host.resuming().setCode("BCDFGH")).goodbyeReason())
                .isEqualTo(Reason.RECONNECT);
        assertThat(server.join(host, "Guest").seated()).isTrue();
    }

    @SuppressWarnings("unchecked") // The types are those of Directory's two methods.
    private Object scripted(Object proxy, Method method, Object[] arguments) throws ReflectiveOperationException {
        switch (method.getName()) {
            case "onTakenOver" -> takenOver = (BiConsumer<String, String>) arguments[0];
            case "locate" -> ((Consumer<Location>) arguments[1]).accept(location);
            default -> {
                return method.invoke(directory, arguments);
            }
        }
        return null;
    }
}
