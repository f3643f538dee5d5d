/**
 * Which server has which lobby. Servers that share a directory share codes and one listing, place new lobbies on the
 * least loaded, and take over the lobbies of one that dies. Match traffic never comes here.
 */
@NullMarked
package dev.rewound.directory;

import org.jspecify.annotations.NullMarked;
