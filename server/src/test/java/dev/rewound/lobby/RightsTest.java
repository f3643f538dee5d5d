package dev.rewound.lobby;

import static dev.rewound.lobby.Client.command;
import static dev.rewound.lobby.Client.message;
import static dev.rewound.lobby.Server.login;
import static dev.rewound.lobby.Server.settings;
import static dev.rewound.protocol.TimerNames.COUNTDOWN;
import static dev.rewound.protocol.TimerNames.MATCH;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import com.google.common.collect.MoreCollectors;
import com.google.protobuf.ByteString;
import com.google.protobuf.Descriptors.FieldDescriptor;
import dev.rewound.protocol.TimerNames;
import dev.rewound.v1.ClientMessage;
import dev.rewound.v1.FollowTrace;
import dev.rewound.v1.HostCommand;
import dev.rewound.v1.Input;
import dev.rewound.v1.LabCommand;
import dev.rewound.v1.Ping;
import dev.rewound.v1.Refusal.Reason;
import dev.rewound.v1.SendAway;
import dev.rewound.v1.TeamMove;
import dev.rewound.v1.TimerCommand;
import dev.rewound.v1.TimerCommand.Action;
import dev.rewound.v1.TravelOrder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Tries every message in every role, and holds the result against the table in the docs. */
class RightsTest extends OnServer {
    private static final Path TABLE = Stream.of(Path.of("docs/limits.md"), Path.of("../docs/limits.md"))
            .filter(Files::exists)
            .findFirst()
            .orElseThrow();
    private static final List<String> ROLES = List.of("stranger", "spectator", "player", "host");
    private static final int BYSTANDER = 2;
    private static final int BANNED = 3;
    private static final Set<String> ON_LOBBY_MAP = Set.of("start_now", "data", "team", "move", "balance", "shuffle");

    private static Map<String, ClientMessage.Builder> messages() {
        Map<String, ClientMessage.Builder> all = new LinkedHashMap<>();
        all.put("login", message().setLogin(login("Again")));
        all.put("ping", message().setPing(Ping.getDefaultInstance()));
        all.put("loaded", message().setLoaded(true));
        all.put("leave", message().setLeave(true));
        all.put("chat", message().setChat("hi"));
        all.put("follow", message().setFollow(FollowTrace.getDefaultInstance()));
        all.put("timer", message().setTimer(TimerCommand.newBuilder().setName("egg")));
        all.put("input", message().setInput(Input.getDefaultInstance()));
        all.put("data", message().setData(ByteString.EMPTY));
        all.put("team", message().setTeam(2));
        all.put("team_chat", message().setTeamChat("left"));
        all.put("spectate", message().setSpectate(true));
        all.put("skin", message().setSkin("robot"));
        all.put("ready", message().setReady(true));
        all.put("lab", message().setLab(LabCommand.newBuilder().setResyncClientMicros(1)));
        for (String name : List.of(COUNTDOWN, MATCH, TimerNames.RESULTS, TimerNames.SHUTDOWN)) {
            all.put(
                    name,
                    message().setTimer(TimerCommand.newBuilder().setName(name).setAction(Action.PAUSE)));
        }
        Stream.of(
                        command().setKick(BYSTANDER),
                        command().setBan(BYSTANDER),
                        command().setHandOver(BYSTANDER),
                        command().setHold(true),
                        command().setUnban(BANNED),
                        command()
                                .setMove(
                                        TeamMove.newBuilder().setSeat(BYSTANDER).setTeam(1)),
                        command().setBalance(true),
                        command().setShuffle(true),
                        command().setResetTally(true),
                        command().setStartNow(true),
                        command().setSettings(settings()),
                        command().setPassword("secret"),
                        command().setTravel(TravelOrder.newBuilder().setUrl("Yard")),
                        command()
                                .setSendAway(
                                        SendAway.newBuilder().setSeat(BYSTANDER).setCode("BCDFGH")))
                .forEach(command -> all.put(
                        command.getKindCase().name().toLowerCase(Locale.ROOT),
                        message().setHost(command)));
        return all;
    }

    static Stream<Arguments> everyMessageInEveryRole() {
        return messages().keySet().stream().flatMap(name -> ROLES.stream().map(role -> Arguments.of(name, role)));
    }

    private static boolean documented(String name, String role) throws IOException {
        String row = Files.readAllLines(TABLE).stream()
                .dropWhile(line -> !line.equals("## Who may do what"))
                .filter(line -> line.startsWith("|") && line.contains("`" + name + "`"))
                .collect(MoreCollectors.onlyElement());
        return Splitter.on('|')
                .trimResults()
                .splitToList(row)
                .get(2 + ROLES.indexOf(role))
                .equals("yes");
    }

    @Test
    void everyKindInTheSchemaIsTried() {
        assertThat(Stream.of(ClientMessage.getDescriptor(), HostCommand.getDescriptor())
                        .flatMap(type -> type.getOneofs().get(0).getFields().stream())
                        .map(FieldDescriptor::getName)
                        // These two only hold other messages.
                        .filter(name -> !name.equals("host") && !name.equals("bundle")))
                .isSubsetOf(messages().keySet());
    }

    @ParameterizedTest
    @MethodSource
    void everyMessageInEveryRole(String name, String role) throws IOException {
        Client host = server.host(settings().setPlayersNeeded(16).setTeams(2));
        Client bystander = server.join(host, "Bystander");
        host.order(command().setBan(server.join(host, "Banned").id()));
        Client sender = switch (role) {
            case "stranger" -> server.connect("127.0.0.1");
            case "host" -> host;
            default -> server.join(host.loginFor("Sender").setSpectate(role.equals("spectator")));
        };
        host.travel("ClockLab");
        if (ON_LOBBY_MAP.contains(name)) {
            host.travel("Lobby");
        }
        bystander.received.clear();

        sender.ask(messages().get(name).setGeneration(host.lobby.getWorld().getGeneration()));

        List<Reason> refusals =
                sender.closed && sender.last().hasGoodbye() ? List.of(sender.goodbyeReason()) : sender.refusals();
        if (documented(name, role)) {
            assertThat(refusals).isEmpty();
        } else {
            assertThat(refusals).containsExactly(Reason.NOT_ALLOWED);
            assertThat(bystander.received).isEmpty();
        }
    }
}
