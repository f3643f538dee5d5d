package dev.rewound.ui.inspector;

import com.google.common.base.Strings;
import dev.rewound.geometry.Vec3;
import dev.rewound.trace.Trace;
import dev.rewound.trace.jsonl.JsonlTrace;
import dev.rewound.trace.jsonl.TextKept;
import dev.rewound.trace.mesh.MeshFiles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;

/**
 * A made-up game's trace, in any engine's axes. Bo runs to the shooters' right at 5 m/s, 10 m ahead of them, while Ada
 * and Cy fire straight ahead. Their server rewinds by the ping and forgets the 100 ms of interpolation delay.
 */
public record ShootingRange(
        boolean zUp, boolean leftHanded, double unitsPerMeter, double originMetres, double epochMs) {
    public static final ShootingRange PLAIN = new ShootingRange(false, false, 1, 0, 0);
    public static final int SHOTS = 24;
    public static final int DISPUTED = 12;

    /** Of each four shots, the first is a hit lost, the second a hit given away, and the others plain misses. */
    private static final double[] LEAD_METRES = {0, 0.6, -1, 2};

    public String text() {
        StringBuilder lines = new StringBuilder(level());
        for (int ms = 0; ms <= 14_000; ms += 50) {
            lines.append(pose("bo", ms, ms / 200.0, 10))
                    .append(pose("ada", ms, -3, 0))
                    .append(pose("cy", ms, -6, 0));
        }
        for (int i = 0; i < SHOTS; i++) {
            lines.append(shot(i));
        }
        return lines.toString();
    }

    public Trace trace() {
        return read(text());
    }

    public static Trace read(String lines) {
        try {
            JsonlTrace reader = new JsonlTrace(TextKept.OWN_FIELDS);
            reader.source("range", MeshFiles.NONE, false)
                    .read(new ByteArrayInputStream(lines.getBytes(StandardCharsets.UTF_8)));
            return reader.finish().matches().get(0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public String level() {
        String hitboxes = "[" + ball("", "head", at(0, 1.7, 0), 0.15) + "," + ball("", "torso", at(0, 1, 0), 0.3) + "]";
        return line(
                        "{'header':{'version':1,'game':'Range','up':'%s','leftHanded':%s,'unitsPerMeter':%s,'interpolationMs':100}}",
                        zUp ? "Z" : "Y", leftHanded, unitsPerMeter)
                + line("{'actor':{'id':'ada','name':'Ada','hitboxes':%s}}", hitboxes)
                + line("{'actor':{'id':'bo','name':'Bo','hitboxes':%s}}", hitboxes)
                + line("{'actor':{'id':'cy','name':'Cy','hitboxes':%s}}", hitboxes);
    }

    public String pose(String actor, double ms, double right, double ahead) {
        return line(
                "{'pose':{'timeMs':%s,'actor':'%s','position':%s}}",
                epochMs + ms, actor, at(originMetres + right, 0, ahead));
    }

    /** It arrives at one second and each half second after. */
    public String shot(int i) {
        int receivedMs = 1000 + 500 * i;
        int pingMs = 140 + 10 * (i * 7 % 11);
        int viewMs = receivedMs - pingMs - 100;
        double right = originMetres + viewMs / 200.0 + LEAD_METRES[i % 4];
        return line(
                "{'shot':{'id':'s%s','shooter':'%s','start':%s,'end':%s,'receivedMs':%s,'viewMs':%s,'pingMs':%s,'verdict':%s}}",
                i,
                i % 3 == 0 ? "ada" : "cy",
                at(right, 1, 0),
                at(right, 1, 30),
                epochMs + receivedMs,
                epochMs + viewMs,
                pingMs,
                i % 4 == 1 ? "{'outcome':'hit','actor':'bo'}" : "{'outcome':'miss'}");
    }

    public String ball(String fields, String name, String center, double radius) {
        return "{" + fields + "'name':'" + name + "','sphere':{'center':" + center + ",'radius':"
                + radius * unitsPerMeter + "}}";
    }

    /** As Godot, Unity, Blender and Unreal would each write the same place. */
    String at(double right, double up, double ahead) {
        Vec3 v = zUp
                ? leftHanded ? new Vec3(ahead, right, up) : new Vec3(right, ahead, up)
                : new Vec3(right, up, leftHanded ? ahead : -ahead);
        return List.of(v.x() * unitsPerMeter, v.y() * unitsPerMeter, v.z() * unitsPerMeter)
                .toString();
    }

    public static String line(String pattern, Object... values) {
        return Strings.lenientFormat(pattern, values).replace('\'', '"') + "\n";
    }
}
