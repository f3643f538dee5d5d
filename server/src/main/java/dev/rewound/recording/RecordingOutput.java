package dev.rewound.recording;

import com.google.protobuf.ByteString;
import dev.rewound.recording.format.CheckedBlocks;
import dev.rewound.recording.format.RecordingFile;
import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;

/** A recording that grows, and is sound after every append: its short last block is written again with what follows. */
final class RecordingOutput implements Closeable {
    private final RandomAccessFile file;
    private long fullBlocks;
    private ByteString lastBlock = ByteString.EMPTY;

    RecordingOutput(Path path) throws IOException {
        file = new RandomAccessFile(path.toFile(), "rw");
    }

    void append(ByteString records) throws IOException {
        if (fullBlocks == 0) {
            file.seek(0);
            file.write(RecordingFile.PREAMBLE.toByteArray());
        }
        ByteString data = lastBlock.concat(records);
        file.seek(CheckedBlocks.fileOffset(fullBlocks));
        file.write(CheckedBlocks.encode(fullBlocks, data));
        fullBlocks += data.size() / CheckedBlocks.DATA_BYTES;
        lastBlock = data.substring(data.size() - data.size() % CheckedBlocks.DATA_BYTES);
    }

    @Override
    public void close() throws IOException {
        try (file) {
            file.getFD().sync();
        }
    }
}
