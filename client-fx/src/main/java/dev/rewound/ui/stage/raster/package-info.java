/** The software rasteriser: projection, depth buffer, shading, and the primitives that it fills. */
@NullMarked
package dev.rewound.ui.stage.raster;

import org.jspecify.annotations.NullMarked;
