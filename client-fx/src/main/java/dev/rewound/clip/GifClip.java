package dev.rewound.clip;

import dev.rewound.disk.AtomicFile;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** An animated GIF that loops, written with the JDK's encoder one frame at a time. */
public final class GifClip {
    /** A GIF counts in hundredths of a second. */
    public static final int FRAME_MS = 50;

    private static final String FORMAT = "javax_imageio_gif_image_1.0";

    /** Gives the frames in order, all of one size. It cancels the clip by throwing. */
    public interface Frames {
        BufferedImage next(int index) throws IOException;
    }

    private GifClip() {}

    /** Writes the whole clip or, if that fails or is cancelled, leaves the path as it was. */
    public static void write(Path path, int count, Frames frames) throws IOException {
        AtomicFile.of(path).replace(out -> {
            ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
            try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
                writer.setOutput(stream);
                writer.prepareWriteSequence(null);
                for (int index = 0; index < count; index++) {
                    BufferedImage frame = frames.next(index);
                    writer.writeToSequence(new IIOImage(frame, null, metadata(writer, frame, index == 0)), null);
                    stream.flush();
                }
                writer.endWriteSequence();
            } finally {
                writer.dispose();
            }
        });
    }

    private static IIOMetadata metadata(ImageWriter writer, BufferedImage frame, boolean first) throws IOException {
        IIOMetadata metadata = writer.getDefaultImageMetadata(ImageTypeSpecifier.createFromRenderedImage(frame), null);
        IIOMetadataNode root = new IIOMetadataNode(FORMAT);
        root.appendChild(node(
                "GraphicControlExtension",
                Map.of(
                        "disposalMethod", "none",
                        "userInputFlag", "FALSE",
                        "transparentColorFlag", "FALSE",
                        "transparentColorIndex", "0",
                        "delayTime", Integer.toString(FRAME_MS / 10))));
        if (first) {
            IIOMetadataNode loop =
                    node("ApplicationExtension", Map.of("applicationID", "NETSCAPE", "authenticationCode", "2.0"));
            // Sub-block 1, with a count of 0: repeat for ever.
            loop.setUserObject(new byte[] {1, 0, 0});
            root.appendChild(new IIOMetadataNode("ApplicationExtensions")).appendChild(loop);
        }
        // Set and not merged, so that the default palette goes and the encoder makes one for this frame.
        metadata.setFromTree(FORMAT, root);
        return metadata;
    }

    private static IIOMetadataNode node(String name, Map<String, String> attributes) {
        IIOMetadataNode node = new IIOMetadataNode(name);
        attributes.forEach(node::setAttribute);
        return node;
    }
}
