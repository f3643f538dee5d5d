package dev.rewound.broadcast;

import dev.rewound.v1.LobbySettings;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Prints the share of kills that the director shows in 20 bot matches of eight, beside that of following the leader. It fails
 * unless the share with a 3 s delay is at least twice the leader's. The matches run on virtual time, from fixed seeds.
 */
public final class DirectorShare {
    private static final int MATCHES = 20;
    private static final int FIRST_SEED = 101;
    private static final int PLAYERS = 8;
    private static final int MATCH_SECONDS = 120;

    private DirectorShare() {}

    public static void main(String[] args) {
        Map<String, KillCoverage> totals = new LinkedHashMap<>();
        for (int i = 0; i < MATCHES; i++) {
            LobbySettings.Builder settings = LobbySettings.newBuilder()
                    .setMap(i % 2 == 0 ? "Arena" : "Yard")
                    .setMatchSeconds(MATCH_SECONDS)
                    .setSpectatorDelaySeconds(3);
            MatchIndex match = new MatchIndex(
                    new BotMatch(FIRST_SEED + i, PLAYERS, settings).play().trace());
            totals.merge("Following the leader", KillCoverage.ofLeader(match), KillCoverage::plus);
            totals.merge("Director, no delay", KillCoverage.ofDirector(match, 0), KillCoverage::plus);
            totals.merge("Director, 3 s delay", KillCoverage.ofDirector(match, 3), KillCoverage::plus);
        }
        List<KillCoverage> rows = List.copyOf(totals.values());
        double leader = rows.get(0).share();
        System.out.printf(
                Locale.ROOT, "%,d kills in %d matches%n%n", rows.get(0).kills(), MATCHES);
        System.out.println(
                "| Camera | Kills shown | Times the leader's | Shown from the killer's side | Cuts a minute | Shortest shot |");
        System.out.println("| --- |" + " ---: |".repeat(5));
        totals.forEach((camera, sum) -> System.out.printf(
                Locale.ROOT,
                "| %s | %.1f%% | %.2f | %.1f%% | %.1f | %.1f s |%n",
                camera,
                100 * sum.share(),
                sum.share() / leader,
                100.0 * sum.shownFromKiller() / sum.kills(),
                sum.cuts() * 60.0 / (MATCHES * MATCH_SECONDS),
                sum.shortestShotMs() / 1000));
        System.exit(rows.get(2).share() >= 2 * leader ? 0 : 1);
    }
}
