package dev.rewound.match;

import com.google.protobuf.ByteString;
import dev.rewound.game.Delivery;
import dev.rewound.game.MatchContext;
import dev.rewound.game.MatchLog;
import dev.rewound.game.PlayerConnection;
import dev.rewound.geometry.Vec3;
import dev.rewound.protocol.RefusedException;
import dev.rewound.rewind.Rule;
import dev.rewound.snapshot.Frame;
import dev.rewound.snapshot.SnapshotDecoder;
import dev.rewound.snapshot.View;
import dev.rewound.time.Ticks;
import dev.rewound.v1.ClientMessage;
import dev.rewound.v1.Input;
import dev.rewound.v1.JudgedShot;
import dev.rewound.v1.Kill;
import dev.rewound.v1.LobbySettings;
import dev.rewound.v1.LobbyState;
import dev.rewound.v1.ServerMessage;
import dev.rewound.v1.ShotVerdict;
import dev.rewound.v1.Trigger;
import dev.rewound.v1.World;
import dev.rewound.world.Aim;
import dev.rewound.world.Body;
import dev.rewound.world.Command;
import dev.rewound.world.GameMap;
import dev.rewound.world.Movement;
import dev.rewound.world.Weapon;
import java.util.ArrayList;
import java.util.List;

/** A match and two scripted clients, which may send whatever a cheat could. */
final class Duel implements MatchContext, MatchLog {
    static final Command STILL = new Command(false, 0, false, false, new Aim(0, 0));

    final Match match;
    final List<Kill> kills = new ArrayList<>();
    final Client shooter = new Client(1);
    final Client target = new Client(2);
    long nowMicros;
    private long nextTick;

    private final GameMap map;
    private final World world;
    private final LobbySettings rules;

    Duel(GameMap map, Rule rule, long startMicros) {
        this(map, rule, startMicros, 1_000_000);
    }

    Duel(GameMap map, Rule rule, long startMicros, long windowMicros) {
        this.map = map;
        nowMicros = startMicros;
        world = World.newBuilder()
                .setGeneration(1)
                .setUrl(map.label())
                .setStartMicros(startMicros + Ticks.LEAD_MICROS)
                .build();
        rules = LobbySettings.newBuilder()
                .setRule(rule.label())
                .setRewindWindowMs((int) (windowMicros / 1000))
                .build();
        match = new Match(this);
        match.entered(shooter, nowMicros);
        match.entered(target, nowMicros);
        pass((int) Ticks.numberAt(Ticks.LEAD_MICROS + Weapon.SPAWN_PROTECTION_MICROS) + 10);
    }

    /** Takes this many snapshots, which each client acknowledges unless it is stalled. */
    void pass(int snapshots) {
        for (int i = 0; i < snapshots; i++) {
            nowMicros = Math.max(nowMicros, Ticks.originMicros(world) + Ticks.dueMicros(nextTick));
            match.tick(nowMicros);
            shooter.acknowledge();
            target.acknowledge();
        }
    }

    @Override
    public void describeGame(ByteString description) {}

    @Override
    public void snapshot(long number, ByteString packed, boolean keyframe) {
        nextTick = number + 1;
    }

    @Override
    public void shot(JudgedShot shot) {}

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
    public List<Client> players() {
        return List.of(shooter, target);
    }

    @Override
    public void score(int scorer, int victim, String hitbox) {
        kills.add(Kill.newBuilder()
                .setKiller(scorer)
                .setVictim(victim)
                .setHitbox(hitbox)
                .build());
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

    final class Client implements PlayerConnection {
        final int seat;
        final List<Frame> frames = new ArrayList<>();
        final List<ServerMessage> received = new ArrayList<>();
        Body body;
        long placement;
        long lastShot;
        boolean stalled;

        private final SnapshotDecoder decoder = new SnapshotDecoder();

        Client(int seat) {
            this.seat = seat;
        }

        Frame newest() {
            return frames.get(frames.size() - 1);
        }

        View now() {
            return View.holding(newest().number());
        }

        private View longAgo() {
            return View.holding(Math.max(0, newest().number() - 200));
        }

        Vec3 head() {
            return body.position().plus(new Vec3(0, 1.68, 0));
        }

        Input.Builder input(View view) {
            long acknowledged = Math.max(view.from(), newest().number());
            return Input.newBuilder()
                    .setPlacement(placement)
                    .setAcknowledged(acknowledged)
                    .setViewBack((int) (acknowledged - view.from()))
                    .setViewSpan(view.span())
                    .setViewFraction(view.fraction());
        }

        private void acknowledge() {
            if (!stalled) {
                submit(input(longAgo()));
            }
        }

        void submit(Input.Builder input) {
            try {
                match.received(this, ClientMessage.newBuilder().setInput(input).build(), nowMicros);
            } catch (RefusedException e) {
                received.add(ServerMessage.newBuilder().setRefused(e.refusal()).build());
            }
        }

        void step(Command command, int steps) {
            for (int i = 0; i < steps; i++) {
                body = Movement.step(body, command, map);
                submit(input(longAgo()).addCommands(command.pack()));
            }
        }

        /** Runs at an honest pace to within a few centimetres of a point. */
        void runTo(double x, double z) {
            Vec3 goal = new Vec3(x, 0, z);
            for (int i = 0; i < 2_000 && body.position().distanceTo(goal) > 0.15; i++) {
                int heading = Aim.along(goal.minus(body.position())).yaw() >> 8;
                step(new Command(true, heading, i > 400 && i % 100 == 0, false, STILL.aim()), 2);
                pass(1);
            }
            step(STILL, 8);
            pass(10);
        }

        Input.Builder shot(Vec3 at, View view) {
            return input(view)
                    .addCommands(new Command(false, 0, false, false, Aim.along(at.minus(body.muzzle()))).pack())
                    .setTrigger(Trigger.newBuilder().setId(++lastShot));
        }

        ShotVerdict verdictOn(Input.Builder input) {
            submit(input);
            return received.stream()
                    .filter(ServerMessage::hasVerdict)
                    .reduce((a, b) -> b)
                    .orElseThrow()
                    .getVerdict();
        }

        /** Lets the weapon cool and fires. */
        ShotVerdict fire(Vec3 at, View view) {
            step(STILL, Weapon.COOLDOWN_STEPS - 1);
            return verdictOn(shot(at, view));
        }

        @Override
        public void send(ServerMessage message, Delivery delivery) {
            received.add(message);
            if (message.hasSnapshot()) {
                frames.add(decoder.decode(message.getSnapshot()));
            } else if (message.hasPlacement()) {
                placement = message.getPlacement().getNumber();
                body = Body.of(message.getPlacement().getBodyList());
            }
        }

        @Override
        public boolean ready() {
            return true;
        }

        @Override
        public int seat() {
            return seat;
        }

        @Override
        public long roundTripMicros() {
            return 0;
        }
    }
}
