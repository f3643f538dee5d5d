/** Time as an argument: scheduling, the estimate of server time, and timers as anchors. All in microseconds. */
@NullMarked
package dev.rewound.time;

import org.jspecify.annotations.NullMarked;
