extends Node
## Records a Rewound trace from a game's server or client. For the main thread.
##
## Until [method start] it writes nothing and costs next to nothing, so the calls can stay in a shipped game. Wherever a
## method takes [code]fields[/code], they are fields of the trace format or the game's own. They may hold [Vector3]s and
## [Quaternion]s, and they replace what the add-on would have written. A null leaves a field out.

const Actors = preload("actors.gd")
const Level = preload("level.gd")
const Records = preload("records.gd")
const Shot = preload("shot.gd")
const TraceFile = preload("trace_file.gd")

## Recording stops before the file grows past this. Set it before [method start], like the two below.
var max_file_bytes := 2 << 30
## Recording stops when about this much waits for the disk. A trace with a gap would blame the game for the gap.
var max_backlog_bytes := 64 << 20
## How long the server's record of a shot is held back, in case a rollback judges that shot again.
var settle_ms := 700

var _actors := Actors.new()
var _file: TraceFile
var _level: Level
var _level_written := false
var _time_ms := NAN


func _exit_tree() -> void:
	stop()


## Starts a trace, and ends any earlier one: call it for each match or map. A file that is already there is kept, with
## [code].previous[/code] after its name, or .1, .2 and so on if this run wrote it. [param fields] go in the header.
func start(path: String, fields := {}) -> void:
	stop()
	_file = TraceFile.new(path, max_file_bytes, max_backlog_bytes, settle_ms)
	_level = null
	_level_written = false
	_time_ms = NAN
	_actors.restart(_file)
	write("header", {version = 1, game = ProjectSettings.get_setting("application/config/name")}.merged(fields, true))
	print("Rewound: recording to ", ProjectSettings.globalize_path(path))


## Writes what is left, and waits for that. It is called when the game quits.
func stop() -> void:
	if _file:
		_file.close()
		_file = null


## False before [method start], after [method stop], and once recording has stopped for a reason that it logged.
func is_recording() -> bool:
	return _file != null and _file.is_accepting()


## Marks a player or a monster, on the server and on each client. Its hitboxes are the collision shapes below it. Its id
## is [code]id[/code] in [param fields], or else the node's name, or its path if that name is taken. They may also have a
## [code]name[/code], a [code]team[/code], or [code]cover = true[/code] for a door. An [AnimatableBody3D] is cover
## without this call.
func add_actor(node: Node3D, fields := {}) -> void:
	if node:
		_actors.add(node, fields)


## Says that an actor has respawned or jumped, so that its next pose is not blended with the last.
func teleported(node: Node3D) -> void:
	var actor := _actors.find(node)
	if actor:
		actor.teleported = true


## On the server, as it takes each snapshot: records every actor at that server time, which by default counts physics
## ticks. The first call that finds an actor also records the static level.
func tick(time_ms := Engine.get_physics_frames() * 1000.0 / Engine.physics_ticks_per_second) -> void:
	if not is_recording():
		return
	_time_ms = time_ms
	if _find_level() and not _level_written:
		_level_written = true
		_level.write_to(_file)
	_actors.write_poses(time_ms)


## On the client, right after its ray cast. [param id] is the same on both sides, and unique for [param shooter], which
## is an actor's node or id. [param ray] is a [RayCast3D], or a [PhysicsRayQueryParameters3D] whose result is [param hit].
## Give [code]viewMs[/code] in [param fields] if the client knows it. If a shot is recorded again, the first counts.
func client_shot(id: Variant, shooter: Variant, ray: Object, hit := {}, fields := {}) -> void:
	var shot := _observe(id, shooter, ray, hit)
	if shot:
		var all := fields.duplicate(true)
		_file.add_shot(shot.key(), shot.size(), func() -> Array: return shot.client_record(all), false)


## On the server, right after its ray cast and before it puts the rewound actors back. See [method client_shot].
## [code]receivedMs[/code] is by default the time of the last [method tick]. If a shot is recorded again, the last counts.
func server_shot(id: Variant, shooter: Variant, ray: Object, hit := {}, fields := {}) -> void:
	var shot := _observe(id, shooter, ray, hit)
	if not shot:
		return
	var all := fields.duplicate(true)
	if not is_nan(_time_ms):
		all.get_or_add("receivedMs", _time_ms)
		var view_ms: Variant = all.get("viewMs", _time_ms)
		if (view_ms is float or view_ms is int) and view_ms < _actors.hitboxes_right_from_ms:
			all.get_or_add("judge", false)
	_file.add_shot(shot.key(), shot.size(), func() -> Array: return shot.server_record(all), true)


## Writes any record of the trace format, such as a [code]"shot"[/code] with a [code]path[/code].
func write(kind: String, fields: Dictionary) -> void:
	if is_recording():
		_actors.declare()
		_file.add(fields.size(), Records.single.bind(kind, fields.duplicate(true)))


func _find_level() -> bool:
	if not _level:
		var viewport := _actors.viewport()
		if viewport:
			_level = Level.new(viewport, _actors)
	return _level != null


func _observe(id: Variant, shooter: Variant, ray: Object, hit: Dictionary) -> Shot:
	if not is_recording():
		return null
	if not (ray is PhysicsRayQueryParameters3D or (ray is RayCast3D and ray.is_inside_tree())):
		_file.warn("left out one shot: its ray is no PhysicsRayQueryParameters3D, and no RayCast3D in the scene")
		return null
	_find_level()
	_actors.declare()
	if typeof(shooter) == TYPE_OBJECT:
		var actor := _actors.find(shooter) if is_instance_valid(shooter) else null
		if not actor:
			_file.warn("left out one shot: its shooter is a node that was not given to add_actor")
			return null
		shooter = actor.id
	var shot := Shot.new(id, str(shooter), ray, hit)
	_actors.learn_layers(shot.query, _time_ms)
	shot.observe(_actors, _level)
	return shot
