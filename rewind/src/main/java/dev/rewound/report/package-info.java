/**
 * What {@code rewound report} prints: a summary for people, and a row a shot for scripts and spreadsheets. Names come
 * from players and other games, so none of them reaches a terminal or a cell as anything but text.
 */
@NullMarked
package dev.rewound.report;

import org.jspecify.annotations.NullMarked;
