package dev.rewound.ui.lobby;

import static dev.rewound.ui.theme.Widgets.styled;

import dev.rewound.session.SyncedTimer;
import dev.rewound.ui.scores.TimerFace;
import dev.rewound.ui.theme.FrameTimer;
import dev.rewound.ui.theme.Widgets;
import dev.rewound.v1.TimerState.Status;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.scene.shape.Arc;
import javafx.scene.shape.Circle;

/** The countdown: a ring that drains, a number that lands on each second, and a ripple for the last few. */
public final class CountdownDial extends StackPane {
    private static final double RADIUS = 46;
    private static final int URGENT_SECONDS = 3;
    private static final PseudoClass URGENT = PseudoClass.getPseudoClass("urgent");

    private final Label number = Widgets.label("", "number");
    private final Arc ring = styled(new Arc(0, 0, RADIUS, RADIUS, 90, 360), "ring");
    private final Circle ripple = styled(new Circle(RADIUS), "ripple");
    private final Supplier<SyncedTimer> countdown;
    private final Runnable tick;
    private long shownSeconds;

    public CountdownDial(Supplier<SyncedTimer> countdown, ObservableValue<Boolean> running, Runnable tick) {
        this.countdown = countdown;
        this.tick = tick;
        number.setId("countdown");
        getStyleClass().add("countdown-dial");
        getChildren().addAll(ripple, new Group(styled(new Circle(RADIUS), "face"), ring), number);
        FrameTimer frames = new FrameTimer(elapsedMs -> draw());
        running.subscribe(runs -> {
            draw();
            frames.setRunning(runs);
        });
    }

    /** Also for a held countdown, which gets no frames. */
    void draw() {
        SyncedTimer timer = countdown.get();
        long millis = timer.shownMillis();
        long seconds = TimerFace.secondsLeft(millis);
        boolean moving = timer.status() == Status.RUNNING;
        double intoSecond = moving ? (seconds * 1000 - millis) / 1000.0 : 1;
        boolean urgent = seconds <= URGENT_SECONDS;
        if (seconds != shownSeconds && urgent && moving) {
            tick.run();
        }
        shownSeconds = seconds;
        number.setText(Long.toString(seconds));
        ring.setLength(360_000.0 * millis / Math.max(1, timer.state().getDurationMicros()));
        scale(number, 1 + 0.5 * Math.pow(1 - Math.min(1, intoSecond * 4), 2));
        scale(ripple, 1 + 0.6 * intoSecond);
        ripple.setOpacity(urgent ? 1 - intoSecond : 0);
        pseudoClassStateChanged(URGENT, urgent);
    }

    private static void scale(Node node, double factor) {
        node.setScaleX(factor);
        node.setScaleY(factor);
    }
}
