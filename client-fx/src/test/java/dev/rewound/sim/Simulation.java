package dev.rewound.sim;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import dev.rewound.link.Direction;
import dev.rewound.link.Jitter;
import dev.rewound.link.Link;
import dev.rewound.link.PacketFaults;
import dev.rewound.link.SyntheticLink;
import dev.rewound.protocol.Team;
import dev.rewound.session.Session;
import dev.rewound.session.SyncedTimer;
import dev.rewound.v1.HostCommand;
import dev.rewound.v1.LobbySettings;
import dev.rewound.v1.TeamMove;
import dev.rewound.v1.TravelOrder;
import dev.rewound.world.Skin;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.random.RandomGenerator;

/** One lobby whose members join, leave, drop, stall, lose UDP, change skin, team and role, and travel at random, under {@link Invariants}. */
final class Simulation {
    private static final List<String> DESTINATIONS =
            List.of("Arena", "Yard", "Yard?MatchSeconds=8", "ClockLab", "Lobby", "?restart");
    private static final List<PacketFaults> FAULTS =
            List.of(PacketFaults.NONE, new PacketFaults(2, 0, 5, 5), new PacketFaults(2, 150_000, 1, 0));
    private static final int MOST_PLAYERS = 8;

    /** The digest covers every byte that the server sent, and when. */
    record Result(
            String digest,
            int wounds,
            int timerReadings,
            long generations,
            int teamLines,
            int switches,
            int sparedTeammates) {}

    private final Rig rig;
    private final RandomGenerator random;
    private final Rig.Client witness;
    private final Invariants invariants;
    private final TeamInvariants teams;
    private final List<Rig.Client> members = new ArrayList<>();
    private final Map<Session, Skin> chosenSkins = new HashMap<>();
    /** A spectator is refused a skin, so these may not have the one that they chose. */
    private final Set<Session> switchers = new HashSet<>();

    private final Map<Rig.Client, Long> calmAtMicros = new HashMap<>();
    private final Hasher digest = Hashing.murmur3_128().newHasher();
    private int lines;

    static Result run(long seed, int seconds) {
        try {
            return new Simulation(seed).play(seconds);
        } catch (AssertionError | RuntimeException e) {
            throw new AssertionError("seed " + seed + " fails; replay it with -Drewound.seed=" + seed, e);
        }
    }

    private Simulation(long seed) {
        rig = new Rig(seed);
        random = rig.random.split();
        Rig.Client host = rig.host(
                randomTeamRules(LobbySettings.newBuilder().setMatchSeconds(25).setCountdownSeconds(3)), randomLink());
        witness = rig.spectate(host, Link.NONE);
        invariants = new Invariants(rig, witness.session());
        teams = new TeamInvariants(rig, witness.session());
        rig.run(2);
        admit(host);
    }

    private Result play(int seconds) {
        for (long end = rig.time.nowMicros() + seconds * 1_000_000L; rig.time.nowMicros() < end; ) {
            rig.run(random.nextExponential() * 0.6);
            Rig.Client member = any(members);
            if (calm(member)) {
                invariants.timersAgree(member);
                act(member);
            }
            assertThat(member.session().status() != Session.Status.ENDED || !members.contains(member))
                    .as("%s", member.session().failure())
                    .isTrue();
        }
        // Long enough for every dropped member to be back, and every abandoned seat to be given up.
        rig.run(80);
        List<Session> sessions = members.stream().map(Rig.Client::session).toList();
        assertThat(sessions).allMatch(session -> session.status() == Session.Status.JOINED);
        invariants.oneRosterEverywhere(sessions);
        sessions.stream()
                .filter(session -> chosenSkins.containsKey(session) && !switchers.contains(session))
                .forEach(session -> assertThat(session.seat().getSkin())
                        .isEqualTo(chosenSkins.get(session).label()));
        return new Result(
                digest.hash().toString(),
                invariants.woundsChecked,
                invariants.timersChecked,
                witness.session().lobby().getWorld().getGeneration(),
                teams.teamLines,
                teams.switches,
                teams.sparedTeammates);
    }

