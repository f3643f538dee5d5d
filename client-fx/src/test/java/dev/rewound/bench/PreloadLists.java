package dev.rewound.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Rewrites the lists of classes that the window loads ahead, from what a tour of it links. It needs a display. */
public final class PreloadLists {
    private static final Path RESOURCES = Path.of("client-fx/src/main/resources");
    private static final String LAUNCH = "dev/rewound/ui/app/launch-classes.txt";
    private static final String LOBBY = "dev/rewound/ui/app/lobby-classes.txt";
    private static final String MATCH = "dev/rewound/ui/app/match-classes.txt";
    private static final Pattern LINKED =
            Pattern.compile("Start class verification for: (?!dev\\.rewound\\.bench|.*\\$\\$|.*proxy)([\\w.$]+)");

    private PreloadLists() {}

    public static void main(String[] args) throws IOException {
        Path home = Files.createTempDirectory("rewound-preload");
        // Empty lists come first on the class path, or the old ones would be written down again.
        Files.createDirectories(home.resolve(LAUNCH).getParent());
        for (String list : List.of(LAUNCH, LOBBY, MATCH)) {
            Files.createFile(home.resolve(list));
        }
        String classPath = home + File.pathSeparator + System.getProperty("java.class.path");
        Process tour = LaunchBench.start(home, List.of("-Xlog:class+init::none", "-cp", classPath), "tour");
        try (BufferedReader log = tour.inputReader(UTF_8)) {
            write(LAUNCH, linkedUntil("drawn", log));
            // The rest of the menu is left out: on two cores, loading it ahead only delays the first frame.
            linkedUntil("complete", log);
            write(LOBBY, linkedUntil("lobby", log));
            write(MATCH, linkedUntil("inspector", log));
        } finally {
            tour.destroyForcibly().onExit().join();
            MoreFiles.deleteRecursively(home, RecursiveDeleteOption.ALLOW_INSECURE);
        }
    }

    private static void write(String list, List<String> names) throws IOException {
        Files.writeString(RESOURCES.resolve(list), String.join("\n", names) + "\n");
    }

    private static List<String> linkedUntil(String step, BufferedReader log) throws IOException {
        List<String> names = new ArrayList<>();
        while (true) {
            String line = Objects.requireNonNull(log.readLine(), "The tour broke off; is there a display?");
            if (line.equals(step)) {
                return names;
            }
            Matcher linked = LINKED.matcher(line.strip());
            if (linked.matches()) {
                names.add(linked.group(1));
            }
        }
    }
}
