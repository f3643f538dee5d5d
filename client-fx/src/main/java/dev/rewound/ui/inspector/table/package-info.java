/** The rows and columns of the shot table, with its search and order. */
@NullMarked
package dev.rewound.ui.inspector.table;

import org.jspecify.annotations.NullMarked;
