/**
 * Causes that show in the difference between the scene that a client drew and the one that its server tested. It needs
 * no poses and no common clock, and looks only at what is near the ray.
 */
@NullMarked
package dev.rewound.diagnosis.scene;

import org.jspecify.annotations.NullMarked;
