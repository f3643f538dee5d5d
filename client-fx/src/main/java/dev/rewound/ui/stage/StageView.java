package dev.rewound.ui.stage;

import com.google.common.collect.Maps;
import dev.rewound.geometry.Vec3;
import dev.rewound.ui.stage.paint.Painter;
import dev.rewound.ui.stage.raster.Polygons;
import dev.rewound.ui.stage.raster.Projection;
import dev.rewound.ui.stage.raster.Raster;
import dev.rewound.ui.stage.scene.Camera;
import dev.rewound.ui.stage.scene.ColorRole;
import dev.rewound.ui.stage.scene.Prop;
import dev.rewound.ui.theme.Theme;
import java.nio.IntBuffer;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.css.CssMetaData;
import javafx.css.SimpleStyleableObjectProperty;
import javafx.css.Styleable;
import javafx.css.StyleableProperty;
import javafx.css.StyleablePropertyFactory;
import javafx.scene.AccessibleRole;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * Shows props through a camera, at whatever size it is given. It paints at most once a frame, and only after its
 * props, camera, size or theme changed. For the JavaFX thread.
 */
public class StageView extends Region {

    private static final StyleablePropertyFactory<StageView> STYLES =
            new StyleablePropertyFactory<>(Region.getClassCssMetaData());
    private static final Map<ColorRole, CssMetaData<StageView, Color>> COLOR_STYLES = Maps.toMap(
            List.of(ColorRole.values()),
            role -> STYLES.createColorCssMetaData(role.cssProperty(), view -> view.colorProperty(role), Color.GRAY));

    private final Map<ColorRole, SimpleStyleableObjectProperty<Color>> colors = Maps.toMap(
            COLOR_STYLES.keySet(),
            role -> new SimpleStyleableObjectProperty<>(COLOR_STYLES.get(role), this, role.cssProperty(), Color.GRAY));
    private final ImageView picture = new ImageView();
    private final Captions captions = new Captions();

    /** Takes the captions' font from CSS, since they are measured before CSS has seen them. */
    private final Text fontSample = new Text();

    Camera camera = Camera.orbiting(Vec3.ZERO, 0, -0.4, 10);
    List<Prop> props = List.of();
    private Raster raster = new Raster(0, 0);
    private @Nullable PixelBuffer<IntBuffer> buffer;
    /** Whether the next layout must paint. */
    final BooleanProperty stale = new SimpleBooleanProperty(true);

    public StageView() {
        getStyleClass().add("stage-view");
        Theme.addStylesheet(this, StageView.class, "stage.css");
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setAccessibleText("3D view");
        setMinSize(0, 0);
        picture.setManaged(false);
        fontSample.setManaged(false);
        fontSample.getStyleClass().add("stage-caption");
        getChildren().addAll(picture, fontSample, captions);
        colors.values().forEach(color -> color.addListener((property, before, after) -> repaint()));
        fontSample.fontProperty().addListener((property, before, after) -> repaint());
    }

    public final void show(Camera camera, List<? extends Prop> props) {
        if (stale.get() || !camera.equals(this.camera) || !props.equals(this.props)) {
            this.camera = camera;
            this.props = List.copyOf(props);
            repaint();
        }
    }

    /** Between the world and this node's coordinates. */
    public final Projection projection() {
        return new Projection(camera, getWidth(), getHeight());
    }

    /** A role's colour in the present theme, as for a legend. */
    public final Color color(ColorRole role) {
        return colorProperty(role).getValue();
    }

    private StyleableProperty<Color> colorProperty(ColorRole role) {
        return Objects.requireNonNull(colors.get(role));
    }

    private void repaint() {
        stale.set(true);
        requestLayout();
    }

    @Override
    protected void layoutChildren() {
        if (getWidth() < 1 || getHeight() < 1) {
            return;
        }
        double screenScale = getScene() == null || getScene().getWindow() == null
                ? 1
                : getScene().getWindow().getRenderScaleX()
                        * getLocalToSceneTransform().getMxx();
        // Stretching a picture costs a GPU nothing, so with one a very large picture is painted smaller.
        double scale = Platform.isSupported(ConditionalFeature.SCENE3D)
                ? Math.min(screenScale, Math.sqrt(Painter.MOST_PIXELS / (getWidth() * getHeight())))
                : screenScale;
        PixelBuffer<IntBuffer> target =
                sized((int) Math.ceil(getWidth() * scale), (int) Math.ceil(getHeight() * scale));
        picture.setFitWidth(getWidth());
        picture.setFitHeight(getHeight());
        if (stale.get()) {
            stale.set(false);

            Map<ColorRole, Integer> palette = Maps.toMap(colors.keySet(), role -> Raster.argb(color(role)));
            Painter.paint(raster, camera, props, role -> palette.getOrDefault(role, 0), scale);
            CaptionSurface surface = new CaptionSurface(raster, projection(), new Polygons(raster), scale, this::color);
            captions.show(props, surface, fontSample.getFont());
            // The render thread may still be reading the buffer, and must never see a half-painted picture.
            target.updateBuffer(pixels -> {
                pixels.getBuffer().put(0, raster.pixels);
                return null;
            });
        }
    }

    private PixelBuffer<IntBuffer> sized(int width, int height) {
        if (buffer == null || width != raster.width || height != raster.height) {
            raster = new Raster(width, height);
            buffer = new PixelBuffer<>(
                    width, height, IntBuffer.allocate(width * height), PixelFormat.getIntArgbPreInstance());
            picture.setImage(new WritableImage(buffer));
            stale.set(true);
        }
        return buffer;
    }

    @Override
    public List<CssMetaData<? extends Styleable, ?>> getCssMetaData() {
        return STYLES.getCssMetaData();
    }
}
