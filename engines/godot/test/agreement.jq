# Compares Rewound's $rows with the verdicts of Godot's own ray casts, which are in the trace that is the input.
INDEX($rows[]; .id) as $rewound
| [inputs.shot | select(. and .judge != false) | $rewound[.id] as $row
    | {id, nearEdge, agrees: (
        # Where no target lies behind a wall, Godot's shot is blocked and Rewound's is a miss.
        $row.outcome != "unjudged" and $row.actor == .verdict.actor and $row.hitbox == .verdict.hitbox
        and ($row.outcome != "blocked" or .verdict.outcome == "blocked")
        and ($row.distance == null or .godotDistance == null or (($row.distance - .godotDistance) | fabs) < 0.02))}]
| map(select(.agrees | not)) as $differing
| ($differing | map(select(.nearEdge | not) | .id)) as $wrong
| if length == 0 then error("no shot was compared")
  elif $wrong != [] then error("Rewound and Godot differ on shots \($wrong | join(", "))")
  else "\(length - ($differing | length)) of \(length) shots agree with Godot's ray casts, and \($differing | length) within 2 mm of an edge do not"
  end
