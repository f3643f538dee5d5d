package dev.rewound.directory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.rewound.v1.LobbyRecord;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Heartbeats here are an hour apart, so none comes by itself: the test makes time pass and the servers beat. */
final class ValkeyDirectoryTest extends DirectoryContract<ValkeyDirectory> {
    private static final DirectoryIntervals PACE =
            new DirectoryIntervals(Duration.ofHours(1).toMillis(), 60_000);

    private final Map<ValkeyDirectory, HeartbeatThread> threads = new HashMap<>();
    private final List<ValkeyDirectory> beating = new ArrayList<>();
    private final Map<String, String> takenOver = new ConcurrentHashMap<>();
    private ValkeyProcess valkey;

    @Override
    ValkeyDirectory server(String invite) throws IOException {
        boolean first = valkey == null;
        valkey = first ? new ValkeyProcess() : valkey;
        var thread = new HeartbeatThread();
        ValkeyDirectory server = ValkeyDirectory.connect(valkey.url(), PACE, thread);
        server.onTakenOver((code, to) -> takenOver.put(invite + " lost " + code, to));
        server.open(invite);
        threads.put(server, thread);
        beating.add(server);
        if (first) {
            pass(PACE.settlingMs());
        }
        return server;
    }

    @Override
    void settle() {
        beating.forEach(this::beatNow);
        beating.forEach(this::beatNow);
    }

    @Override
    void kill(ValkeyDirectory server) {
        threads.get(server).halt();
        pause(server);
    }

    private void beatNow(ValkeyDirectory server) {
        threads.get(server).beatNow();
    }

    private void pause(ValkeyDirectory server) {
        beating.remove(server);
        pass(PACE.leaseMs());
    }

    private void pass(long ms) {
        for (long passed = 0; passed < ms; passed += PACE.beatMs()) {
            settle();
            valkey.age(PACE.beatMs());
        }
        settle();
    }

    @AfterEach
    void stopEverything() {
        threads.values().forEach(HeartbeatThread::halt);
        threads.keySet().forEach(ValkeyDirectory::close);
        if (valkey != null) {
            valkey.close();
        }
    }

    @Test
    void lobbiesGoOnWhileTheDirectoryIsDownAndRefillItOnItsReturn() throws IOException {
        host(a, "OLD", 1);
        host(a, "ENDS", 1);
        host(b, "BBBB", 1);
        settle();
        valkey.close();

        LobbyRecord madeMeanwhile = host(a, "NEW", 2);
        a.withdraw("ENDS");
        assertThat(locate(a, "OLD")).isEqualTo(new Location.Here());
        assertThat(locate(a, "BBBB")).isEqualTo(new Location.Unknown());
        assertThat(listed(a)).containsExactly("NEW", "OLD");
        assertThat(a.placeNewLobby()).isEmpty();
        assertThat(a.others()).hasSize(2);

        valkey.start();
        pass(PACE.settlingMs());
        assertThat(listed(c)).containsExactly("BBBB", "NEW", "OLD");
        assertThat(locate(c, "ENDS")).isEqualTo(new Location.Nowhere());
        kill(a);
        assertThat(locate(c, "NEW")).isEqualTo(new Location.Adopted(madeMeanwhile));
        assertThat(locate(c, "OLD")).isInstanceOf(Location.Adopted.class);
        assertThat(takenOver).isEmpty();
    }

    @Test
    void anEmptiedDirectoryDoesNotSayThatALobbyIsGone() {
        host(a, "CODE", 1);
        settle();
        valkey.flush();
        assertThat(locate(b, "CODE")).isEqualTo(new Location.Unknown());
        settle();
        assertThat(locate(b, "CODE")).isEqualTo(new Location.Elsewhere("rewound://a#1"));
    }

    @Test
    void aDirectoryThatWasFrozenTakesNoLiveServerForDead() {
        host(a, "CODE", 1);
        settle();
        valkey.age(3 * PACE.leaseMs());
        beatNow(b);
        assertThat(locate(b, "CODE")).isEqualTo(new Location.Unknown());
        pass(PACE.settlingMs());
        assertThat(locate(b, "CODE")).isEqualTo(new Location.Elsewhere("rewound://a#1"));
    }

