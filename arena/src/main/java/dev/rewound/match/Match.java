package dev.rewound.match;

import dev.rewound.game.Delivery;
import dev.rewound.game.GameMatch;
import dev.rewound.game.MatchContext;
import dev.rewound.game.MatchLog;
import dev.rewound.game.PlayerConnection;
import dev.rewound.geometry.Vec3;
import dev.rewound.protocol.Refusals;
import dev.rewound.replay.GameDescription;
import dev.rewound.snapshot.Frame;
import dev.rewound.snapshot.PlayerState;
import dev.rewound.snapshot.ShotWire;
import dev.rewound.snapshot.View;
import dev.rewound.time.Ticks;
import dev.rewound.v1.ClientMessage;
import dev.rewound.v1.Input;
import dev.rewound.v1.JudgedShot;
import dev.rewound.v1.Placement;
import dev.rewound.v1.ServerMessage;
import dev.rewound.v1.ShotVerdict;
import dev.rewound.v1.ShotVerdict.Outcome;
import dev.rewound.v1.ShotVerdict.Reason;
import dev.rewound.v1.World;
import dev.rewound.world.Body;
import dev.rewound.world.Command;
import dev.rewound.world.GameMap;
import dev.rewound.world.Spawns;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The world of one generation: commands in, snapshots and verdicts out. It runs on its lobby's thread. */
public final class Match implements GameMatch {

    private final MatchContext context;
    private final World world;
    private final GameMap map;
    private final long windowMicros;
    private final LagCompensator compensator;
    private final SnapshotBroadcaster broadcaster;
    private final ShotResolver shots;

    /** In order of seat. Replaced, never changed, so a player can be removed at any time. */
    private Player[] players = {};

    /** Every seat that has been in this match, which are the only ones that a shot can claim to have hit. */
    private final Set<Integer> seatsSeen = new HashSet<>();

    private long newestSnapshot = -1;
    private int spawns;
    private boolean finished;

    public Match(MatchContext context) {
        this.context = context;
        world = context.world();
        map = GameMap.of(world);
        windowMicros = TimeUnit.MILLISECONDS.toMicros(context.rules().getRewindWindowMs());
        MatchLog log = context.record();
        log.describeGame(GameDescription.of(map));
        compensator = new LagCompensator(map, RuleOption.rule(context.rules().getRule()), windowMicros);
        broadcaster = new SnapshotBroadcaster(context, log);
        shots = new ShotResolver(context, log, compensator, this::find);
    }

    @Override
    public void entered(PlayerConnection connection, long nowMicros) {
        Player player = find(connection.seat());
        if (player == null) {
            player = new Player(connection.seat(), nowMicros);
            seatsSeen.add(player.seat);
            players = Stream.concat(Arrays.stream(players), Stream.of(player))
                    .sorted(Comparator.comparingInt(p -> p.seat))
                    .toArray(Player[]::new);
        }
        player.subscriber = new SnapshotSubscriber(connection, windowMicros);
        Placement first = player.dueToSpawn(nowMicros) ? spawn(player, nowMicros) : player.reappear();
        player.subscriber.firstPlacement = first.getNumber();
        place(connection, first);
    }

    /** Takes the player out of the world, keeping their place and health. */
    @Override
    public void disconnected(int seat) {
        Player player = find(seat);
        if (player != null) {
            player.subscriber = null;
        }
    }

    @Override
    public void left(int seat) {
        players = Arrays.stream(players).filter(player -> player.seat != seat).toArray(Player[]::new);
    }

    /** Where a living player is, in metres. */
    public Optional<Vec3> position(int seat) {
        return Optional.ofNullable(find(seat))
                .filter(Match::inPlay)
                .map(player -> player.body().position());
    }

    /** From now on shots are refused. Players can still walk about. */
    @Override
    public void finished() {
        finished = true;
    }

    /** Takes the snapshot that is due, if one is. After a pause that is only the newest. */
    @Override
    public void tick(long nowMicros) {
        long due = context.tickAt(nowMicros);
        if (due <= newestSnapshot) {
            return;
        }
        newestSnapshot = due;
        List<PlayerState> states = new ArrayList<>(players.length);
        for (Player player : players) {
            SnapshotSubscriber subscriber = player.subscriber;
            if (subscriber != null) {
                if (player.dueToSpawn(nowMicros)) {
                    place(subscriber.connection, spawn(player, nowMicros));
                }
                states.add(player.nextState(nowMicros));
            }
        }
        Frame frame = new Frame(newestSnapshot, states);
        compensator.remember(frame);
        broadcaster.send(frame, players);
    }

