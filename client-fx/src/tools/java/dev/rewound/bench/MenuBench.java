package dev.rewound.bench;

import static com.google.common.base.Preconditions.checkState;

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
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * How long each way in takes on Linux, from its command until the screen shows the fox, the menu's last skin. It needs a
 * display with nothing orange on it. The arguments are the number of rounds and the checkouts, each built with -Papp.
 */
public final class MenuBench {
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    private record Way(String name, Path checkout, List<String> command) {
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
            while (rightmostOrange().isEmpty()) {
                await(process, way, 250);
            }
            await(process, way, 1000);
            return rightmostOrange().orElseThrow();
        } finally {
            stop(process);
        }
    }

    private double millisTo(Point fox, Way way) throws IOException {
        long startNanos = System.nanoTime();
        Process process = way.start();
        try {
            while (!isOrange(robot.getPixelColor(fox.x, fox.y))) {
                await(process, way, 5);
            }
            return (System.nanoTime() - startNanos) / 1e6;
        } finally {
            stop(process);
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

    private void await(Process process, Way way, int millis) {
        checkState(process.isAlive(), "%s ended before it showed the menu.", way.name());
        robot.delay(millis);
    }

    /** Under Maven the window is a child, and Maven ends once that has. */
    private void stop(Process process) {
        process.children().findAny().orElse(process.toHandle()).destroy();
        process.onExit().join();
        robot.delay(200);
    }
}
