/** The server's side of the ClockLab map: four clocks that players work, each sent to them in its own way. */
@NullMarked
package dev.rewound.lab;

import org.jspecify.annotations.NullMarked;
