package dev.rewound.cli;

import dev.rewound.address.Address;
import dev.rewound.arena.ArenaGame;
import dev.rewound.arena.client.ArenaClient;
import dev.rewound.bot.Bot;
import dev.rewound.session.Dialer;
import dev.rewound.session.Failure;
import dev.rewound.session.JoinRequest;
import dev.rewound.session.Session;
import dev.rewound.session.SessionListener;
import dev.rewound.time.Scheduler;
import dev.rewound.v1.LobbySettings;
import dev.rewound.world.Skin;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;

/** Joins the bots of one command, and makes them leave when their time is up. It belongs to its scheduler's thread. */
final class BotRunner {
    /** @param newLobbies 0 joins the address's lobby */
    record Plan(Address address, int count, int newLobbies, long stayMicros) {}

    static final long FOREVER = Long.MAX_VALUE / 4;

    /** Hundreds of handshakes at once would time each other out. */
    private static final int JOINING_AT_ONCE = 16;

    private static final long LAST_VERDICTS_MICROS = 3_000_000;
    private static final long RECHECK_MICROS = 20_000;
    private static final List<Skin> SKINS = List.of(Skin.values());

    private final Plan plan;
    private final Dialer dialer;
    private final Scheduler scheduler;
    private final SplittableRandom random;
    private final BotReport report;
    private final Runnable done;
    private final int firstSkin;
    private final Deque<Member> waiting = new ArrayDeque<>();
    private final Set<Member> present = new LinkedHashSet<>();
    private int joining;
    private int named;

    BotRunner(Plan plan, Dialer dialer, Scheduler scheduler, SplittableRandom random, BotReport report, Runnable done) {
        this.plan = plan;
        this.dialer = dialer;
        this.scheduler = scheduler;
        this.random = random;
        this.report = report;
        this.done = done;
        this.firstSkin = random.nextInt(SKINS.size());
    }

    /** One bot goes first, so that a wrong address or password is tried, and reported, once. */
    void start() {
        if (plan.newLobbies() == 0) {
            waiting.add(new Member(request(plan.address()), first -> addFollowers(first, plan.address())));
        } else {
            createLobby(1);
        }
        startWaiting();
    }

    /** Makes everyone leave now. */
    void dismiss(long nowMicros) {
        waiting.clear();
        List.copyOf(present).forEach(member -> member.leave(nowMicros));
    }

    private void createLobby(int lobby) {
        var settings = LobbySettings.newBuilder().setSize(Math.max(plan.count(), ArenaGame.DEFAULTS.getSize()));
        waiting.add(new Member(request(plan.address()).creating(settings.build()), creator -> {
            Address at = creator.session.address();
            addFollowers(
                    creator,
                    new Address(at.host(), at.port(), at.code(), plan.address().options(), at.fingerprint()));
            if (lobby < plan.newLobbies()) {
                createLobby(lobby + 1);
            }
        }));
    }

    private void addFollowers(Member leader, Address address) {
        for (int i = 1; i < plan.count(); i++) {
            var follower = new Member(request(address), joined -> {});
            leader.followers.add(follower);
            waiting.add(follower);
        }
    }

    private JoinRequest request(Address address) {
        Skin skin = SKINS.get((firstSkin + named) % SKINS.size());
        return JoinRequest.to(address, "Bot " + ++named, skin).asBot();
    }

    private void startWaiting() {
        while (joining < JOINING_AT_ONCE && !waiting.isEmpty()) {
            waiting.remove().start();
        }
        if (present.isEmpty()) {
            done.run();
        }
    }

    private final class Member implements SessionListener {
        private final Session session;
        private final Bot bot;
        private final Consumer<Member> onFirstJoin;
        private final List<Member> followers = new ArrayList<>();
        private boolean seated;
        private boolean leaving;

        Member(JoinRequest request, Consumer<Member> onFirstJoin) {
            this.session = new Session(request, dialer, scheduler);
            this.bot = Bot.drive(session, scheduler, random.split());
            this.onFirstJoin = onFirstJoin;
        }

        void start() {
            joining++;
            present.add(this);
            report.watch(session);
            session.addListener(this);
            session.start();
        }

        @Override
        public void joined() {
            if (!seated) {
                seated = true;
                joining--;
                if (!leaving) {
                    onFirstJoin.accept(this);
                }
                scheduler.post(now -> {
                    scheduler.postAt(now + plan.stayMicros(), this::leave);
                    startWaiting();
                });
            }
        }

        @Override
        public void ended(Failure failure) {
            joining -= seated ? 0 : 1;
            present.remove(this);
            scheduler.post(now -> startWaiting());
        }

        void leave(long nowMicros) {
            leaving = true;
            bot.holdFire();
            leaveOnceAnswered(nowMicros, nowMicros + LAST_VERDICTS_MICROS);
        }

        private boolean onItsWay() {
            return !seated && (present.contains(this) || waiting.contains(this));
        }

        private void leaveOnceAnswered(long nowMicros, long deadlineMicros) {
            boolean away = session.status() == Session.Status.RECONNECTING;
            // A lobby ends with its last member, so its creator stays until the others are in.
            boolean awaited = plan.newLobbies() > 0 && followers.stream().anyMatch(Member::onItsWay);
            if (awaited || ((away || ArenaClient.of(session).unansweredShots() > 0) && nowMicros < deadlineMicros)) {
                scheduler.postAt(nowMicros + RECHECK_MICROS, now -> leaveOnceAnswered(now, deadlineMicros));
                return;
            }
            if (away) {
                report.fail(
                        "The connection to " + session.address().hostAndPort() + " was lost and did not come back.");
            }
            session.leave();
        }
    }
}
