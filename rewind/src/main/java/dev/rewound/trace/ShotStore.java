package dev.rewound.trace;

import dev.rewound.trace.record.Shot;
import dev.rewound.trace.record.Span;
import dev.rewound.trace.store.HashIndex;
import dev.rewound.trace.store.PackedBuffer;
import dev.rewound.trace.store.RecordTable;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A builder's records of shots, and which of them make one shot: those with the same id and shooter. A record with no
 * shooter joins by its id, if only one shooter used it. On the builder's thread.
 */
final class ShotStore {
    private static final int NO_SHOOTER = -1;
    private static final int MOST_RECORDS = 256;

    // A record's flags are ShotMerge.serverFields and SEEN. A shot's are those of all its records, and the last three.
    private static final int SERVER_FIELDS = ShotMerge.VERDICT | ShotMerge.RECEIVED | ShotMerge.REWOUND;
    private static final int SEEN = 8;
    private static final int JOINED_BY_ID_ALONE = 16;
    private static final int FIRST_WITH_ID = 32;
    private static final int ID_REUSED = 64;

    private final PackedBuffer buffer;
    private final RecordTable records = new RecordTable();

    /** The first shot with each id is found by the id, and any other by id and shooter. */
    private final HashIndex index = new HashIndex();

    private int[] firstRecords = new int[16];
    private byte[] flags = new byte[16];
    private int size;
    private int allFlags;
    private double firstReceivedMs = Double.POSITIVE_INFINITY;
    private double lastReceivedMs = Double.NEGATIVE_INFINITY;

    ShotStore(PackedBuffer buffer) {
        this.buffer = buffer;
    }

    /** Returns why the record cannot be added, or null. */
    @Nullable
    String add(Shot shot, int line) {
        int place = buffer.size();
        PackedShots.write(buffer, shot);
        Double receivedMs = shot.timing().receivedMs();
        if (receivedMs != null) {
            include(receivedMs, receivedMs);
        }
        int shooter = shot.shooter() == null ? NO_SHOOTER : buffer.intern(shot.shooter());
        int fields = ShotMerge.serverFields(shot) | (shot.seen() != null ? SEEN : 0);
        return join(
                records.add(place, HashIndex.hash(shot.id()), shooter, Objects.hashCode(shot.group()), fields, line));
    }

    /** The same for a record of another store on the same buffer. */
    @Nullable
    String add(ShotStore other, int record) {
        include(other.firstReceivedMs, other.lastReceivedMs);
        return join(records.add(other.records, record));
    }

    private void include(double firstMs, double lastMs) {
        firstReceivedMs = Math.min(firstReceivedMs, firstMs);
        lastReceivedMs = Math.max(lastReceivedMs, lastMs);
    }

    private @Nullable String join(int record) {
        allFlags |= records.flags(record);
        int first = firstWithId(records, record);
        if (first < 0) {
            index.add(records.idHash(record), newShot(record, FIRST_WITH_ID));
            return null;
        }
        int shooter = records.shooter(record);
        int shot = sameShot(first, records, record);
        if (shot >= 0) {
            flags[shot] |= (byte) (shooter == NO_SHOOTER || shooter(shot) == NO_SHOOTER ? JOINED_BY_ID_ALONE : 0);
            return append(shot, record);
        }
        if (shooter == NO_SHOOTER || (flags[first] & JOINED_BY_ID_ALONE) != 0) {
            return "is used by several shooters, so each of its records needs a shooter";
        }
        flags[first] |= ID_REUSED;
        index.add(HashIndex.hash(records.idHash(record), ~shooter), newShot(record, 0));
        return null;
    }

    private int firstWithId(RecordTable table, int record) {
        return index.find(
                table.idHash(record), shot -> (flags[shot] & FIRST_WITH_ID) != 0 && id(shot).equals(id(table, record)));
    }

    /** The shot that a record is of, given the first with its id. -1 if there is none, or it could be of several. */
    private int sameShot(int first, RecordTable table, int record) {
        int shooter = table.shooter(record);
        if (shooter == NO_SHOOTER) {
            return (flags[first] & ID_REUSED) != 0 ? -1 : first;
        }
        if (shooter(first) == shooter || shooter(first) == NO_SHOOTER) {
            return first;
        }
        return index.find(
                HashIndex.hash(table.idHash(record), ~shooter),
                shot -> shooter(shot) == shooter && id(shot).equals(id(table, record)));
    }

