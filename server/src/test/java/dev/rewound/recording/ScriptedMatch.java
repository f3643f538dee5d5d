package dev.rewound.recording;

import com.google.protobuf.ByteString;
import dev.rewound.game.Delivery;
import dev.rewound.game.MatchContext;
import dev.rewound.game.MatchLog;
import dev.rewound.game.PlayerConnection;
import dev.rewound.geometry.Vec3;
import dev.rewound.match.Match;
import dev.rewound.recording.format.RecordingFile;
import dev.rewound.rewind.Rule;
import dev.rewound.snapshot.Frame;
import dev.rewound.snapshot.PlayerState;
import dev.rewound.snapshot.SnapshotDecoder;
import dev.rewound.time.Ticks;
import dev.rewound.time.VirtualTime;
import dev.rewound.v1.ClientMessage;
import dev.rewound.v1.Input;
import dev.rewound.v1.JudgedShot;
import dev.rewound.v1.Kill;
import dev.rewound.v1.LobbySettings;
import dev.rewound.v1.LobbyState;
import dev.rewound.v1.MatchHeader;
import dev.rewound.v1.Seat;
import dev.rewound.v1.ServerMessage;
import dev.rewound.v1.TimerState;
import dev.rewound.v1.Trigger;
import dev.rewound.v1.World;
import dev.rewound.world.Aim;
import dev.rewound.world.Command;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** A real match on virtual time, whose five players run about and shoot at views of random age, into a real log. */
final class ScriptedMatch implements MatchContext, MatchLog {
    static final long EPOCH_MS = 1_800_000_000_000L;
    static final List<String> NAMES = List.of("Ada", "Bo", "../Cy", "Di 🎯", "Ed");

    final VirtualTime time = new VirtualTime(0);
    final List<Frame> frames = new ArrayList<>();
    final List<JudgedShot> shots = new ArrayList<>();
    final List<Kill> kills = new ArrayList<>();
    final List<String> trouble = new ArrayList<>();
    final TraceLog log;
    final Match match;

    private final World world;
    private final LobbySettings rules;
    private final Random random = new Random(7);
    private final SnapshotDecoder decoder = new SnapshotDecoder();
    private final List<Player> players = new ArrayList<>();

    ScriptedMatch(Rule rule) {
        this(rule, recorder(1 << 24));
    }

    ScriptedMatch(Rule rule, Recorder recorder) {
        world = World.newBuilder()
                .setGeneration(2)
                .setUrl("Yard")
                .setStartMicros(Ticks.LEAD_MICROS)
                .build();
        log = recorder.begin(
                MatchHeader.newBuilder()
                        .setWorld(world)
                        .setRule(rule.label())
                        .setRewindWindowMs(400)
                        .build(),
                trouble::add);
        rules = LobbySettings.newBuilder()
                .setRule(rule.label())
                .setRewindWindowMs(400)
                .build();
        match = new Match(this);
        for (String name : NAMES) {
            Player player = new Player(players.size() + 1);
            players.add(player);
            log.actor(Seat.newBuilder()
                    .setId(player.seat)
                    .setName(name)
                    .setConnected(true)
                    .build());
            rejoin(player.seat);
        }
        log.timer(TimerState.newBuilder().setName("match").setRun(1).build());
    }

    static Recorder recorder(long memoryBytes) {
        return new MemoryRecorder(() -> EPOCH_MS, new TraceMemory(memoryBytes));
    }

    void rejoin(int seat) {
        Player player = players.get(seat - 1);

        player.lastShot = 0;
        match.entered(player, time.nowMicros());
    }

    ScriptedMatch play(double seconds) {
        long end = time.nowMicros() + Math.round(seconds * 1e6);
        while (nextTickMicros() <= end) {
            time.advance(Math.max(0, nextTickMicros() - time.nowMicros()));
            match.tick(time.nowMicros());
            for (Player player : players) {
                time.advance(random.nextInt(6_000));
                player.act();
            }
        }
        return this;
    }

    private long nextTickMicros() {
        return frames.isEmpty()
                ? 0
                : Ticks.dueMicros(frames.get(frames.size() - 1).number() + 1);
    }

