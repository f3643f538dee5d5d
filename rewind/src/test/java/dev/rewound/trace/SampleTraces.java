package dev.rewound.trace;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import dev.rewound.rewind.Verdict;
import dev.rewound.trace.export.JsonlWriter;
import dev.rewound.trace.jsonl.JsonlTrace;
import dev.rewound.trace.jsonl.TextKept;
import dev.rewound.trace.mesh.MeshFiles;
import dev.rewound.trace.record.Shot;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.stream.Collectors;

/** The sample traces, and small ones written with single quotes. */
public final class SampleTraces {
    public static final String HEADER = "{'header':{'version':1}}";

    /** Bo is a head of radius 0.5 about his position. */
    public static final String ACTORS = """
            {'actor':{'id':'a','name':'Ann','hitboxes':[{'name':'head','sphere':{'center':[0,0,0],'radius':0.5}}]}}
            {'actor':{'id':'b','name':'Bo','hitboxes':[{'name':'head','sphere':{'center':[0,0,0],'radius':0.5}}]}}""";

    /** Bo runs along x at 10 m/s, and crosses Ann's line of fire, 10 m out, at 500 ms. */
    public static final String CROSSING = pose(0, "'position':[-5,0,10]") + "\n" + pose(1000, "'position':[5,0,10]");

    private SampleTraces() {}

    public static String pose(double timeMs, String fields) {
        return "{'pose':{'actor':'b','timeMs':" + timeMs + "," + fields + "}}";
    }

    /** Ann fires from the origin along z. */
    public static String shot(String fields) {
        return "{'shot':{'id':1,'shooter':'a','start':[0,0,0],'end':[0,0,20]," + fields + "}}";
    }

    public static String json(String... lines) {
        return String.join("\n", lines).replace('\'', '"') + "\n";
    }

    public static Trace of(String... lines) {
        return read(json(lines));
    }

    public static Trace read(String text) {
        try {
            JsonlTrace reader = new JsonlTrace(TextKept.OWN_FIELDS);
            reader.source("t", MeshFiles.NONE, false).read(new ByteArrayInputStream(text.getBytes(UTF_8)));
            return reader.finish().matches().get(0);
        } catch (IOException e) {
            throw new UncheckedIOException(e.getMessage(), e);
        }
    }

    public static String sampleText(String name) {
        try {
            return Resources.toString(Resources.getResource("traces/" + name + ".jsonl"), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Trace sample(String name) {
        return read(sampleText(name));
    }

    public static Review first(Trace trace) {
        return trace.review(trace.shots().get(0));
    }

    public static Map<String, Verdict> verdicts(Trace trace) {
        return trace.shots().stream()
                .collect(Collectors.toMap(Shot::id, shot -> trace.review(shot).verdict()));
    }

    /** Each text is one file. */
    public static Playtest playtest(String... texts) throws IOException {
        JsonlTrace lines = new JsonlTrace(TextKept.OWN_FIELDS);
        for (int i = 0; i < texts.length; i++) {
            lines.source("t" + i, MeshFiles.NONE, false).read(new ByteArrayInputStream(texts[i].getBytes(UTF_8)));
        }
        return lines.finish();
    }

    public static String written(Playtest playtest) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        JsonlWriter.write(playtest, match -> shot -> shot, out);
        return out.toString(UTF_8);
    }
}
