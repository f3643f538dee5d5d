package dev.rewound.sim;

import dev.rewound.directory.MemoryDirectory;
import dev.rewound.link.Link;
import dev.rewound.link.LinkProfile;
import dev.rewound.recording.Recorder;
import dev.rewound.replay.MatchTrace;
import dev.rewound.rewind.Rule;
import dev.rewound.session.JoinRequest;
import dev.rewound.session.SessionListener;
import dev.rewound.trace.Trace;
import dev.rewound.v1.LobbySettings;
import dev.rewound.v1.TraceChunk;
import dev.rewound.world.Skin;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;

/** Has bots play a match on virtual time and saves it. The same arguments give the same bytes. */
public record BotRecording(Rule rule, String map, int players, int seconds) {
    static final BotRecording SAMPLE = new BotRecording(Rule.HALF_PING, "Yard", 6, 40);
    static final BotRecording HOUR = new BotRecording(Rule.EXACT, "Arena", 16, 3600);

    private static final long DATE_MS = Instant.parse("2027-01-01T12:00:00Z").toEpochMilli();
    private static final List<String> NAMES = List.of("Ember", "Flint", "Juniper", "Moss", "Pike", "Wren");
    private static final List<Skin> SKINS = List.of(Skin.values());
    private static final List<Link> LINKS =
            List.of(LinkProfile.MOBILE.link(), Link.parse("rtt=200 jitter=25"), LinkProfile.WIFI.link());

    /** {@code sample FILE} writes the menu's sample, and {@code hour FILE} an hour of 16 players. */
    public static void main(String[] args) throws IOException {
        if (args.length != 2 || !List.of("sample", "hour").contains(args[0])) {
            System.err.println("Usage: BotRecording sample|hour FILE");
            System.exit(2);
        }
        Path file = Path.of(args[1]);
        MatchTrace match = (args[0].equals("sample") ? SAMPLE : HOUR).play();
        match.save(file);
        Trace trace = match.trace();
        long disputed = trace.shots().stream()
                .filter(shot -> trace.review(shot).disputed())
                .count();
        System.out.printf(
                "%s: %,d bytes, %,d shots, %,d disputed%n",
                file, Files.size(file), trace.shots().size(), disputed);
    }

    /** Gathers the one match that this member is about to be sent. */
    static MatchTrace traceSentTo(Rig.Client member) {
        MatchTrace match = new MatchTrace();
        member.session().addListener(new SessionListener() {
            @Override
            public void trace(TraceChunk chunk) {
                match.accept(chunk);
            }
        });
        return match;
    }

    public MatchTrace play() {
        Rig rig = new Rig(1, 0, new MemoryDirectory(), Recorder.withoutFiles(() -> DATE_MS));
        LobbySettings settings = LobbySettings.newBuilder()
                .setRule(rule.label())
                .setMap(map)
                .setPlayersNeeded(players)
                .setMatchSeconds(seconds)
                .build();
        Rig.Client host = rig.join(request(0).creating(settings), LINKS.get(0));
        rig.drive(host);
        MatchTrace match = traceSentTo(rig.spectate(host, Link.NONE));
        for (int i = 1; i < players; i++) {
            rig.drive(rig.join(request(i).at(host.session().address()), LINKS.get(i % LINKS.size())));
        }
        rig.runUntil(match::finished, seconds + 60);
        return match;
    }

    private static JoinRequest request(int index) {
        String name = NAMES.get(index % NAMES.size()) + (index < NAMES.size() ? "" : " " + (1 + index / NAMES.size()));
        return JoinRequest.to(Rig.SERVER, name, SKINS.get(index % SKINS.size())).asBot();
    }
}
