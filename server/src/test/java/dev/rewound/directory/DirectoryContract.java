package dev.rewound.directory;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.v1.LobbyRecord;
import dev.rewound.v1.LobbySettings;
import dev.rewound.v1.LobbyState;
import dev.rewound.v1.LobbySummary;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What every directory does, shown with three servers. */
abstract class DirectoryContract<D extends Directory> {
    D a;
    D b;
    D c;

    abstract D server(String invite) throws IOException;

    /** Lets every live server hear what the others have said. */
    abstract void settle();

    /** Ends a server without warning, and lets enough time pass for the others to notice. */
    abstract void kill(D server);

    @BeforeEach
    void startThreeServers() throws IOException {
        a = server("rewound://a#1");
        b = server("rewound://b#2");
        c = server("rewound://c#3");
        settle();
    }

    static boolean reserve(Directory directory, String code) {
        CompletableFuture<Boolean> answer = new CompletableFuture<>();
        directory.reserve(code, answer::complete);
        return answer.join();
    }

    static CompletableFuture<Location> ask(Directory directory, String code) {
        CompletableFuture<Location> answer = new CompletableFuture<>();
        directory.locate(code, answer::complete);
        return answer;
    }

    static Location locate(Directory directory, String code) {
        return ask(directory, code).join();
    }

    static LobbyRecord publish(Directory directory, String code, int players, boolean unlisted) {
        LobbySettings settings =
                LobbySettings.newBuilder().setUnlisted(unlisted).build();
        LobbyRecord record = LobbyRecord.newBuilder()
                .setState(LobbyState.newBuilder().setCode(code).setSettings(settings))
                .setLastSeat(players)
                .build();
        directory.publish(
                record,
                LobbySummary.newBuilder()
                        .setCode(code)
                        .setSettings(settings)
                        .setPlayers(players)
                        .build());
        return record;
    }

    static LobbyRecord host(Directory directory, String code, int players) {
        assertThat(reserve(directory, code)).isTrue();
        return publish(directory, code, players, false);
    }

    static List<String> listed(Directory directory) {
        return directory.listing().stream().map(LobbySummary::getCode).toList();
    }

    @Test
    void aCodeIsUniqueAcrossServersUntilItIsWithdrawn() {
        assertThat(reserve(a, "CODE")).isTrue();
        assertThat(reserve(a, "CODE")).isFalse();
        assertThat(reserve(b, "CODE")).isFalse();
        a.withdraw("CODE");
        settle();
        assertThat(locate(a, "CODE")).isEqualTo(new Location.Nowhere());
        assertThat(reserve(b, "CODE")).isTrue();
    }

    @Test
    void anyServerFindsALobbyWithItsServersInvite() {
        host(a, "CODE", 1);
        assertThat(locate(a, "CODE")).isEqualTo(new Location.Here());
        assertThat(locate(b, "CODE")).isEqualTo(new Location.Elsewhere("rewound://a#1"));
        assertThat(locate(b, "ELSE")).isEqualTo(new Location.Nowhere());
    }

    @Test
    void everyServerListsAllPublicLobbiesAndNoPrivateOne() {
        host(b, "BBBB", 1);
        host(a, "AAAA", 1);
        host(a, "HIDDEN", 1);
        reserve(c, "UNBORN");
        settle();
        publish(a, "HIDDEN", 1, true);
        settle();
        assertThat(List.of(a, b, c))
                .allSatisfy(server -> assertThat(listed(server)).containsExactly("AAAA", "BBBB"));
        assertThat(locate(c, "HIDDEN")).isEqualTo(new Location.Elsewhere("rewound://a#1"));
    }

    @Test
    void onlyItsOwnServerCanChangeOrWithdrawALobby() {
        host(a, "CODE", 3);
        publish(b, "CODE", 9, false);
        b.withdraw("CODE");
        settle();
        assertThat(b.listing()).extracting(LobbySummary::getPlayers).containsExactly(3);
    }

    @Test
    void aNewLobbyGoesToTheLeastLoadedServerThatIsNotDraining() {
        assertThat(a.placeNewLobby()).isEmpty();
        host(a, "AAAA", 20);
        host(b, "BBBB", 10);
        host(c, "CCCC", 2);
        settle();
        assertThat(a.others()).containsExactly(new ServerLoad("rewound://b#2", 11), new ServerLoad("rewound://c#3", 3));
        assertThat(a.placeNewLobby()).contains("rewound://c#3");
        assertThat(c.placeNewLobby()).isEmpty();
        c.drain();
        settle();
        assertThat(a.placeNewLobby()).contains("rewound://b#2");
        assertThat(c.placeNewLobby()).contains("rewound://b#2");
    }

    @Test
    void exactlyOneServerAdoptsADeadServersLobbyAsItLastWas() {
        host(a, "CODE", 1);
        LobbyRecord latest = publish(a, "CODE", 2, false);
        settle();
        kill(a);
        assertThat(listed(b)).isEmpty();
        assertThat(b.others()).extracting(ServerLoad::invite).containsExactly("rewound://c#3");
        assertThat(reserve(b, "CODE")).isFalse();

        List<CompletableFuture<Location>> asked =
                Stream.of(b, c, b, c).map(server -> ask(server, "CODE")).toList();

        List<Location> answers = asked.stream().map(CompletableFuture::join).toList();
        Location there =
                new Location.Elsewhere(answers.get(0) instanceof Location.Adopted ? "rewound://b#2" : "rewound://c#3");
        assertThat(answers).containsExactlyInAnyOrder(new Location.Adopted(latest), new Location.Here(), there, there);
    }

    @Test
    void aLobbyOutlivesTwoServersInARow() {
        LobbyRecord record = host(a, "CODE", 1);
        settle();
        kill(a);
        assertThat(locate(b, "CODE")).isEqualTo(new Location.Adopted(record));
        kill(b);
        assertThat(locate(c, "CODE")).isEqualTo(new Location.Adopted(record));
    }

    @Test
    void theLobbyOfAServerThatClosesCanBeAdoptedAtOnceButNotByOneThatDrains() {
        LobbyRecord record = host(a, "CODE", 1);
        a.close();
        b.drain();
        assertThat(locate(b, "CODE")).isEqualTo(new Location.Unknown());
        assertThat(locate(c, "CODE")).isEqualTo(new Location.Adopted(record));
    }
}