    /** Simulates a player's commands as they arrive, and answers the shot that the last one fired. */
    @Override
    public void received(PlayerConnection connection, ClientMessage message, long nowMicros) {
        if (!message.hasInput()) {
            throw Refusals.badRequest("This map takes no message but inputs.");
        }
        Input input = message.getInput();
        int seat = connection.seat();
        Player player = find(seat);
        SnapshotSubscriber subscriber = player == null ? null : player.subscriber;
        if (player == null || subscriber == null) {
            return;
        }
        int claimedSeat = input.getTrigger().getClaimedSeat();
        if (!Inputs.wellFormed(input) || (claimedSeat != 0 && !seatsSeen.contains(claimedSeat))) {
            throw Refusals.badRequest("An input held a number that is out of range.");
        }
        if (!input.hasTrigger() && input.getPlacement() > 0 && input.getPlacement() < subscriber.firstPlacement) {
            // Left over from before they went to watch: it acknowledges snapshots that they no longer have.
            return;
        }
        subscriber.acknowledge(input.getAcknowledged(), input.getBaselines());
        View view = Inputs.view(input);
        Reason order = subscriber.recordView(view, newestSnapshot);
        if (!input.hasTrigger()) {
            simulate(player, subscriber, input, nowMicros);
            return;
        }
        // The snapshot due by now must exist, for a replay to judge on the same history.
        tick(nowMicros);
        Reason refusal = subscriber.isNewShot(input.getTrigger().getId())
                ? simulate(player, subscriber, input, nowMicros)
                : Reason.REPLAYED;
        Command command = Command.unpack(input.getCommands(input.getCommandsCount() - 1));
        JudgedShot shot = ShotWire.fired(seat, player.body(), command.aim(), view)
                .setTrigger(input.getTrigger())
                .setVerdict(ShotVerdict.newBuilder()
                        .setId(input.getTrigger().getId())
                        .setReceivedMicros(nowMicros - Ticks.originMicros(world))
                        .setPingMicros((int) subscriber.roundTripMicros()))
                .build();
        refusal = finished ? Reason.MATCH_OVER : refusal;
        shots.answer(
                shot,
                refusal == Reason.NONE ? compensator.refusalOfView(shot, subscriber, order) : refusal,
                subscriber.connection,
                nowMicros);
    }

    /** Answers the shot, if there is one, in an input meant for a map that has been left. */
    public static void refuseLate(PlayerConnection player, ClientMessage message) {
        if (message.getInput().hasTrigger()) {
            ShotVerdict.Builder verdict = ShotVerdict.newBuilder()
                    .setId(message.getInput().getTrigger().getId())
                    .setOutcome(Outcome.REJECTED)
                    .setReason(Reason.MATCH_OVER);
            player.send(
                    ServerMessage.newBuilder()
                            .setGeneration(message.getGeneration())
                            .setVerdict(verdict)
                            .build(),
                    Delivery.URGENT);
        }
    }

    /** Says why the input's trigger did not fire, if it did not. */
    private Reason simulate(Player player, SnapshotSubscriber subscriber, Input input, long nowMicros) {
        Reason refusal = player.refusal(input.getPlacement());
        if (refusal != Reason.NONE) {
            return refusal;
        }
        int count = input.getCommandsCount();
        if (!player.budget.spend(count, nowMicros)) {
            place(subscriber.connection, player.place());
            return Reason.INPUT_TOO_FAST;
        }
        boolean fired = false;
        for (int i = 0; i < count; i++) {
            fired = player.step(Command.unpack(input.getCommands(i)), i == count - 1 && input.hasTrigger(), map);
        }
        return fired ? Reason.NONE : Reason.FIRE_TOO_FAST;
    }

    private Placement spawn(Player player, long nowMicros) {
        List<Body> living =
                Arrays.stream(players).filter(Match::inPlay).map(Player::body).toList();
        return player.spawn(Spawns.awayFrom(living, map, spawns++), Math.max(nowMicros, world.getStartMicros()));
    }

    private static boolean inPlay(Player player) {
        return player.subscriber != null && player.alive();
    }

    private void place(PlayerConnection connection, Placement placement) {
        connection.send(context.message().setPlacement(placement).build(), Delivery.URGENT);
    }

    private @Nullable Player find(int seat) {
        for (Player player : players) {
            if (player.seat == seat) {
                return player;
            }
        }
        return null;
    }
}
