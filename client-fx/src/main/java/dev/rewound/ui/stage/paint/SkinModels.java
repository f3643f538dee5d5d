package dev.rewound.ui.stage.paint;

import static dev.rewound.ui.stage.paint.SkinModel.Anchor.CHEST;
import static dev.rewound.ui.stage.paint.SkinModel.Anchor.HIPS;
import static dev.rewound.ui.stage.paint.SkinModel.at;

import com.google.common.collect.Maps;
import dev.rewound.world.Skin;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The artwork of the skins, which is the same in every theme. What looks like body must be hitbox, so a piece stays
 * within 2 cm of the hitboxes unless it is a hat or is thinner than a limb. A ball that is slightly off the centre of
 * the head or chest shows as a patch of colour on it.
 */
final class SkinModels {
    private static final int DARK = 0x1d2233;
    private static final int WHITE = 0xf4f6fb;
    private static final int GOLD = 0xffc93c;
    private static final int STEEL = 0xb4c0d3;
    private static final int LEATHER = 0x7a4a2b;
    private static final int FACE = 0xf2bf98;

    private static final Map<Skin, SkinModel> MODELS = Maps.toMap(List.of(Skin.values()), SkinModels::build);

    private SkinModels() {}

    static SkinModel of(Skin skin) {
        return Objects.requireNonNull(MODELS.get(skin));
    }

