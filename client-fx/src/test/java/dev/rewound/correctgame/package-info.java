/**
 * Makes up games whose servers are right, to show that Rewound accuses none of them. They share no geometry with Rewound:
 * where it solves for a ray's entry, they step the bullet forwards by its distance from each collider.
 */
package dev.rewound.correctgame;