    @Test
    void aPausedServerGivesUpWhatWasAdoptedAndKeepsTheRest() {
        host(a, "TAKEN", 1);
        host(a, "KEPT", 1);
        settle();
        pause(a);
        assertThat(locate(b, "TAKEN")).isInstanceOf(Location.Adopted.class);

        beatNow(a);

        assertThat(takenOver).containsExactly(Map.entry("rewound://a#1 lost TAKEN", "rewound://b#2"));
        assertThat(locate(a, "TAKEN")).isEqualTo(new Location.Elsewhere("rewound://b#2"));
        assertThat(locate(b, "KEPT")).isEqualTo(new Location.Elsewhere("rewound://a#1"));
    }

    @Test
    void theAdoptedLobbyWinsEvenIfThePausedServerRefillsTheDirectoryFirst() {
        host(a, "CODE", 1);
        settle();
        pause(a);
        locate(b, "CODE");
        LobbyRecord current = publish(b, "CODE", 5, false);
        settle();
        valkey.flush();

        Stream.of(a, b, a).forEach(this::beatNow);

        assertThat(takenOver).containsExactly(Map.entry("rewound://a#1 lost CODE", "rewound://b#2"));
        kill(b);
        assertThat(locate(c, "CODE")).isEqualTo(new Location.Adopted(current));
    }

    @Test
    void aServerRestartedAtOnceNeverRedirectsToItselfAndAdoptsItsOldLobby() throws IOException {
        LobbyRecord record = host(a, "CODE", 1);
        settle();
        threads.get(a).halt();
        beating.remove(a);
        ValkeyDirectory again = server("rewound://a#1");
        assertThat(locate(again, "CODE")).isEqualTo(new Location.Unknown());
        assertThat(again.others()).extracting(ServerLoad::invite).doesNotContain("rewound://a#1");
        pass(PACE.leaseMs());
        assertThat(locate(again, "CODE")).isEqualTo(new Location.Adopted(record));
    }

    @Test
    void aDeadServersLobbyThatNobodyWantsIsForgotten() {
        host(a, "CODE", 1);
        settle();
        kill(a);
        valkey.age(PACE.keptMs());
        pass(PACE.settlingMs());
        assertThat(locate(b, "CODE")).isEqualTo(new Location.Nowhere());
    }

    @Test
    void aBurstOfNewLobbiesIsSpreadButACrowdThatWantsAnyLobbyIsNot() {
        host(a, "CODE", 50);
        settle();
        assertThat(Stream.generate(() -> a.leastLoaded().orElseThrow()).limit(4))
                .containsOnly("rewound://b#2");
        assertThat(Stream.generate(() -> a.placeNewLobby().orElseThrow()).limit(4))
                .containsExactly("rewound://b#2", "rewound://c#3", "rewound://b#2", "rewound://c#3");
    }

    @Test
    void aWrongPasswordOrAbsentDirectoryIsNamedAtTheStartWithoutThePassword() {
        assertThatIOException()
                .isThrownBy(() -> ValkeyDirectory.connect(valkey.url().replace("word", "typo")))
                .withMessageContainingAll("127.0.0.1", "WRONGPASS")
                .withMessageNotContaining("s3cret");
        valkey.close();
        assertThatIOException()
                .isThrownBy(() -> ValkeyDirectory.connect(valkey.url()))
                .withMessageContainingAll("127.0.0.1", "refused")
                .withMessageNotContaining("s3cret");
    }

    @Test
    void theNewestRecordWinsOverOneFromAnOldDump() {
        host(a, "CODE", 1);
        settle();
        Runnable restore = valkey.dump("CODE");
        LobbyRecord newest = publish(a, "CODE", 2, false);
        settle();
        restore.run();
        settle();
        kill(a);
        assertThat(locate(b, "CODE")).isEqualTo(new Location.Adopted(newest));
    }

    @Test
    void anOldDumpDoesNotBringBackALobbyThatHasEnded() {
        host(a, "CODE", 1);
        settle();
        Runnable restore = valkey.dump("CODE");
        a.withdraw("CODE");
        settle();
        restore.run();
        pass(PACE.leaseMs());
        assertThat(locate(b, "CODE")).isEqualTo(new Location.Nowhere());
    }
}
