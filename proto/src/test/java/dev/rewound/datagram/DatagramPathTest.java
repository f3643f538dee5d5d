package dev.rewound.datagram;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import com.google.protobuf.ByteString;
import dev.rewound.game.Delivery;
import dev.rewound.protocol.Limits;
import dev.rewound.v1.ClientMessage;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DatagramPathTest {
    private static final List<Delivery> DELIVERIES = List.of(Delivery.NEWEST_WINS, Delivery.REPEATED, Delivery.URGENT);

    private final PathPair pair = new PathPair(1);

    @Test
    void everyDeliveryKeepsItsPromiseWhateverTheNetworkDoes() {
        for (long seed = 0; seed < 60; seed++) {
            PathPair chaos = new PathPair(seed);
            for (int step = 0; step < 1_000; step++) {
                disturbAndSend(chaos);
            }
            chaos.time.advance(10_000_000);
            promisesHeld(chaos.client, chaos.server, seed);
            promisesHeld(chaos.server, chaos.client, seed);
        }
    }

    private static void disturbAndSend(PathPair chaos) {
        SplittableRandom random = chaos.random;
        PathPair.End end = random.nextBoolean() ? chaos.client : chaos.server;
        switch (random.nextInt(150)) {
            case 0 -> end.loss = 1;
            case 1 -> end.loss = random.nextDouble(0.5);
            case 2, 3, 4 -> end.loss = 0.05;
            case 5 -> end.jitterMicros = random.nextLong(1, 400_000);
            case 6 -> chaos.clientAddress = PathPair.address(random.nextInt(1, 4));
            case 7 -> chaos.time.advance(random.nextLong(7_000_000));
            default -> chaos.time.advance(random.nextLong(30_000));
        }
        int size = random.nextInt(100) == 0 ? Limits.MESSAGE_BYTES - 20 : random.nextInt(30) == 0 ? 1_300 : 60;
        end.send(DELIVERIES.get(random.nextInt(DELIVERIES.size())), size - random.nextInt(Math.min(size, 400)));
    }

    private static void promisesHeld(PathPair.End sender, PathPair.End receiver, long seed) {
        String run = "seed " + seed;
        List<ClientMessage> ordered = only(false, sender.sent);
        assertThat(only(false, receiver.delivered)).as(run).isEqualTo(ordered);
        List<ClientMessage> newest = only(true, receiver.delivered);
        assertThat(newest.stream().map(ClientMessage::getGeneration))
                .as(run)
                .isSorted()
                .doesNotHaveDuplicates();
        assertThat(newest).as(run).endsWith(Iterables.getLast(only(true, sender.sent)));
        int next = 0;
        for (ClientMessage message : receiver.delivered) {
            assertThat(message).as(run).isEqualTo(sender.sent.get((int) message.getGeneration()));
            if (!newestWins(message)) {
                next++;
            } else if (next < ordered.size()) {
                assertThat(message.getGeneration())
                        .as(run)
                        .isLessThan(ordered.get(next).getGeneration());
            }
        }
        assertThat(sender.datagrams)
                .as(run)
                .hasSizeGreaterThan(50)
                .allMatch(sent -> sent.datagram().length <= DatagramCodec.MAX_BYTES);
        assertThat(sender.streamed)
                .as(run)
                .allMatch(bundle -> bundle.size() <= Limits.MESSAGE_BYTES + Bundle.FRAMING_BYTES);
    }

    @Test
    void whileDatagramsGetThroughOnlyUrgentMessagesTakeTheStreamToo() {
        pair.play(1);
        pair.client.loss = 0.05;
        pair.server.loss = 0.05;
        pair.client.streamed.clear();
        pair.server.streamed.clear();
        pair.play(20);
        assertThat(pair.server.streamed).isEmpty();
        assertThat(pair.client.streamed).isEmpty();
        pair.client.loss = 1;
        pair.client.send(Delivery.REPEATED, 20);
        pair.client.send(Delivery.URGENT, 20);
        pair.time.advance(PathPair.ONE_WAY_MICROS);
        assertThat(pair.client.streamed).hasSize(1);
        assertThat(pair.server.delivered).isEqualTo(pair.client.sent);
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "0.05, 1"})
    void theServerCopiesAnUrgentMessageToTheStreamOnlyOnALossyPath(double loss, int copies) {
        pair.server.loss = loss;
        pair.play(10);
        pair.server.streamed.clear();
        pair.server.loss = 1;
        pair.server.send(Delivery.URGENT, 20);
        assertThat(pair.server.streamed).hasSize(copies);
        pair.time.advance(500_000);
        assertThat(pair.client.delivered).containsOnlyOnce(pair.server.sent.get(pair.server.sent.size() - 1));
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "2, 3", "5, 3"})
    void lostMessagesComeWithTheNextDatagramsAndWaitForNoAnswer(int lost, int following) {
        pair.play(1);
        for (int i = 0; i < lost + following; i++) {
            pair.client.loss = i < lost ? 1 : 0;
            pair.client.send(Delivery.REPEATED, 20);
        }
        pair.time.advance(PathPair.ONE_WAY_MICROS);
        assertThat(pair.server.delivered).isEqualTo(pair.client.sent);
    }

    @Test
    void eachEndKnowsTheLossBothWays() {
        pair.client.loss = 0.2;
        pair.play(30);
        PathStatus status = pair.clientPath.status(pair.time.nowMicros());
        assertThat(status.lossInPercent()).isZero();
        assertThat(status.lossOutPercent()).isBetween(12, 28);
    }

    @Test
    void anAddressThatNeverEchoesGetsNoMoreThanCameFromIt() {
        pair.play(1);
        InetSocketAddress real = pair.clientAddress;
        InetSocketAddress claimed = PathPair.address(9);
        pair.client.loss = 1;
        long received = 0;
        for (int step = 0; step < 300; step++) {
            pair.client.datagrams.clear();
            pair.play(0.03);
            for (PathPair.Sent sent : pair.client.datagrams) {
                pair.serverPath.receivedDatagram(sent.datagram(), claimed, pair.time.nowMicros());
                received += sent.datagram().length;
            }
            assertThat(bytesTo(claimed)).isLessThanOrEqualTo(received);
        }
        assertThat(bytesTo(claimed)).isPositive();
        assertThat(pair.server.datagrams).allMatch(sent -> sent.to().equals(real) || sent.datagram().length < 40);
        assertThat(pair.server.onDatagrams()).isFalse();
    }

    @Test
    void anEchoFromAnotherAddressProvesNothing() {
        pair.client.send(Delivery.REPEATED, 0);
        pair.time.advance(100_000 + 2 * PathPair.ONE_WAY_MICROS - 1);
        pair.client.loss = 1;
        pair.time.advance(1);
        byte[] echo = Iterables.getLast(pair.client.datagrams).datagram();
        assertThat(pair.client.datagrams).hasSize(2);
        pair.serverPath.receivedDatagram(echo, PathPair.address(9), pair.time.nowMicros());
        pair.play(1);
        assertThat(pair.server.datagrams).allMatch(sent -> sent.datagram().length < 40);
    }

    @Test
    void replaysFromAnywhereGetNoAnswerAndDeliverNothing() {
        pair.play(2);
        pair.time.advance(10_000_000);
        int answers = pair.server.datagrams.size();
        for (PathPair.Sent sent : pair.client.datagrams) {
            pair.serverPath.receivedDatagram(sent.datagram(), PathPair.address(9), pair.time.nowMicros());
        }
        pair.time.advance(1_000_000);
        assertThat(pair.server.datagrams).hasSize(answers);
        assertThat(pair.server.delivered).isEqualTo(pair.client.sent);
    }

    @Test
    void aPathWithNothingToCarrySendsNothingAndSetsNoTimer() {
        pair.play(1);
        pair.time.advance(6_000_000);
        List<Integer> before = activity();
        pair.time.advance(60_000_000);
        assertThat(activity()).isEqualTo(before);
        pair.play(1);
        assertThat(pair.client.onDatagrams() && pair.server.onDatagrams()).isTrue();
    }

    @Test
    void aGameThatSendsOneWayOnlyStillGetsDatagrams() {
        for (int i = 0; i < 100; i++) {
            pair.server.streamed.clear();
            pair.server.send(Delivery.NEWEST_WINS, 10);
            pair.time.advance(100_000);
            assertThat(i < 10 || pair.server.streamed.isEmpty()).isTrue();
        }
        assertThat(pair.client.delivered).isEqualTo(pair.server.sent);
    }

    private List<Integer> activity() {
        return List.of(
                pair.client.datagrams.size(), pair.server.datagrams.size(), pair.client.ticks, pair.server.ticks);
    }

    private long bytesTo(InetSocketAddress address) {
        return pair.server.datagrams.stream()
                .filter(sent -> sent.to().equals(address))
                .mapToLong(sent -> sent.datagram().length)
                .sum();
    }

    private static List<ClientMessage> only(boolean newestWins, List<ClientMessage> messages) {
        return messages.stream()
                .filter(message -> newestWins(message) == newestWins)
                .toList();
    }

    private static boolean newestWins(ClientMessage message) {
        return message.getData().startsWith(ByteString.copyFromUtf8(Delivery.NEWEST_WINS.name()));
    }
}
