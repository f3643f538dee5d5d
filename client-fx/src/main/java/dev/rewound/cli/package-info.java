/** The {@code rewound} command: its arguments, its subcommands and what they print. Only the window loads JavaFX. */
@NullMarked
package dev.rewound.cli;

import org.jspecify.annotations.NullMarked;
