extends "side.gd"
## Draws the server's snapshots a little in the past, and has the bots shoot at what is drawn. Each message is held for a
## time that drifts between 33 and 133 ms, in both directions.

signal finished

var shots_left := 0

var _frame := 0
## The server's tick that is drawn, or 0 before enough have arrived.
var _view_tick := 0.0
var _newest_tick := 0
var _last_shot_frame := 0
## For each message under way: the frame on which it is due, and the call that delivers it.
var _inbox: Array[Array] = []
var _outbox: Array[Array] = []
var _random := RandomNumberGenerator.new()
var _camera := Camera3D.new()


func _ready() -> void:
	super()
	_random.seed = 2
	_camera.fov = 45
	_camera.environment = Environment.new()
	_camera.environment.background_mode = Environment.BG_COLOR
	_camera.environment.background_color = Color.LIGHT_SKY_BLUE
	_camera.environment.ambient_light_energy = 0.3
	add_child(_camera)
	var sun := DirectionalLight3D.new()
	sun.rotation = Vector3(-1, 0.6, 0)
	sun.shadow_enabled = true
	add_child(sun)


func _physics_process(_delta: float) -> void:
	_frame += 1
	for box in [_inbox, _outbox]:
		while box and box[0][0] <= _frame:
			box.pop_front()[1].call()
	if history.size() < 3 * INTERPOLATION_TICKS:
		return
	# The view runs at the server's pace and eases towards its place behind the newest snapshot, which jitters.
	var wanted := _newest_tick - INTERPOLATION_TICKS + _random.randf_range(-1, 1)
	_view_tick = minf(lerpf(_view_tick + 1, wanted, 0.05), _newest_tick) if _view_tick else wanted
	place(snapshot_at(_view_tick))
	_camera.look_at_from_position(arena.centre + Vector3(0, 8, -11), arena.centre)
	if shots_left > 0:
		_fire(_frame % BOT_COUNT)
	elif _frame > _last_shot_frame + 60:
		finished.emit()


@rpc("authority", "reliable")
func receive_snapshot(tick: int, snapshot: Dictionary) -> void:
	_inbox.append([_frame + _lag_ticks(), _take_snapshot.bind(tick, snapshot)])


func _take_snapshot(tick: int, snapshot: Dictionary) -> void:
	remember(tick, snapshot)
	_newest_tick = tick


func _lag_ticks() -> int:
	return roundi(5 + 3 * sin(_frame / 70.0))


func _fire(index: int) -> void:
	var shooter := bots[index]
	var target := bots[(index + _random.randi_range(1, BOT_COUNT - 1)) % BOT_COUNT]
	var from := shooter.position + Vector3(0, 1.55, 0)
	var spread := Vector3(_random.randfn(), _random.randfn(), _random.randfn()) * 0.07
	var direction := from.direction_to(target.hitboxes[_random.randi() % target.hitboxes.size()].global_position + spread)
	var query := ray(shooter, from, direction)
	var hit := get_world_3d().direct_space_state.intersect_ray(query)
	rewound.client_shot(_frame, shooter, query, hit, {viewMs = _view_tick * TICK_MS})

	# Besides the lag, each message waits for the other side's next tick.
	var shot := {id = _frame, shooter = index, from = from, direction = direction, view_tick = _view_tick, ping_ticks = 2 * _lag_ticks() + 1}
	_outbox.append([_frame + _lag_ticks(), func() -> void: receive_shot.rpc_id(1, shot)])
	shots_left -= 1
	_last_shot_frame = _frame
