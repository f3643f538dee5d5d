/**
 * The game that both ends compute: maps, skins, hitboxes, movement and the weapon. Y is up, axes are right-handed, and
 * a figure faces its own +Z. Movement is in whole millimetres, so prediction is exact; geometry is in metres.
 */
@NullMarked
package dev.rewound.world;

import org.jspecify.annotations.NullMarked;
