/**
 * The one stage that match, inspector, lobby and skin picker draw on. A caller hands {@link
 * dev.rewound.ui.stage.StageView} a camera and a list of {@link dev.rewound.ui.stage.scene.Prop}s, in metres, Y up,
 * right-handed. They are rasterised on the CPU against a depth buffer, so the picture needs no GPU, shapes may
 * intersect, and a hitbox covers exactly the pixels through which it can be hit.
 */
@NullMarked
package dev.rewound.ui.stage;

import org.jspecify.annotations.NullMarked;
