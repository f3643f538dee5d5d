package dev.rewound.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.protobuf.ByteString;
import dev.rewound.address.Address;
import dev.rewound.arena.ArenaGame;
import dev.rewound.directory.InProcessDirectory;
import dev.rewound.game.ClientContext;
import dev.rewound.game.Delivery;
import dev.rewound.game.Game;
import dev.rewound.game.GameClient;
import dev.rewound.game.GameData;
import dev.rewound.game.GameMatch;
import dev.rewound.game.GameSkin;
import dev.rewound.game.MatchContext;
import dev.rewound.game.PlayerConnection;
import dev.rewound.link.Link;
import dev.rewound.protocol.Refusals;
import dev.rewound.protocol.RefusedException;
import dev.rewound.protocol.TimerNames;
import dev.rewound.recording.Recorder;
import dev.rewound.session.JoinRequest;
import dev.rewound.session.Session;
import dev.rewound.session.SessionListener;
import dev.rewound.time.Ticks;
import dev.rewound.time.TimerAnchors;
import dev.rewound.v1.ClientMessage;
import dev.rewound.v1.HostCommand;
import dev.rewound.v1.JudgedShot;
import dev.rewound.v1.LobbySettings;
import dev.rewound.v1.LobbyState.Phase;
import dev.rewound.v1.Refusal;
import dev.rewound.v1.Refusal.Reason;
import dev.rewound.v1.Seat;
import dev.rewound.v1.ServerMessage;
import dev.rewound.v1.ShotVerdict;
import dev.rewound.v1.TravelOrder;
import dev.rewound.world.Skin;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A game that is not the arena, on the real server and real sessions. */
class GameContractTest {
    private final List<String> heard = new ArrayList<>();
    private final List<Long> ticks = new ArrayList<>();
    private final Echo echo = new Echo();
    private final InProcessDirectory directory = new InProcessDirectory();
    private final Rig rig = new Rig(1, 0, directory, Recorder.withoutFiles(() -> 0), new ArenaGame(), echo);

    private enum Hat implements GameSkin {
        CAP,
        BERET
    }

    /** Sends each word to everyone. "score", "hit", "end" and "bad" do what they say. */
    private final class Echo extends Game {
        Echo() {
            super("echo", List.of("Cave", "Well2"), List.of(Hat.values()));
        }

        @Override
        public boolean timed(String map) {
            return map.equals("Cave");
        }

        @Override
        public GameMatch start(MatchContext context) {
            return new GameMatch() {
                @Override
                public void entered(PlayerConnection player, long nowMicros) {
                    heard.add("entered " + player.seat());
                }

                @Override
                public void disconnected(int seat) {
                    heard.add("disconnected " + seat);
                }

                @Override
                public void left(int seat) {
                    heard.add("left " + seat);
                }

                @Override
                public void finished() {
                    heard.add("finished");
                }

                @Override
                public void tick(long nowMicros) {
                    ticks.add(nowMicros - Ticks.originMicros(context.world()));
                }

                @Override
                public void received(PlayerConnection player, ClientMessage message, long nowMicros) {
                    switch (message.getData().toStringUtf8()) {
                        case "score" -> context.score(player.seat(), 0, "");
                        case "end" -> context.end();
                        case "hit" ->
                            context.record()
                                    .shot(JudgedShot.newBuilder()
                                            .setShooter(player.seat())
                                            .setVerdict(ShotVerdict.newBuilder().setOutcome(ShotVerdict.Outcome.HIT))
                                            .build());
                        case "bad" -> throw Refusals.badRequest("No.");
                        default ->
                            context.broadcast(
                                    context.message().setData(message.getData()).build(), Delivery.RELIABLE);
                    }
                }
            };
        }
    }

    private final class Talker implements GameClient, SessionListener {
        final List<String> words = new ArrayList<>();
        final Rig.Client client;
        final Session session;
        ClientContext server;

        Talker(JoinRequest request) {
            client = rig.connect(request, Link.NONE, session -> session.play(echo, this));
            session = client.session();
            session.addListener(this);
            rig.run(0.1);
        }

        void say(String word) {
            server.send(ClientMessage.newBuilder().setData(ByteString.copyFromUtf8(word)), Delivery.RELIABLE);
            rig.run(0.1);
        }

        @Override
        public void load(ClientContext context, long localMicros) {
            server = context;
        }

        @Override
        public void received(ClientContext context, ServerMessage message, long arrivalLocalMicros) {
            words.add(message.getData().toStringUtf8());
        }

        @Override
        public void refused(Refusal refusal) {
            words.add(refusal.getText());
        }
    }

    private static JoinRequest request(Address address) {
        return JoinRequest.to(address, "Ada", Hat.BERET);
    }

    private Talker aloneOn(String map) {
        Talker host = new Talker(request(Rig.SERVER)
                .creating(LobbySettings.newBuilder()
                        .setMap(map)
                        .setPlayersNeeded(1)
                        .setCountdownSeconds(1)
                        .build()));
        rig.run(2);
        return host;
    }

    private Session withoutGame(JoinRequest request) {
        Session session = rig.connect(request, Link.NONE, unused -> {}).session();
        rig.run(0.1);
        return session;
    }

