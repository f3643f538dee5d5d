package dev.rewound.diagnosis.trial;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The client's and the server's hit detection of a simulated game, with some faults planted. */
record SimulatedEngine(SimulatedWorld world, double delayMs, List<Planted> faults) {
    static final double RANGE = 80;

    record Body(Mover mover, List<Part> parts) {}

    record Scene(Point start, Point direction, List<Body> bodies) {}

    /** A miss has neither. */
    record Result(@Nullable String actor, @Nullable String hitbox) {
        static final Result MISS = new Result(null, null);
    }

    /** The first planted fault of a kind that applies to a shot, or null. */
    @Nullable
    Planted active(Planted.Bug bug, Firing shot) {
        for (Planted fault : faults) {
            if (fault.bug() == bug && fault.reaches(shot)) {
                return fault;
            }
        }
        return null;
    }

    double reportedMs(Firing shot) {
        Planted late = active(Planted.Bug.LATE_VIEW, shot);
        return Math.min(shot.arrivalMs(), shot.drawnMs() + (late == null ? 0 : late.size()));
    }

    boolean lost(Firing shot) {
        Planted loss = active(Planted.Bug.LOST_PACKETS, shot);
        return loss != null && shot.luck() < loss.size();
    }

    Scene clientScene(Firing shot) {
        return scene(shot, shot.start(), mover -> mover.at(shot.drawnMs() / world.tickMs, true));
    }

    /** The scene that the server logs. */
    Scene serverScene(Firing shot) {
        return serverScene(shot, 0);
    }

    Result serverResult(Firing shot) {
        double lagMs = active(Planted.Bug.PHYSICS_LAGS, shot) == null ? 0 : world.tickMs * (shot.luck() < 0.5 ? 1 : 2);
        return shot.dropped() ? Result.MISS : result(shot, serverScene(shot, lagMs));
    }

    private Scene serverScene(Firing shot, double lagMs) {
        Point start = shot.start();
        Point right = new Point(-shot.direction().z(), 0, shot.direction().x());
        for (Planted fault : faults) {
            if (fault.reaches(shot) && fault.bug().cause.equals("muzzle")) {
                start = start.add(right, fault.shift().x() / right.norm())
                        .add(new Point(0, fault.shift().y(), 0));
                Point then =
                        shot.shooter().at(shot.firedMs() / world.tickMs, true).position();
                Point now =
                        shot.shooter().at(shot.arrivalMs() / world.tickMs, true).position();
                if (fault.bug() == Planted.Bug.SHOOTER_AT_ARRIVAL && then != null && now != null) {
                    start = start.add(then.to(now));
                }
            }
        }
        return scene(shot, start, mover -> onServer(shot, mover, lagMs));
    }

    private Scene scene(Firing shot, Point start, Function<Mover, Mover.State> states) {
        List<Body> bodies = new ArrayList<>();
        for (Mover mover : world.movers()) {
            Mover.State state = mover.id().equals(shot.shooter().id()) ? null : states.apply(mover);
            if (state != null && state.position() != null) {
                Point offset = start.to(state.position());
                if (offset.add(shot.direction(), -offset.dot(shot.direction())).norm() < 6) {
                    bodies.add(new Body(mover, state.placed()));
                }
            }
        }
        return new Scene(start, shot.direction(), bodies);
    }

    private Mover.State onServer(Firing shot, Mover mover, double lagMs) {
        List<Planted> active = faults.stream()
                .filter(fault -> fault.reaches(shot) && fault.reaches("target", mover.id()))
                .toList();
        double timeMs = reportedMs(shot) + shot.jitterMs();
        boolean respectTeleports = true;
        for (Planted fault : active) {
            timeMs = Math.min(shot.arrivalMs(), rewound(fault, shot, mover, timeMs));
            respectTeleports &= fault.bug() != Planted.Bug.BLENDS_TELEPORT;
        }
        Mover.State state = mover.at((timeMs - lagMs) / world.tickMs, respectTeleports);
        if (mover.door() || state.position() == null) {
            return state;
        }
        double yaw = state.yaw();
        List<Part> parts = new ArrayList<>(state.parts());
        for (Planted fault : active) {
            Mover.State now = fault.bug() == Planted.Bug.BONES || fault.bug() == Planted.Bug.FACING
                    ? mover.at(shot.arrivalMs() / world.tickMs, true)
                    : state;
            yaw = fault.bug() == Planted.Bug.FACING && now.position() != null ? now.yaw() : yaw;
            for (int i = 0; i < parts.size(); i++) {
                if (fault.reaches("hitbox", parts.get(i).name())) {
                    parts.set(
                            i,
                            altered(
                                    fault,
                                    parts.get(i),
                                    now.position() == null
                                            ? parts.get(i)
                                            : now.parts().get(i)));
                }
            }
        }
        return new Mover.State(state.position().add(shot.wobble()), yaw, parts, false);
    }

    private double rewound(Planted fault, Firing shot, Mover mover, double timeMs) {
        double nowMs = shot.arrivalMs();
        return switch (fault.bug()) {
            case NO_REWIND -> nowMs;
            case PING_ONLY -> nowMs - shot.pingMs();
            case ONE_WAY -> nowMs - shot.pingMs() / 2 - delayMs;
            case SHIFTED -> timeMs + fault.size();
            case CAPPED -> Math.max(timeMs, nowMs - fault.size());
            case FIXED -> nowMs - fault.size();
            case SCALED_PING -> nowMs - shot.pingMs() * fault.size() - delayMs;
            case TICK_DOWN -> Math.floor(timeMs / world.tickMs) * world.tickMs;
            case TICK_UP -> Math.ceil(timeMs / world.tickMs) * world.tickMs;
            case TICK_NEAREST -> Math.rint(timeMs / world.tickMs) * world.tickMs;
            case DOORS -> mover.door() ? nowMs : timeMs;
            default -> timeMs;
        };
    }

    private static Part altered(Planted fault, Part part, Part now) {
        return switch (fault.bug()) {
            case BONES -> now;
            case THICKNESS -> part.thickened(fault.size(), 0);
            case PADDING -> part.thickened(1, fault.size());
            case SUNKEN, DISPLACED -> part.moved(fault.shift());
            default -> part;
        };
    }

    Result result(Firing shot, Scene scene) {
        return result(shot, scene, world.walls);
    }

    Result result(Firing shot, Scene scene, List<Part> walls) {
        Planted thick = active(Planted.Bug.RADIUS_LEFT_OUT, shot);
        double nearest = RANGE;
        Result result = Result.MISS;
        for (Part wall : walls) {
            nearest = Math.min(nearest, wall.entry(scene.start, scene.direction, RANGE));
        }
        for (Body body : scene.bodies) {
            if (world.passesThrough(shot.shooter(), body.mover)) {
                continue;
            }
            for (Part part : body.parts) {
                Part tested = thick == null || body.mover.door() ? part : part.thickened(1, thick.size());
                double entry = tested.entry(scene.start, scene.direction, RANGE);
                if (entry < nearest) {
                    nearest = entry;
                    result = body.mover.door() ? Result.MISS : new Result(body.mover.id(), part.name());
                }
            }
        }
        return result;
    }
}