    private void act(Rig.Client member) {
        Session session = member.session();
        switch (random.nextInt(22)) {
            case 0, 1, 2 -> {
                if (members.size() < MOST_PLAYERS) {
                    admit(rig.joinLobbyOf(witness, randomLink()));
                }
            }
            case 3 -> {
                if (members.size() > 1) {
                    members.remove(member);
                    session.leave();
                }
            }
            case 4 -> disturb(member, 2, member.cable()::cut);
            case 5 -> disturb(member, 12, member.cable()::cutSilently);
            case 6 -> disturb(member, 6, () -> member.clock().pause(random.nextLong(5_000_000)));
            case 7 -> disturb(member, 8, () -> stall(member));
            case 8, 9 -> {
                Skin skin = any(List.of(Skin.values()));
                chosenSkins.put(session, skin);
                session.setSkin(skin);
            }
            case 10 ->
                members.stream()
                        .filter(this::calm)
                        .forEach(each -> each.session().setReady(true));
            case 11 -> useTimer(session.timer("timer " + random.nextInt(3)));
            case 12 -> blockDatagrams(member);
            case 13 -> member.cable().changePort();
            case 14, 15 -> switchRole(session);
            case 16 -> session.joinTeam(any(List.of(Team.values())));
            case 17, 18 -> session.chatToTeam("team " + ++lines);
            case 19 ->
                members.stream()
                        .filter(this::calm)
                        .map(Rig.Client::session)
                        .filter(Session::isHost)
                        .forEach(this::arrangeTeams);
            default -> travel(session);
        }
    }

    /** Members are left alone for a while after each fault, so that none is in two at once. */
    private void disturb(Rig.Client member, int seconds, Runnable fault) {
        calmAtMicros.put(member, rig.time.nowMicros() + seconds * 1_000_000L);
        fault.run();
    }

    private boolean calm(Rig.Client member) {
        return rig.time.nowMicros() >= calmAtMicros.getOrDefault(member, 0L);
    }

    private void stall(Rig.Client member) {
        Link before = member.link().link();
        member.link().setLink(SyntheticLink.of(random.nextLong(8_000_000), 0, Jitter.UNIFORM));
        rig.time.postAt(rig.time.nowMicros() + 100_000, now -> member.link().setLink(before));
    }

    /** Blocks one direction, both or neither, until the next time. */
    private void blockDatagrams(Rig.Client member) {
        boolean up = random.nextBoolean();
        boolean down = random.nextBoolean();
        member.cable().filterDatagrams((direction, datagram) -> direction == Direction.UP ? up : down);
    }

    private void useTimer(SyncedTimer timer) {
        List<Runnable> actions = List.of(
                () -> timer.start(Duration.ofSeconds(random.nextInt(20))),
                timer::pause,
                timer::resume,
                timer::stop,
                timer::complete);
        actions.get(Math.max(0, random.nextInt(-2, actions.size()))).run();
    }

    /** Often straight back, while messages about the last stay in the match are still on their way. */
    private void switchRole(Session session) {
        switchers.add(session);
        session.setSpectating(!session.seat().getSpectator());
        if (random.nextBoolean()) {
            session.setSpectating(false);
        }
    }

    private void arrangeTeams(Session host) {
        HostCommand.Builder command = HostCommand.newBuilder();
        host.command(
                switch (random.nextInt(4)) {
                    case 0 -> command.setBalance(true).build();
                    case 1 -> command.setShuffle(true).build();
                    case 2 ->
                        command.setMove(TeamMove.newBuilder()
                                        .setSeat(
                                                any(host.lobby().getSeatsList()).getId())
                                        .setTeam(random.nextInt(1, 3)))
                                .build();
                    default ->
                        command.setSettings(randomTeamRules(host.lobby().getSettings().toBuilder()))
                                .build();
                });
    }

    private LobbySettings.Builder randomTeamRules(LobbySettings.Builder settings) {
        return settings.setTeams(any(List.of(0, 2, 2, 3)))
                .setFriendlyFire(random.nextBoolean())
                .setKillLimit(any(List.of(0, 0, 4)));
    }

    private void travel(Session session) {
        if (session.isHost()) {
            session.command(HostCommand.newBuilder()
                    .setTravel(TravelOrder.newBuilder()
                            .setUrl(any(DESTINATIONS))
                            .setAbsolute(random.nextBoolean())
                            .setReconnect(random.nextInt(3) == 0))
                    .build());
        }
    }

    private void admit(Rig.Client client) {
        members.add(client);
        invariants.watch(client);
        teams.watch(client.session());
        client.cable().tap(message -> digest.putLong(rig.time.nowMicros()).putBytes(message.toByteArray()));
        var unused = new Gunner(client, rig.random.split(), Invariants::judgedAsDrawn);
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private Link randomLink() {
        return SyntheticLink.of(random.nextLong(500_000), random.nextLong(25_000), any(List.of(Jitter.values())))
                .withFaults(any(FAULTS));
    }
}
