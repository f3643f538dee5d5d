package dev.rewound.ui.stage.paint;

import static dev.rewound.ui.stage.paint.SkinModel.Anchor.CHEST;
import static dev.rewound.ui.stage.paint.SkinModel.Anchor.HIPS;
import static dev.rewound.ui.stage.paint.SkinModel.at;

import com.google.common.collect.Maps;
import dev.rewound.ui.stage.paint.SkinModel.Tailor;
import dev.rewound.world.Skin;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The artwork of the skins, which is the same in every theme. Each has its own outline as well as its own colours. */
final class SkinModels {
    private static final int DARK = 0x1d2233;
    private static final int WHITE = 0xf4f6fb;
    private static final int GOLD = 0xffc93c;
    private static final int STEEL = 0xb4c0d3;
    private static final int LEATHER = 0x7a4a2b;
    private static final int FACE = 0xf2bf98;

    private static final Map<Skin, SkinModel> COSTUMES = Maps.toMap(List.of(Skin.values()), SkinModels::sew);

    private SkinModels() {}

    static SkinModel of(Skin skin) {
        return Objects.requireNonNull(COSTUMES.get(skin));
    }

    private static SkinModel sew(Skin skin) {
        Tailor tailor = new Tailor();
        return switch (skin) {
            case SCOUT ->
                tailor.eyes(DARK, 0)
                        .cone(0xc99a55, at(0, 7, 0), 29, at(0, 10, 0), 26)
                        .cone(0x2f7d46, at(0, 10, 0), 16, at(0, 14, 0), 15)
                        .cone(0xc99a55, at(0, 14, 0), 15, at(0, 25, 0), 9)
                        .on(CHEST)
                        .cone(GOLD, at(0, 13, 0), 19, at(0, 24, 0), 11)
                        .box(LEATHER, at(0, -8, -25), at(15, 16, 8))
                        .rod(0xe2574c, at(-16, 14, -26), at(16, 14, -26), 7)
                        .dress(FACE, 0x45b064, 0x45b064, 0xb58f5a, LEATHER, LEATHER);
            case KNIGHT ->
                tailor.cone(STEEL, at(0, -15, 0), 18, at(0, 11, 0), 17)
                        .box(DARK, at(0, 1, 14), at(10, 2, 4))
                        .box(DARK, at(0, -6, 15), at(1.5, 6, 3.5))
                        .rod(0xe63950, at(0, 21, 4), at(0, 24, -10), 7)
                        .rod(0xe63950, at(0, 24, -10), at(0, 6, -26), 5.5)
                        .on(CHEST)
                        .ball(STEEL, at(28, 11, 0), 13)
                        .cone(GOLD, at(0, -6, -21), 23, at(0, -6, -25), 23)
                        .cone(0xe63950, at(0, -6, -25), 19, at(0, -6, -29), 6)
                        .box(GOLD, at(0, -6, 21), at(2.5, 11, 2))
                        .box(GOLD, at(0, -2, 21), at(9, 2.5, 2))
                        .dress(STEEL, 0x3a6ff0, STEEL, 0x8492ab, 0x55607a, GOLD);
            case ROBOT ->
                tailor.box(0x2fd0c8, at(0, 0, 0), at(17, 15, 16))
                        .box(DARK, at(0, 1, 16), at(14, 7, 1))
                        .box(0xfff36b, at(7, 1, 17), at(3, 3.5, 1))
                        .cone(0xff8a3d, at(17, 0, 0), 7, at(23, 0, 0), 5)
                        .rod(STEEL, at(0, 15, 0), at(0, 31, 0), 1.5)
                        .ball(0xff4d5e, at(0, 33, 0), 4.5)
                        .on(CHEST)
                        .box(0x2fd0c8, at(0, -1, 0), at(23, 18, 22))
                        .box(DARK, at(0, 0, 22), at(12, 8, 1))
                        .box(0xff8a3d, at(9, 0, -23), at(5, 12, 2))
                        .dress(0x2fd0c8, 0x55607a, STEEL, STEEL, 0x1f9c9a, 0xff8a3d);
            case WIZARD ->
                tailor.eyes(DARK, 1)
                        .cone(0x7b45e0, at(0, 7, 0), 27, at(0, 10, -1), 24)
                        .cone(GOLD, at(0, 10, -1), 16, at(0, 15, -2), 14)
                        .cone(0x7b45e0, at(0, 15, -2), 14, at(0, 52, -12), 0.5)
                        .cone(WHITE, at(0, -5, 9), 11, at(0, -40, 26), 1)
                        .rod(WHITE, at(-7, -4, -6), at(7, -4, -6), 12)
                        .on(HIPS)
                        .cone(0x7b45e0, at(0, -42, 0), 31, at(0, -2, 0), 22)
                        .cone(GOLD, at(0, -47, 0), 32.5, at(0, -42, 0), 31)
                        .dress(FACE, 0x9160f2, 0x9160f2, 0x4c2a94, DARK, GOLD);
            case NINJA ->
                tailor.rod(FACE, at(-5, 0, 10.5), at(5, 0, 10.5), 5.5)
                        .ball(DARK, at(5.5, 0.5, 14.6), 2)
                        .cone(0xff3b52, at(0, 5, 0), 16.5, at(0, 10, 0), 14.5)
                        .cone(0xff3b52, at(1, 7, -14), 2, at(14, -4, -36), 4)
                        .on(CHEST)
                        .cone(0xff3b52, at(0, 15, 0), 18, at(0, 25, 0), 13)
                        .rod(STEEL, at(-22, -36, -23), at(23, 26, -23), 2.2)
                        .rod(0xff3b52, at(23, 26, -23), at(34, 41, -23), 2.8)
                        .dress(0x6a6f85, 0x2c3048, 0x6a6f85, 0x2c3048, 0xff3b52, 0xff3b52);
            case VIKING ->
                tailor.eyes(DARK, 0)
                        .cone(0x8492ab, at(0, 4, 0), 17.5, at(0, 13, 0), 14)
                        .cone(0x8492ab, at(0, 13, 0), 14, at(0, 21, 0), 2)
                        .cone(0xfff1d0, at(14, 9, 0), 6, at(28, 15, 0), 4.5)
                        .cone(0xfff1d0, at(26, 13, 0), 4.8, at(31, 35, 2), 0.5)
                        .ball(0xf07a24, at(0, -12, 8), 11.5)
                        .cone(0xf07a24, at(5, -16, 14), 6, at(7, -38, 24), 1.5)
                        .on(CHEST)
                        .rod(0xe8dcc6, at(-24, 13, -4), at(24, 13, -4), 13)
                        .dress(FACE, 0xc23b34, FACE, 0x5b4636, 0xe8dcc6, DARK);
            case ASTRONAUT ->
                tailor.ball(WHITE, at(0, 1, 0), 21)
                        .rod(0x1b3f8f, at(-3, 1, 8), at(3, 1, 8), 15)
                        .ball(0x9fdcff, at(6, 7, 19.5), 2.6)
                        .on(CHEST)
                        .box(0xd5dcea, at(0, -4, -26), at(19, 22, 8))
                        .rod(0xff7a2e, at(10, -18, -35), at(10, 14, -35), 7)
                        .box(0x3a6ff0, at(0, -6, 21), at(10, 7, 3))
                        .dress(WHITE, WHITE, WHITE, 0xdfe5f0, 0xff7a2e, 0xff7a2e);
            case FOX ->
                tailor.eyes(DARK, 4)
                        .cone(0xff8a2a, at(9, 9, -1), 8.5, at(15, 27, -1), 3)
                        .cone(DARK, at(15, 27, -1), 3, at(18, 35, -1), 0.3)
                        .cone(WHITE, at(0, -5, 10), 9.5, at(0, -6, 27), 3)
                        .cone(WHITE, at(9, -6, 4), 8, at(23, -10, 3), 0.5)
                        .ball(DARK, at(0, -5, 27), 3.4)
                        .on(CHEST)
                        .rod(WHITE, at(0, 0, 9), at(0, -18, 9), 15)
                        .on(HIPS)
                        .rod(0xff8a2a, at(0, -12, -24), at(0, 0, -50), 11)
                        .cone(WHITE, at(0, 2, -54), 10, at(0, 16, -75), 0.5)
                        .dress(0xff8a2a, 0xff8a2a, 0xff8a2a, 0xd9651a, DARK, 0x2fa6d9);
        };
    }
}
