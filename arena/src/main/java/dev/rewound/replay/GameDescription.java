package dev.rewound.replay;

import com.google.common.io.ByteStreams;
import com.google.protobuf.ByteString;
import dev.rewound.recording.format.DamagedTraceException;
import dev.rewound.recording.format.Recordings;
import dev.rewound.time.Ticks;
import dev.rewound.v1.ArenaDescription;
import dev.rewound.v1.MatchHeader;
import dev.rewound.world.GameMap;
import dev.rewound.world.Skeleton;
import dev.rewound.world.Weapon;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** Writes and reads the part of a recording's header that holds the map, the skeleton and the weapon. For any thread. */
public final class GameDescription {
    private static final int MOST_BYTES = 8 << 20;
    private static final Map<GameMap, ByteString> PACKED = new ConcurrentHashMap<>();

    private GameDescription() {}

    /** The game as it is now, on this map. */
    public static ByteString of(GameMap map) {
        return PACKED.computeIfAbsent(map, unpacked -> pack(describe(map)));
    }

    private static ArenaDescription describe(GameMap map) {
        ArenaDescription.Builder game = ArenaDescription.newBuilder()
                .setMap(map.label())
                .addAllObstacles(SolidWire.parts(map.obstacles()))
                .setStridePhases(Skeleton.STRIDE_PHASES)
                .setWeaponRange(Weapon.RANGE_METRES)
                .setSnapshotsPerSecond(Ticks.PER_SECOND)
                .setLeadMicros(Ticks.LEAD_MICROS);
        for (int crouch = 0; crouch <= Skeleton.FULL_CROUCH; crouch++) {
            for (int stride = 0; stride < Skeleton.STRIDE_PHASES; stride++) {
                game.addStancesBuilder().addAllHitboxes(SolidWire.parts(Skeleton.hitboxes(crouch, stride)));
            }
        }
        return game.build();
    }

    public static ByteString pack(ArenaDescription game) {
        ByteString.Output packed = ByteString.newOutput();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            game.writeTo(out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return packed.toByteString();
    }

    /**
     * The game that a match was played in. A header without one comes from Rewound 0.1.0, whose game is kept in the
     * format-1 resources. Those must never change.
     */
    public static ArenaDescription in(MatchHeader header) {
        try (InputStream packed = header.getGameDescription().isEmpty()
                        ? ofFormatOne(Recordings.map(header))
                        : header.getGameDescription().newInput();
                InputStream in = new GZIPInputStream(packed)) {
            return ArenaDescription.parseFrom(ByteStreams.limit(in, MOST_BYTES));
        } catch (IOException e) {
            throw new DamagedTraceException("its description of the game cannot be read");
        }
    }

    private static InputStream ofFormatOne(String map) {
        InputStream packed = map.matches("[A-Za-z]+")
                ? GameDescription.class.getResourceAsStream("format-1/" + map + ".binpb.gz")
                : null;
        if (packed == null) {
            throw new DamagedTraceException("it does not describe its map");
        }
        return packed;
    }
}
