/** The clock lab, at both ends: four clocks that players operate, each kept in step by another method. */
@NullMarked
package dev.rewound.lab;

import org.jspecify.annotations.NullMarked;