    private int shooter(int shot) {
        int record = firstRecords[shot];
        while (records.shooter(record) == NO_SHOOTER && records.next(record) >= 0) {
            record = records.next(record);
        }
        return records.shooter(record);
    }

    private String id(int shot) {
        return id(records, firstRecords[shot]);
    }

    private String id(RecordTable table, int record) {
        return buffer.written().from(table.place(record)).text();
    }

    private int newShot(int record, int shotFlags) {
        if (size == firstRecords.length) {
            firstRecords = Arrays.copyOf(firstRecords, size + size / 2);
            flags = Arrays.copyOf(flags, firstRecords.length);
        }
        firstRecords[size] = record;
        flags[size] = (byte) (shotFlags | records.flags(record));
        return size++;
    }

    private @Nullable String append(int shot, int record) {
        int fields = records.flags(record);
        int last = firstRecords[shot];
        int count = 0;
        for (int earlier = last; earlier >= 0; earlier = records.next(earlier)) {
            last = earlier;
            // A client's record and a server's mostly have no field on which they could clash, and are not unpacked.
            int known = records.flags(earlier);
            if ((known & fields) != 0 || (known & SERVER_FIELDS) == (fields & SERVER_FIELDS)) {
                String field = ShotMerge.clash(read(earlier), read(record));
                if (field != null) {
                    return "was already used with a different " + field
                            + "; every shot and pellet of a shooter needs an id of its own";
                }
                if (read(earlier).equals(read(record))) {
                    return null;
                }
            }
            if (++count == MOST_RECORDS) {
                return "has more than " + MOST_RECORDS + " records; every shot of a shooter needs an id of its own";
            }
        }
        records.link(last, record);
        flags[shot] |= (byte) fields;
        return null;
    }

    private Shot read(int record) {
        return PackedShots.read(buffer.written().from(records.place(record)));
    }

    RecordTable records() {
        return records;
    }

    String idOfRecord(int record) {
        return id(records, record);
    }

    /** The first record of the first shot with an id, or null. */
    @Nullable
    Shot find(String id) {
        int first = index.find(HashIndex.hash(id), shot -> (flags[shot] & FIRST_WITH_ID) != 0 && id(shot).equals(id));
        return first < 0 ? null : read(firstRecords[first]);
    }

    boolean anyReachedServer() {
        return (allFlags & SERVER_FIELDS) != 0;
    }

    /** Whether any shot is in both stores. */
    boolean shares(ShotStore other) {
        return anyInBoth(other, false);
    }

    /** Whether both give the same one of arrival, verdict and rewound scene for some shot. */
    boolean conflictsWith(ShotStore other) {
        return (allFlags & other.allFlags & SERVER_FIELDS) != 0 && anyInBoth(other, true);
    }

    private boolean anyInBoth(ShotStore other, boolean withSameField) {
        if (other.records.size() > records.size()) {
            return other.anyInBoth(this, withSameField);
        }
        for (int record = 0; record < other.records.size(); record++) {
            int first = firstWithId(other.records, record);
            int shot = first < 0 || other.records.shooter(record) == NO_SHOOTER
                    ? first
                    : sameShot(first, other.records, record);
            if (shot >= 0 && (!withSameField || (flags[shot] & other.records.flags(record) & SERVER_FIELDS) != 0)) {
                return true;
            }
        }
        return false;
    }

    ShotList frozen() {
        double firstMs = firstReceivedMs;
        double lastMs = lastReceivedMs;
        for (int shot = 0; shot < size; shot++) {
            for (int record = (flags[shot] & ShotMerge.RECEIVED) != 0 ? -1 : firstRecords[shot];
                    record >= 0;
                    record = records.next(record)) {
                Double timeMs = PackedShots.readTiming(buffer.written().from(records.place(record)))
                        .anyMs();
                if (timeMs != null) {
                    firstMs = Math.min(firstMs, timeMs);
                    lastMs = Math.max(lastMs, timeMs);
                }
            }
        }
        return new ShotList(
                buffer.written(), records.frozen(), firstRecords, size, new Span(firstMs, lastMs), anyReachedServer());
    }
}