    private static SkinModel build(Skin skin) {
        SkinModel.Builder model = new SkinModel.Builder();
        return switch (skin) {
            case SCOUT ->
                model.eyes(DARK, 0)
                        .cone(0xc99a55, at(0, 7, 0), 27, at(0, 10, 0), 24)
                        .cone(0x2f7d46, at(0, 10, 0), 15, at(0, 14, 0), 14)
                        .cone(0xc99a55, at(0, 14, 0), 14, at(0, 22, 0), 9)
                        .on(CHEST)
                        .collar(GOLD)
                        .box(LEATHER, at(0, -12, -22), at(13, 13, 4))
                        .rod(0xe2574c, at(-14, 6, -23), at(14, 6, -23), 5)
                        .build(FACE, 0x45b064, 0x45b064, 0xb58f5a, LEATHER, LEATHER);
            case KNIGHT ->
                model.rod(DARK, at(0, 2, 14.4), at(8, 2, 11.9), 2.8)
                        .rod(DARK, at(0, 0, 14.8), at(0, -8, 12.5), 2.4)
                        .rod(0xe63950, at(0, 19, 4), at(0, 22, -9), 5.5)
                        .rod(0xe63950, at(0, 22, -9), at(0, 6, -23), 4)
                        .on(CHEST)
                        .collar(STEEL)
                        .cone(GOLD, at(0, -10, -21), 23, at(0, -10, -24), 23)
                        .cone(0xe63950, at(0, -10, -24), 19, at(0, -10, -27), 6)
                        .box(GOLD, at(0, -8, 21), at(2.5, 11, 2))
                        .box(GOLD, at(0, -4, 21), at(9, 2.5, 2))
                        .build(STEEL, 0x3a6ff0, STEEL, 0x8492ab, 0x55607a, GOLD);
            case ROBOT ->
                model.rod(DARK, at(0, 1, 9.5), at(5, 1, 8.2), 7.6)
                        .ball(0xfff36b, at(6, 1, 14), 3.2)
                        .cone(0xff8a3d, at(14, 0, 0), 7, at(20, 0, 0), 5)
                        .rod(STEEL, at(19, 0, 0), at(22, 27, 0), 1.5)
                        .ball(0xff4d5e, at(22, 29, 0), 4.5)
                        .on(CHEST)
                        .ball(0x2fd0c8, at(0, 0, 0), 23)
                        .box(DARK, at(0, -3, 21), at(9, 6, 2.5))
                        .box(0xff8a3d, at(8, -6, -21), at(4, 12, 3))
                        .build(0x2fd0c8, 0x55607a, STEEL, STEEL, 0x1f9c9a, 0xff8a3d);
            case WIZARD ->
                model.eyes(DARK, 1)
                        .cone(0x7b45e0, at(0, 7, 0), 24, at(0, 9.5, -1), 21)
                        .cone(GOLD, at(0, 10, -1), 15, at(0, 15, -2), 13)
                        .cone(0x7b45e0, at(0, 15, -2), 13, at(0, 44, -10), 0.5)
                        .ball(WHITE, at(0, -2.6, 1.4), 14.2)
                        .ball(WHITE, at(0, 0, -2), 15)
                        .cone(WHITE, at(0, -9, 12), 6.4, at(0, -38, 24), 1)
                        .on(HIPS)
                        .ball(GOLD, at(0, -1.5, 0), 21.6)
                        .build(FACE, 0x9160f2, 0x9160f2, 0x4c2a94, DARK, GOLD);
            case NINJA ->
                model.rod(FACE, at(-5, 0, 10.5), at(5, 0, 10.5), 5.5)
                        .ball(DARK, at(5.5, 0.5, 14.6), 2)
                        .cone(0xff3b52, at(0, 5, 0), 16.5, at(0, 10, 0), 14.5)
                        .cone(0xff3b52, at(1, 7, -14), 2, at(14, -4, -36), 4)
                        .on(CHEST)
                        .collar(0xff3b52)
                        .rod(STEEL, at(-22, -36, -23), at(23, 26, -23), 2.2)
                        .rod(0xff3b52, at(23, 26, -23), at(34, 41, -23), 2.8)
                        .build(0x6a6f85, 0x2c3048, 0x6a6f85, 0x2c3048, 0xff3b52, 0xff3b52);
            case VIKING ->
                model.eyes(DARK, 0)
                        .cone(0x8492ab, at(0, 4.5, 0), 16.8, at(0, 13, 0), 12)
                        .cone(0x8492ab, at(0, 13, 0), 12, at(0, 19, 0), 2)
                        .cone(0xfff1d0, at(12, 9, 0), 6, at(28, 15, 0), 4.5)
                        .cone(0xfff1d0, at(26, 13, 0), 4.8, at(31, 35, 2), 0.5)
                        .ball(0xf07a24, at(0, -2.6, 1.4), 14.4)
                        .cone(0xf07a24, at(5, -11, 12), 5, at(7, -36, 22), 1.5)
                        .on(CHEST)
                        .ball(0xe8dcc6, at(0, 2, 0), 21.5)
                        .build(FACE, 0xc23b34, FACE, 0x5b4636, 0xe8dcc6, DARK);
            case ASTRONAUT ->
                model.ball(0x1b3f8f, at(0, 0.4, 3), 14.2)
                        .ball(0x9fdcff, at(5, 5, 13.6), 2.2)
                        .cone(0xff7a2e, at(14, 0, 0), 6, at(17.5, 0, 0), 5)
                        .on(CHEST)
                        .collar(0xff7a2e)
                        .rod(0xff7a2e, at(8, -24, -24), at(8, 10, -24), 6)
                        .box(0x3a6ff0, at(0, -6, 21), at(9, 7, 2.5))
                        .build(WHITE, WHITE, WHITE, 0xdfe5f0, 0xff7a2e, 0xff7a2e);
            case FOX ->
                model.eyes(DARK, 4)
                        .cone(0xff8a2a, at(8, 10, -1), 8, at(14, 24, -1), 3)
                        .cone(DARK, at(14, 24, -1), 3, at(17, 31, -1), 0.3)
                        .ball(WHITE, at(0, -2.6, 2.2), 13.8)
                        .cone(WHITE, at(0, -4, 13), 6, at(0, -5, 21), 2.5)
                        .ball(DARK, at(0, -4.5, 21), 2.8)
                        .on(CHEST)
                        .ball(WHITE, at(0, 0, 5), 18.4)
                        .on(HIPS)
                        .rod(0xff8a2a, at(0, -10, -20), at(0, -2, -42), 6)
                        .cone(WHITE, at(0, -1, -44), 6, at(0, 10, -60), 0.5)
                        .build(0xff8a2a, 0xff8a2a, 0xff8a2a, 0xd9651a, DARK, 0x2fa6d9);
        };
    }
}
