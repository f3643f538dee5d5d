package dev.rewound.ui.stage.paint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rewound.geometry.Vec3;
import dev.rewound.protocol.Team;
import dev.rewound.ui.stage.Portraits;
import dev.rewound.ui.stage.raster.Raster;
import dev.rewound.ui.stage.scene.Camera;
import dev.rewound.ui.stage.scene.Prop;
import dev.rewound.world.Skin;
import java.util.Arrays;
import java.util.List;
import javafx.scene.paint.Color;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TeamColorsTest {
    @ParameterizedTest
    @EnumSource(Skin.class)
    void mostOfAFigureHasItsTeamsColourFromEverySide(Skin skin) {
        Camera camera = Camera.orbiting(new Vec3(0, 1, 0), 0, -0.1, 4);
        for (Team team : Team.values()) {
            for (int quarter = 0; quarter < 4; quarter++) {
                Raster raster = new Raster(64, 96);
                Prop actor = new Prop.Actor(Portraits.standing("", Vec3.ZERO, quarter * Math.PI / 2), skin, 0, 0, team);
                Painter.paint(raster, camera, List.of(actor), role -> 0, 1);
                int[] figure = Arrays.stream(raster.pixels)
                        .filter(pixel -> pixel >>> 24 == 0xff)
                        .toArray();

                assertThat(Arrays.stream(figure)
                                .filter(pixel -> isShadeOf(color(pixel), color(team.rgb())))
                                .count())
                        .as("%s after %d quarter turns", team, quarter)
                        .isGreaterThan(figure.length / 2);
            }
        }
    }

    private static boolean isShadeOf(Color shade, Color color) {
        return shade.getSaturation() > 0.4 && Math.abs(Math.IEEEremainder(shade.getHue() - color.getHue(), 360)) < 20;
    }

    private static Color color(int rgb) {
        return Color.rgb(rgb >> 16 & 0xff, rgb >> 8 & 0xff, rgb & 0xff);
    }
}
