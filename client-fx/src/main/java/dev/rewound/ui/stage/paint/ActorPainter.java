package dev.rewound.ui.stage.paint;

import dev.rewound.geometry.Box;
import dev.rewound.geometry.Capsule;
import dev.rewound.geometry.Quat;
import dev.rewound.geometry.Solid;
import dev.rewound.geometry.Vec3;
import dev.rewound.protocol.Team;
import dev.rewound.rewind.Figure;
import dev.rewound.ui.stage.raster.ConvexMesh;
import dev.rewound.ui.stage.raster.Light;
import dev.rewound.ui.stage.raster.Projection;
import dev.rewound.ui.stage.raster.Raster;
import dev.rewound.ui.stage.raster.Solids;
import dev.rewound.ui.stage.scene.Prop;
import dev.rewound.world.Skeleton;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Paints a figure: its hitboxes are its body, and its skin's pieces and the gun hang on them. For one thread. */
final class ActorPainter {
    private static final int SOLID = 0xff000000;
    private static final int GUNMETAL = 0x7c87a6;
    private static final double TEAM_SHARE = 0.85;
    private static final double REACH = 1.6;
    private static final ConvexMesh STOCK =
            ConvexMesh.of(new Box(new Vec3(0, 0.05, 0.06), new Vec3(0.04, 0.06, 0.22), Quat.IDENTITY));
    private static final Capsule BARREL = new Capsule(new Vec3(0, 0.07, 0.25), new Vec3(0, 0.07, 0.48), 0.03);
    private static final ConvexMesh BELT =
            ConvexMesh.cone(new Vec3(0, -0.04, 0), 0.232, new Vec3(0, 0.04, 0), 0.232, 12);

    private final Solids solids;
    private final Projection projection;
    private final int plainColor;
    private int flash;
    private @Nullable Team team;

    ActorPainter(Solids solids, Projection projection, int plainColor) {
        this.solids = solids;
        this.projection = projection;
        this.plainColor = plainColor;
    }

    void paint(Prop.Actor actor) {
        flash = Raster.alpha(actor.flash());
        team = actor.team();
        Figure figure = actor.figure();
        if (actor.skin() == null || !isPlayer(figure)) {
            figure.hitboxes()
                    .forEach(hitbox -> solids.paint(hitbox.shape(), lit(team == null ? plainColor : team.rgb()), 1));
        } else if (projection.sees(part(figure, 1).center(), REACH)) {
            SkinModel skin = SkinModels.of(actor.skin());
            paintBody(figure, skin);
            paintPieces(figure, skin);
            paintGun(figure, actor.pitch(), skin);
        }
    }

    private static boolean isPlayer(Figure figure) {
        List<Solid> hitboxes = figure.hitboxes();
        return hitboxes.stream().map(Solid::name).toList().equals(Skeleton.NAMES)
                && hitboxes.stream().noneMatch(hitbox -> hitbox.shape() instanceof Box);
    }

    private void paintBody(Figure figure, SkinModel skin) {
        for (int side = 0; side < 2; side++) {
            Capsule leg = part(figure, 4 + side);
            paint(new Capsule(leg.a().towards(leg.b(), 0.78), leg.b(), leg.radius() * 1.08), worn(skin.boots()));
            paint(leg, worn(skin.legs()));
        }
        paint(part(figure, 1), worn(skin.torso()));
        paint(BELT, part(figure, 1).a(), figure.rotation(), skin.trim());
        paint(part(figure, 0), skin.head());
        for (int side = 0; side < 2; side++) {
            Capsule arm = part(figure, 2 + side);
            paint(arm, worn(skin.arms()));
            paint(new Capsule(arm.b(), arm.b(), arm.radius() * 1.1), skin.boots());
        }
    }

    private void paintPieces(Figure figure, SkinModel skin) {
        for (SkinModel.Piece piece : skin.pieces()) {
            Vec3 anchor = anchor(figure, piece.anchor());
            int color = piece.anchor() == SkinModel.Anchor.HEAD ? piece.color() : worn(piece.color());
            if (piece instanceof SkinModel.Round round) {
                paint(round.shape().placed(anchor, figure.rotation()), color);
            } else if (piece instanceof SkinModel.Faceted faceted) {
                paint(faceted.mesh(), anchor, figure.rotation(), color);
            }
        }
    }

    static Vec3 anchor(Figure figure, SkinModel.Anchor anchor) {
        return switch (anchor) {
            case HEAD -> part(figure, 0).a();
            case CHEST -> part(figure, 1).b();
            case HIPS -> part(figure, 1).a();
        };
    }

    private void paintGun(Figure figure, double pitch, SkinModel skin) {
        Vec3 grip = part(figure, 2).b().towards(part(figure, 3).b(), 0.5);
        Quat aim = figure.rotation().times(new Quat(-Math.sin(pitch / 2), 0, 0, Math.cos(pitch / 2)));
        paint(STOCK, grip, aim, GUNMETAL);
        paint(BARREL.placed(grip, aim), skin.trim());
    }

    private static Capsule part(Figure figure, int index) {
        return Solids.rounded(figure.hitboxes().get(index).shape());
    }

    private void paint(Capsule capsule, int color) {
        solids.paint(capsule, lit(color), 1);
    }

    private void paint(ConvexMesh mesh, Vec3 position, Quat rotation, int color) {
        Vec3 eye = rotation.inverse().rotate(projection.eye().minus(position));
        for (ConvexMesh.Face face : mesh.faces()) {
            if (face.faces(eye)) {
                ConvexMesh.Face placed = face.placed(position, rotation);
                solids.paint(placed, Light.flat(lit(color), placed.normal()), 1);
            }
        }
    }

    /** A team's colour takes the place of the skin's, and keeps a little of it so that the parts stay apart. */
    private int worn(int color) {
        return team == null ? color : Raster.mix(color | SOLID, team.rgb() | SOLID, Raster.alpha(TEAM_SHARE));
    }

    private int lit(int color) {
        return Raster.mix(color | SOLID, Light.WHITE, flash);
    }
}
