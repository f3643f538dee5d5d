package dev.rewound.bench;

import static java.nio.file.StandardOpenOption.APPEND;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Times {@code report} on 100,000 shots without a level and with one, and on a thousand shots in a level of a million
 * triangles. The argument, if any, is a mesh file to use in place of 60,000 triangles of hills.
 */
public final class LevelBench {
    private static final long BYTES_PER_SHOT = 240;

    private LevelBench() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory("levels");
        try {
            Path level = args.length == 0
                    ? hills(folder.resolve("hills.obj"), 174)
                    : Files.copy(
                            Path.of(args[0]), folder.resolve(Path.of(args[0]).getFileName()));
            Path large = hills(folder.resolve("large.obj"), 708);
            Table.head("Shots", "Level", "`report --format jsonl` (s)");
            time(folder, 100_000, null);
            time(folder, 100_000, level);
            time(folder, 1000, large);
        } finally {
            MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
        }
    }

    private static void time(Path folder, int shots, Path level) throws IOException, InterruptedException {
        Path trace = folder.resolve("trace.jsonl");
        new LargeTrace(LargeTrace.Load.SHOTS).write(trace, shots * BYTES_PER_SHOT);
        if (level != null) {
            Files.writeString(trace, "{\"obstacle\":{\"mesh\":{\"file\":\"" + level.getFileName() + "\"}}}\n", APPEND);
        }
        Table.row(
                shots,
                level == null ? "none" : level.getFileName(),
                ReportBench.medianSeconds(List.of(ReportBench.report(trace, 1000, "jsonl", List.of())), 3)[0]);
    }

    /** Two triangles for each square of a grid over the whole field. The tops reach the height of the shots. */
    private static Path hills(Path path, int squares) throws IOException {
        try (Writer out = Files.newBufferedWriter(path)) {
            for (int row = 0; row <= squares; row++) {
                for (int column = 0; column <= squares; column++) {
                    float x = 60f * column / squares - 30;
                    float z = 60f * row / squares - 30;
                    out.write("v " + x + " " + (float) (1.4 * Math.sin(x / 3) * Math.sin(z / 2)) + " " + z + "\n");
                    int last = row * (squares + 1) + column + 1;
                    if (row > 0 && column > 0) {
                        out.write("f " + last + " " + (last - 1) + " " + (last - squares - 2) + " "
                                + (last - squares - 1) + "\n");
                    }
                }
            }
        }
        return path;
    }
}
