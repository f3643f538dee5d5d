/**
 * The one way from files to a playtest, for the window and the report alike: files and folders of JSON Lines, engine logs
 * or recordings, compressed or not, from disk or standard input, whole or still growing. A file's first bytes tell its kind.
 */
@NullMarked
package dev.rewound.open;

import org.jspecify.annotations.NullMarked;
