extends Node3D
## What the server and the client both have: the level, the door, the bots, a recorder, and the two messages.

const Arena = preload("arena.gd")
const Bot = preload("bot.gd")
const Recorder = preload("res://addons/rewound/recorder.gd")

const TICK_MS := 1000.0 / 60
const INTERPOLATION_TICKS := 6
const BOT_COUNT := 6
const RANGE := 60.0

## A game with one side in each process uses the add-on's [code]Rewound[/code] singleton instead.
var rewound := Recorder.new()
var arena: Arena
var bots: Array[Bot] = []
## The last second's snapshots by tick. Each has the [code]door[/code]'s position and the [code]bots[/code]' states.
var history := {}

var _trace_path: String


func _init(level_file: String, trace_path: String) -> void:
	name = "Game"
	_trace_path = trace_path
	arena = Arena.new(level_file)
	add_child(arena)
	add_child(rewound)
	for i in BOT_COUNT:
		bots.append(Bot.new(i))
		add_child(bots[i])


func _ready() -> void:
	rewound.start(_trace_path, {interpolationMs = INTERPOLATION_TICKS * TICK_MS, snapshotMs = TICK_MS})
	rewound.add_actor(arena.door, {cover = true})
	for bot in bots:
		rewound.add_actor(bot)


func remember(tick: int, snapshot: Dictionary) -> void:
	history[tick] = snapshot
	history.erase(tick - 60)


## The snapshot of a time between two ticks.
func snapshot_at(tick: float) -> Dictionary:
	var before: Dictionary = history[floori(tick)]
	var after: Dictionary = history[ceili(tick)]
	var share := tick - floorf(tick)
	var states := []
	for i in BOT_COUNT:
		states.append(Bot.blend(before.bots[i], after.bots[i], share))
	return {door = before.door.lerp(after.door, share), bots = states}


## Puts everything where a snapshot has it, so that a ray cast right afterwards meets it there.
func place(snapshot: Dictionary) -> void:
	arena.door.position = snapshot.door
	arena.door.force_update_transform()
	for i in BOT_COUNT:
		bots[i].apply(snapshot.bots[i])


func ray(shooter: Bot, from: Vector3, direction: Vector3) -> PhysicsRayQueryParameters3D:
	var query := PhysicsRayQueryParameters3D.create(from, from + direction * RANGE, Arena.LAYER | Bot.HITBOX_LAYER)
	query.exclude = shooter.hitbox_rids()
	query.collide_with_areas = true
	return query


@rpc("authority", "reliable")
func receive_snapshot(_tick: int, _snapshot: Dictionary) -> void:
	pass


@rpc("any_peer", "reliable")
func receive_shot(_shot: Dictionary) -> void:
	pass
