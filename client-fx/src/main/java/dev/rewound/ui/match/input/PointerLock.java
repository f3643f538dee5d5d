package dev.rewound.ui.match.input;

import dev.rewound.desktop.PointerFreeze;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.robot.Robot;
import org.jspecify.annotations.Nullable;

/**
 * Reads the mouse as movement without end. JavaFX has no pointer lock, so the pointer is moved back to the middle
 * whenever it strays. All points are on the screen. For the JavaFX thread.
 */
final class PointerLock {
    private static final double STRAY_PIXELS = 64;

    /** Some systems move the pointer a moment after being asked. One that has not after this many frames never will. */
    private static final int MOST_FRAMES_WAITED = 30;

    interface Pointer {
        Point2D position();

        void moveTo(Point2D position);

        static Pointer ofSystem() {
            Robot robot = new Robot();
            return new Pointer() {
                @Override
                public Point2D position() {
                    return robot.getMousePosition();
                }

                @Override
                public void moveTo(Point2D position) {
                    robot.mouseMove(position);
                    PointerFreeze.end();
                }
            };
        }
    }

    private final Pointer pointer;

    /** Null while the pointer is free. */
    private @Nullable Point2D last;

    /** Where the pointer was, if it was moved back in this frame. */
    private @Nullable Point2D movedBackFrom;

    private Point2D middle = Point2D.ZERO;
    private int framesWaited;

    PointerLock(Pointer pointer) {
        this.pointer = pointer;
    }

    boolean isLocked() {
        return last != null;
    }

    /** Whether this system has turned out not to let the pointer be moved. */
    boolean hasFailed() {
        return framesWaited > MOST_FRAMES_WAITED;
    }

    void free() {
        last = null;
        framesWaited = hasFailed() ? framesWaited : 0;
    }

    /**
     * Once a frame: keeps the pointer in the area, and returns how far the mouse has moved. A free pointer is taken only
     * once it is inside, so that the window can still be dragged by its title bar.
     */
    Point2D hold(Bounds area) {
        Point2D at = pointer.position();
        middle = new Point2D(area.getCenterX(), area.getCenterY());
        movedBackFrom = null;
        if (last == null && area.contains(at)) {
            last = at;
        }
        Point2D moved = movedTo(at);
        if (framesWaited > 0) {
            framesWaited++;
        } else if (isLocked() && at.distance(middle) > STRAY_PIXELS) {
            pointer.moveTo(middle);
            Point2D after = pointer.position();
            if (after.distance(middle) < STRAY_PIXELS / 2) {
                last = after;
                movedBackFrom = at;
            } else {
                framesWaited = 1;
            }
        }
        return moved;
    }

    /** How far the mouse has moved to reach this point, which a click between two frames gives. */
    Point2D movedTo(Point2D at) {
        Point2D from = last;
        // A click that came just before the pointer was moved back still has the old position.
        if (from == null || (movedBackFrom != null && at.distance(movedBackFrom) < STRAY_PIXELS / 4)) {
            return Point2D.ZERO;
        }
        if (framesWaited > 0 && at.distance(middle) < at.distance(from)) {
            framesWaited = 0;
            from = middle;
        }
        last = at;
        return at.subtract(from);
    }
}
