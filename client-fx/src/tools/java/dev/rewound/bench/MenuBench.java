package dev.rewound.bench;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.base.Stopwatch;
import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import java.awt.AWTException;
import java.awt.Color;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/**
 * How long each way in takes on Linux, from its command until the screen shows the fox, the menu's last skin. It needs a
 * display with nothing orange on it. The arguments are the number of rounds and the checkouts, each built with -Papp.
 * A round launches each checkout three times, and one more round comes first, untimed.
 */
public final class MenuBench {
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    /** Far longer than any launch or exit. Without a limit, a menu that is covered or misplaced would be waited for for ever. */
    private static final Duration LIMIT = Duration.ofSeconds(60);

    private record Way(String name, Path checkout, List<String> command) {
        boolean underMaven() {
            return command.get(0).endsWith("mvnw");
        }

        Process start() throws IOException {
            ProcessBuilder builder = new ProcessBuilder(command)
                    .directory(checkout.toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD);
            builder.environment()
                    .put(
                            "REWOUND_HOME",
                            checkout.resolve("client-fx/target/bench-home").toString());
            return builder.start();
        }
    }

    private final Robot robot = new Robot();

    private MenuBench() throws AWTException {}

    public static void main(String[] args) throws AWTException, IOException {
        List<Way> ways = new ArrayList<>();
        for (String name : List.of(args).subList(1, args.length)) {
            Path checkout = Path.of(name).toAbsolutePath();
            ways.add(new Way("App of " + name, checkout, List.of("client-fx/target/app/Rewound/bin/Rewound")));
            ways.add(new Way("-Prun of " + name, checkout, List.of("./mvnw", "-o", "-q", "-Prun")));
            ways.add(new Way("Jar of " + name, checkout, List.of(JAVA, "-jar", "client-fx/target/rewound.jar")));
        }
        MenuBench bench = new MenuBench();
        List<Point> foxes = new ArrayList<>();
        for (Way way : ways) {
            System.err.println(way.name() + ": first launch, not timed");
            foxes.add(bench.locateFox(way));
        }
        ListMultimap<String, Double> millis = LinkedListMultimap.create();
        // Each round takes every measurement, so that a slow spell of the machine falls on all alike.
        for (int round = 0; round < Integer.parseInt(args[0]); round++) {
            for (int i = 0; i < ways.size(); i++) {
                double taken = bench.millisTo(foxes.get(i), ways.get(i));
                System.err.printf("%s: %.0f ms%n", ways.get(i).name(), taken);
                millis.put(ways.get(i).name(), taken);
            }
        }
        Table.ofTimes(millis);
    }

    /** This first launch also makes the class-data archive of -Prun. */
    private Point locateFox(Way way) throws IOException {
        Process process = way.start();
        try {
            await(process, way, 250, () -> rightmostOrange().isPresent());
            robot.delay(1000);
            return rightmostOrange().orElseThrow();
        } finally {
            stop(process, way);
        }
    }

    private double millisTo(Point fox, Way way) throws IOException {
        long startNanos = System.nanoTime();
        Process process = way.start();
        try {
            await(process, way, 5, () -> isOrange(robot.getPixelColor(fox.x, fox.y)));
            return (System.nanoTime() - startNanos) / 1e6;
        } finally {
            stop(process, way);
        }
    }

    private Optional<Point> rightmostOrange() {
        BufferedImage screen = robot.createScreenCapture(
                new Rectangle(Toolkit.getDefaultToolkit().getScreenSize()));
        for (int x = screen.getWidth() - 1; x >= 0; x--) {
            for (int y = 0; y < screen.getHeight(); y++) {
                if (isOrange(new Color(screen.getRGB(x, y)))) {
                    return Optional.of(new Point(x, y));
                }
            }
        }
        return Optional.empty();
    }

    private static boolean isOrange(Color color) {
        return color.getRed() > 200 && color.getGreen() > 90 && color.getGreen() < 150 && color.getBlue() < 70;
    }

    private void await(Process process, Way way, int pauseMillis, BooleanSupplier shown) {
        Stopwatch waited = Stopwatch.createStarted();
        while (!shown.getAsBoolean()) {
            checkState(process.isAlive(), "%s ended before it showed the menu.", way.name());
            checkState(
                    waited.elapsed().compareTo(LIMIT) < 0,
                    "%s showed no fox where expected in %s.",
                    way.name(),
                    waited);
            robot.delay(pauseMillis);
        }
    }

    /** Under Maven the window is a child, and Maven ends once that has. */
    private void stop(Process process, Way way) {
        List<ProcessHandle> children = process.descendants().toList();
        children.forEach(ProcessHandle::destroy);
        if (!way.underMaven() || children.isEmpty()) {
            process.destroy();
        }
        process.onExit()
                .completeOnTimeout(process, LIMIT.toSeconds(), TimeUnit.SECONDS)
                .join();
        if (process.isAlive()) {
            System.err.println(way.name() + " did not end when asked, and is killed.");
            children.forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly().onExit().join();
        }
        robot.delay(200);
    }
}
