package dev.rewound.ui.stage;

import dev.rewound.geometry.Quat;
import dev.rewound.geometry.Vec3;
import dev.rewound.rewind.Figure;
import dev.rewound.rewind.Pose;
import dev.rewound.ui.stage.paint.Painter;
import dev.rewound.ui.stage.raster.Raster;
import dev.rewound.ui.stage.scene.Camera;
import dev.rewound.ui.stage.scene.Prop;
import dev.rewound.world.Skeleton;
import dev.rewound.world.Skin;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;

/** Still pictures of the skins' heads and shoulders, each painted once. For the JavaFX thread. */
public final class Portraits {
    private static final Camera CAMERA =
            Camera.orbiting(new Vec3(0, 1.76, 0), Math.PI - 0.45, -0.08, 3).withFieldOfView(0.28);

    /** By skin and pixels. A record as the key would cost the launch dozens of generated classes. */
    private static final Map<Map.Entry<Skin, Integer>, Image> PAINTED = new HashMap<>();

    private Portraits() {}

    /** A square of this side with a transparent background, sharp at 200% scale too. */
    public static ImageView of(Skin skin, int side) {
        ImageView view =
                new ImageView(PAINTED.computeIfAbsent(Map.entry(skin, 2 * side), key -> paint(skin, 2 * side)));
        view.setFitWidth(side);
        view.setFitHeight(side);
        view.setAccessibleText(skin.label());
        return view;
    }

    /** A player who stands still, as in the lobby. */
    public static Figure standing(String actor, Vec3 position, double yaw) {
        return new Pose(position, Quat.aboutY(yaw), Skeleton.hitboxes(0, 0)).place(actor, false);
    }

    private static Image paint(Skin skin, int side) {
        Raster raster = new Raster(side, side);
        Painter.paint(
                raster, CAMERA, List.of(new Prop.Actor(standing("", Vec3.ZERO, 0), skin, -0.6, 0, null)), role -> 0, 1);
        WritableImage image = new WritableImage(side, side);
        image.getPixelWriter().setPixels(0, 0, side, side, PixelFormat.getIntArgbPreInstance(), raster.pixels, 0, side);
        return image;
    }
}
