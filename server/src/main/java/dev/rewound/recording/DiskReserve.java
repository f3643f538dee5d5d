package dev.rewound.recording;

import java.io.File;
import java.nio.file.Path;

/** The room that recording leaves on a disk for everything else: 2 GB, or a tenth of a smaller disk. */
final class DiskReserve {
    private static final long MOST_BYTES = 2_000_000_000;

    private DiskReserve() {}

    /** Whether only the reserve is left on the disk that holds this folder, or will hold it. */
    static boolean reached(Path folder) {
        File existing = folder.toAbsolutePath().toFile();
        while (!existing.exists() && existing.getParentFile() != null) {
            existing = existing.getParentFile();
        }
        return reached(existing.getUsableSpace(), existing.getTotalSpace());
    }

    /** A disk that does not tell its size gives 0 for both, and is written to until it refuses. */
    static boolean reached(long freeBytes, long totalBytes) {
        return freeBytes < Math.min(MOST_BYTES, totalBytes / 10);
    }
}
