/** One client's stream as the server sees it: its address, its rate limits and its login before it has a seat. */
@NullMarked
package dev.rewound.peer;

import org.jspecify.annotations.NullMarked;
