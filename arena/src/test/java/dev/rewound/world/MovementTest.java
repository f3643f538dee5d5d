package dev.rewound.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;

class MovementTest {
    private static final Aim AHEAD = new Aim(0, 0);

    private static Body after(int steps, Body body, Command command) {
        for (int i = 0; i < steps; i++) {
            body = Movement.step(body, command, GameMap.ARENA);
        }
        return body;
    }

    @Test
    void aLowWallStopsARunnerAndCanBeJumped() {
        Body stopped = after(200, Body.standingAt(0, 0), new Command(true, 0, false, false, AHEAD));
        assertThat(stopped.z()).isBetween(7_290, 7_310);

        Body over = after(120, stopped, new Command(true, 0, true, false, AHEAD));
        assertThat(over.z()).isGreaterThan(8_700);
    }

    @Test
    void crouchingLowersTheHeadAndMuzzleBelowALowWall() {
        Body crouched = after(10, Body.standingAt(0, 0), new Command(false, 0, false, true, AHEAD));
        assertThat(crouched.muzzle().y()).isEqualTo(0.92);
        assertThat(Skeleton.hitboxes(crouched.crouch(), 0)
                        .get(0)
                        .shape()
                        .center()
                        .y())
                .isLessThan(1.21);
    }

    @Test
    void aPlayerWhoLetsGoComesToRestWithFeetTogether() {
        Body rested = after(
                40,
                after(17, Body.standingAt(0, 0), new Command(true, 9, false, false, AHEAD)),
                new Command(false, 0, false, false, AHEAD));
        assertThat(after(1, rested, new Command(false, 0, false, false, AHEAD))).isEqualTo(rested);
        assertThat(rested.stride()).isIn(0, 8);
    }

    @Property(seed = "1", tries = 30)
    void noCommandsLeadIntoCoverOrOffTheMap(@ForAll long seed, @ForAll GameMap map) {
        Random random = new Random(seed);
        Body body = Spawns.awayFrom(List.of(), map, random.nextInt(1000));
        for (int leg = 0; leg < 100; leg++) {
            Command command = Command.unpack(random.nextLong() | 1);
            for (int i = 0; i < 30; i++) {
                body = Movement.step(body, command, map);
            }
            Vec3 feet = body.position().plus(new Vec3(0, 0.01, 0));
            assertThat(map.obstacles()).map(Solid::shape).noneMatch(shape -> shape.distanceTo(feet) < 0);
            assertThat(Math.max(Math.abs(body.x()), Math.abs(body.z()))).isLessThan(map.halfSizeMm());
            assertThat(Body.of(body.components())).isEqualTo(body);
        }
    }

    @Property(seed = "2", tries = 200)
    void packingKeepsACommand(@ForAll @LongRange(max = (1L << Command.PACKED_BITS) - 1) long bits) {
        Command command = Command.unpack(bits);
        assertThat(Command.unpack(command.pack())).isEqualTo(command);
    }

    @Test
    void sixtyFourPlayersSpawnApart() {
        List<Body> living = new ArrayList<>();
        for (int i = 0; i < 64; i++) {
            Body spawn = Spawns.awayFrom(living, GameMap.ARENA, i);
            assertThat(living).noneMatch(other -> other.position().distanceTo(spawn.position()) < 1);
            living.add(spawn);
        }
    }
}
