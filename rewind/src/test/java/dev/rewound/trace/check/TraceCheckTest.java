package dev.rewound.trace.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.trace.Playtest;
import dev.rewound.trace.SampleTraces;
import dev.rewound.trace.Trace;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A correct game is logged with one mistake. Bo runs in a widening spiral, and Ann hits him twice a second. */
class TraceCheckTest {
    private static final double ORIGIN_MS = 500_000;

    private static double[] bo(double timeMs) {
        double radius = 3 + timeMs / 3000;
        return new double[] {radius * Math.sin(timeMs / 700), 1, 20 + radius * Math.cos(timeMs / 700)};
    }

    private static String vector(double[] v, double factor) {
        return String.format(Locale.ROOT, "[%.4f,%.4f,%.4f]", v[0] * factor, v[1] * factor, v[2] * factor);
    }

    private static String pose(String mistake, double timeMs) {
        double[] at = bo(timeMs);
        at[1] -= 1;
        double loggedMs = switch (mistake) {
            case "poses from zero" -> timeMs;
            case "poses early" -> ORIGIN_MS + timeMs - 2000;
            case "poses in seconds" -> (ORIGIN_MS + timeMs) / 1000;
            case "poses in ticks" -> (ORIGIN_MS + timeMs) / 50;
            default -> ORIGIN_MS + timeMs;
        };
        String position = switch (mistake) {
            case "poses in cm" -> vector(at, 100);
            case "poses with z up" -> vector(new double[] {at[0], at[2], at[1]}, 1);
            default -> vector(at, 1);
        };
        return SampleTraces.pose(loggedMs, "'position':" + position);
    }

    private static Playtest logged(String mistake) throws IOException {
        // Bo's position is at his feet, a metre below his head.
        String actors = SampleTraces.ACTORS.replace(
                "[0,0,0],'radius':0.5",
                mistake.equals("hitboxes in cm") ? "[0,100,0],'radius':50" : "[0,1,0],'radius':0.5");
        List<String> server = new ArrayList<>(List.of(SampleTraces.HEADER, actors));
        if (mistake.equals("a wall too many")) {
            server.add("{'obstacle':{'box':{'center':[0,0,5],'halfSize':[50,50,1]}}}");
        }
        List<String> client = new ArrayList<>(List.of(SampleTraces.HEADER));
        for (int timeMs = 0; timeMs <= 15_000; timeMs += 50) {
            server.add(pose(mistake, timeMs));
        }
        for (int id = 1; id <= 24; id++) {
            double[] target = bo(id * 500);
            double distance = Math.sqrt(target[0] * target[0] + target[1] * target[1] + target[2] * target[2]);
            double length = switch (mistake) {
                case "end is a direction" -> 1;
                case "end is the impact" -> distance - 0.5001;
                default -> 100;
            };
            double viewMs = ORIGIN_MS + id * 500;
            boolean wall = mistake.equals("no level") && id % 4 == 0;
            String shot = "'shooter':'a','start':[0,0,0],'end':" + vector(target, length / distance);
            server.add("{'shot':{'id':" + id + "," + shot + ",'receivedMs':" + (viewMs + 100) + ",'verdict':"
                    + (wall ? "{'outcome':'miss'}" : "{'outcome':'hit','actor':'b','hitbox':'head'}") + "}}");
            String claim = switch (mistake) {
                case "other actor ids" -> "{'actor':'Bo_2'}";
                case "other hitbox names" -> "{'actor':'b','hitbox':'skull'}";
                default -> wall ? "{}" : "{'actor':'b','hitbox':'Head'}";
            };
            client.add("{'shot':{'id':" + id + "," + shot + ",'viewMs':"
                    + (mistake.equals("views in seconds") ? viewMs / 1000 : viewMs)
                    + (mistake.equals("misspelt") ? ",'pnigMs':40" : "") + ",'claimed':" + claim + "}}");
        }
        return SampleTraces.playtest(
                SampleTraces.json(server.toArray(String[]::new)), SampleTraces.json(client.toArray(String[]::new)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            none               | 0  |
            end is the impact  | 0  |
            a wall too many    | 0  |
            poses from zero    | 0  | another clock: the likely offset is 500,000 ms
            poses early        | 0  | another clock: the likely offset is 2,000 ms
            poses in seconds   | 0  | in seconds: the likely factor is 1000
            poses in ticks     | 0  | in ticks: the likely factor is 50
            views in seconds   | 0  | viewMs seems to be in seconds
            poses in cm        | 0  | another unit of length than the shots: the likely factor is 0.01
            hitboxes in cm     | 0  | hitboxes seem to be in another unit of length than the positions: the likely factor is 0.01
            poses with z up    | 0  | fits as .x, z, y.
            end is a direction | 0  | end seems to be a direction
            no level           | 0  | no level, and 6 shots
            misspelt           | 0  | t1, line 2: shot has the key "pnigMs", which is ignored and looks like "pingMs"
            other actor ids    | 24 | "Bo_2", an unknown actor.*actor ids do not join
            other hitbox names | 24 | the client has "skull" where the server has "head"
            """)
    void aMistakeInLoggingIsNamed(String mistake, int disputed, String warning) throws IOException {
        Trace trace = logged(mistake).matches().get(0);
        List<String> warnings = new ArrayList<>(trace.warnings());
        TraceCheck check = new TraceCheck();
        trace.shots().forEach(shot -> check.add(trace.review(shot)));
        warnings.addAll(check.warnings(trace));
        assertThat(String.join(" ", warnings)).matches(warning == null ? "" : ".*" + warning + ".*");
        assertThat(trace.shots())
                .filteredOn(shot -> trace.review(shot).disputed())
                .hasSize(disputed);
    }
}
