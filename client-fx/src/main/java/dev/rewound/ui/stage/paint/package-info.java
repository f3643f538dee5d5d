/** Paints a scene with the rasteriser: backdrop, obstacles, actors in their skins, and overlays. */
@NullMarked
package dev.rewound.ui.stage.paint;

import org.jspecify.annotations.NullMarked;
