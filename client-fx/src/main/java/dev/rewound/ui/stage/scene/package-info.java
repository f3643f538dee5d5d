/** What a screen asks the stage to show: the things to draw, their colours and the camera. */
@NullMarked
package dev.rewound.ui.stage.scene;

import org.jspecify.annotations.NullMarked;