    @Test
    void aMatchHearsPlayersEnterSendDropReturnAndLeave() {
        Talker host = aloneOn("cave");
        Talker guest = new Talker(request(host.session.address()));
        guest.say("hello");
        guest.say("bad");
        guest.client.cable().cut();
        rig.run(1);
        guest.say("again");
        guest.session.leave();
        rig.run(0.1);

        assertThat(host.words).containsExactly("hello", "again");
        assertThat(guest.words).containsExactly("hello", "No.", "again");
        assertThat(heard)
                .containsExactly("entered 1", "entered 2", "disconnected 2", "entered 2", "disconnected 2", "left 2");
        assertThat(ticks.subList(1, 4)).containsExactly(33_334L, 66_667L, 100_000L);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Cave", "Well2"})
    void aGameScoresAndEndsItsMatchWithOrWithoutATimer(String map) {
        Talker host = aloneOn(map);
        host.say("score");
        host.say("end");
        host.say("score");
        assertThat(host.session.lobby().getPhase()).isEqualTo(Phase.RESULTS);
        assertThat(TimerAnchors.isActive(host.session.timer(TimerNames.MATCH).state()))
                .isFalse();
        rig.run(10);

        assertThat(host.session.lobby().getWorld().getUrl()).isEqualTo("Lobby");
        assertThat(host.session.seat().getKills()).isEqualTo(1);
        assertThat(heard).containsExactly("entered 1", "finished");
    }

    @Test
    void anyGamesShotsCountInTheResults() {
        Talker host = aloneOn("Cave");
        assertThat(host.session.phaseTimer().name()).isEqualTo(TimerNames.MATCH);
        host.say("hit");
        host.say("end");

        assertThat(host.session.lobby().getResult().getPlayers(0).getHits()).isEqualTo(1);
        assertThat(host.session.phaseTimer().name()).isEqualTo(TimerNames.RESULTS);
    }

    @Test
    void aGamesOwnProtobufMessagesArriveWholeAndOtherBytesAreRefused() {
        Talker host = aloneOn("Cave");
        Seat sent = Seat.newBuilder().setName("Bo").build();
        host.server.sendData(sent, Delivery.REPEATED);
        rig.run(0.1);

        assertThat(GameData.parse(Seat.parser(), ByteString.copyFromUtf8(host.words.get(0))))
                .isEqualTo(sent);
        assertThatThrownBy(
                        () -> GameData.parse(Seat.parser(), sent.toByteString().substring(0, 3)))
                .isInstanceOf(RefusedException.class);
    }

    @Test
    void aMatchFinishesWhenItsLobbyEnds() {
        aloneOn("Well2").session.leave();
        rig.run(0.1);
        assertThat(heard).endsWith("left 1", "finished");
    }

    @Test
    void mapsAndSkinsAreTheGames() {
        Talker host = aloneOn("Cave");
        host.session.command(HostCommand.newBuilder()
                .setTravel(TravelOrder.newBuilder().setUrl("Yard"))
                .build());
        host.session.setSkin(Skin.FOX);
        Talker guest = new Talker(JoinRequest.to(host.session.address(), "Bo", Skin.FOX));

        assertThat(host.words)
                .containsExactly(
                        "There is no map called \"Yard\"; the maps are Lobby, Cave, Well2.", "There is no such skin.");
        assertThat(guest.session.lobby().getSeatsList())
                .extracting(Seat::getSkin)
                .containsExactly("beret", "cap");
    }

    @Test
    void aQuickJoinFindsALobbyOfItsOwnGameOrOfTheDefault() {
        Talker first = new Talker(request(Rig.SERVER));
        Session unnamed = withoutGame(request(Rig.SERVER));
        Session named = withoutGame(request(Rig.SERVER).playing("Echo"));
        Talker second = new Talker(request(Rig.SERVER));

        assertThat(second.session.lobby().getCode())
                .isEqualTo(first.session.lobby().getCode());
        assertThat(unnamed.lobby().getGame()).isEqualTo("arena");
        assertThat(named.lobby().getCode()).isEqualTo(first.session.lobby().getCode());
    }

    @Test
    void aLoginForAnotherGameIsRefusedByName() {
        Session chess = withoutGame(request(Rig.SERVER).playing("chess"));
        Session lost = withoutGame(request(aloneOn("Cave").session.address()));

        assertThat(chess.refusal().orElseThrow().getReason()).isEqualTo(Reason.WRONG_GAME);
        assertThat(chess.failure().orElseThrow().text())
                .isEqualTo("This server has no game called \"chess\"; its games are arena, echo.");
        assertThat(lost.awaitEnd().text()).isEqualTo("This lobby plays echo, not arena.");
    }

    @Test
    void aSessionWithoutAGameKeepsItsSeatThroughAMatch() {
        Session idle = withoutGame(request(Rig.SERVER)
                .creating(LobbySettings.newBuilder().setPlayersNeeded(1).build()));
        rig.run(60);
        assertThat(idle.lobby().getPhase()).isEqualTo(Phase.PLAYING);
        assertThat(idle.status()).isEqualTo(Session.Status.JOINED);
    }

    @Test
    void aLobbyKeepsItsGameOnAnotherServer() {
        Talker host = aloneOn("Cave");
        rig.addServer(7778, directory.forAnotherServer());
        rig.run(5);
        rig.lobbyServer.drain(0, () -> {});
        directory.close();
        rig.removeServer(Rig.SERVER.port());
        rig.run(8);
        host.say("still here");

        assertThat(host.session.address().port()).isEqualTo(7778);
        assertThat(host.words).containsExactly("still here");
    }
}