    ScriptedMatch finish() {
        log.finish();
        return this;
    }

    ByteString file() {
        return RecordingFile.bytes(records());
    }

    ByteString records() {
        return log.cursor().read(Integer.MAX_VALUE);
    }

    Mailbox spectator(long delayMicros) {
        Mailbox peer = new Mailbox();
        new TraceFeed(peer, time, () -> delayMicros).follow(log);
        return peer;
    }

    List<Integer> killsBySeat() {
        return players.stream()
                .map(player -> (int) kills.stream()
                        .filter(kill -> kill.getKiller() == player.seat)
                        .count())
                .toList();
    }

    @Override
    public void describeGame(ByteString description) {
        log.describeGame(description);
    }

    @Override
    public void snapshot(long number, ByteString packed, boolean keyframe) {
        frames.add(decoder.decode(packed));
        log.snapshot(number, packed, keyframe);
    }

    @Override
    public void shot(JudgedShot shot) {
        shots.add(shot);
        log.shot(shot);
    }

    @Override
    public World world() {
        return world;
    }

    @Override
    public LobbySettings rules() {
        return rules;
    }

    @Override
    public LobbyState lobby() {
        return LobbyState.getDefaultInstance();
    }

    @Override
    public List<? extends PlayerConnection> players() {
        return players;
    }

    @Override
    public boolean teammates(int seat, int other) {
        return false;
    }

    @Override
    public void end() {
        match.finished();
    }

    @Override
    public MatchLog record() {
        return this;
    }

    @Override
    public void score(int scorer, int victim, String hitbox) {
        Kill kill = Kill.newBuilder()
                .setKiller(scorer)
                .setVictim(victim)
                .setHitbox(hitbox)
                .build();
        kills.add(kill);
        log.kill(kill);
    }

    private final class Player implements PlayerConnection {
        final int seat;
        long roundTripMicros;
        long lastShot;
        long placement;
        int viewIndex;
        int heading;

        Player(int seat) {
            this.seat = seat;
        }

        @Override
        public int seat() {
            return seat;
        }

        @Override
        public long roundTripMicros() {
            return roundTripMicros;
        }

        @Override
        public boolean ready() {
            return true;
        }

        @Override
        public void send(ServerMessage message, Delivery delivery) {
            if (message.hasPlacement()) {
                placement = message.getPlacement().getNumber();
            }
        }

        void act() {
            Frame newest = frames.get(frames.size() - 1);
            viewIndex = Math.min(frames.size() - 1, Math.max(viewIndex + 1, frames.size() - 2 * seat));
            Frame seen = frames.get(viewIndex);
            heading += random.nextInt(31) - 15;
            long command =
                    new Command(true, heading, random.nextInt(60) == 0, random.nextInt(9) == 0, aim(seen)).pack();
            Input.Builder input = Input.newBuilder()
                    .setPlacement(placement)
                    .setAcknowledged(newest.number())
                    .setViewBack((int) (newest.number() - seen.number()))
                    .setViewSpan(seen.equals(newest) ? 0 : 1)
                    .setViewFraction(random.nextInt(256))
                    .addAllCommands(List.of(command, command));
            if (random.nextInt(7) == 0) {
                input.setTrigger(Trigger.newBuilder()
                        .setId(++lastShot)
                        .setFiredMicros(time.nowMicros() - random.nextInt(90_000))
                        .setInterpolationMicros(66_000));
            }
            roundTripMicros = random.nextInt(60_000 * seat);
            match.received(this, ClientMessage.newBuilder().setInput(input).build(), time.nowMicros());
        }

        private Aim aim(Frame seen) {
            PlayerState target = seen.player(1 + (seat + random.nextInt(4)) % NAMES.size());
            Vec3 from = match.position(seat).orElse(new Vec3(0, 0, 0));
            Vec3 error = new Vec3(random.nextGaussian() * 0.15, random.nextGaussian() * 0.3 - 0.2, 0);
            return target == null
                    ? new Aim(0, 0)
                    : Aim.along(target.pose().position().minus(from).plus(error));
        }
    }
}
