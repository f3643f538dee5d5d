extends "side.gd"
## Moves the bots and the door, sends snapshots, and judges each shot in the world as its shooter saw it. A fault spoils
## one part of that.

enum Fault { NONE, PING_ONLY, WHOLE_TICKS, ANIMATION, ROTATION, DOOR, THIN_HITBOXES, MUZZLE }

const HITS_TO_KILL := 40
const EDGE_METERS := 0.002

var fault := Fault.NONE

var _tick := 0
var _shots: Array[Dictionary] = []
var _random := RandomNumberGenerator.new()


func _physics_process(delta: float) -> void:
	if _tick == 0:
		_random.seed = 1
		bots.map(_respawn)
	_tick += 1
	arena.move_door(_tick * delta)
	for bot in bots:
		if bot.hits_taken >= HITS_TO_KILL or bot.position.y < arena.centre.y - 5:
			_respawn(bot)
		bot.wander(arena.centre, delta, _random)
	var snapshot := {door = arena.door.position, bots = bots.map(func(bot: Bot) -> Dictionary: return bot.state())}
	remember(_tick, snapshot)
	receive_snapshot.rpc(_tick, snapshot)
	rewound.tick(_tick * TICK_MS)
	for shot in _shots:
		_judge(shot)
	_shots.clear()


@rpc("any_peer", "reliable")
func receive_shot(shot: Dictionary) -> void:
	_shots.append(shot)


func _respawn(bot: Bot) -> void:
	bot.respawn(arena.spawn_point(_random))
	rewound.teleported(bot)


func _judge(shot: Dictionary) -> void:
	var shooter := bots[shot.shooter]
	_rewind(shot)
	var query := ray(shooter, shot.from - Vector3(0, 0.25 if fault == Fault.MUZZLE else 0.0, 0), shot.direction)
	var hit := get_world_3d().direct_space_state.intersect_ray(query)
	var fields := {viewMs = shot.view_tick * TICK_MS, pingMs = shot.ping_ticks * TICK_MS, weapon = "rifle"}
	rewound.server_shot(shot.id, shooter, query, hit, fields.merged(_evidence(query, hit)))
	place(history[_tick])
	if hit and hit.collider is Area3D:
		hit.collider.owner.hits_taken += 1


func _rewind(shot: Dictionary) -> void:
	var tick: float = shot.view_tick
	if fault == Fault.PING_ONLY:
		tick = _tick - shot.ping_ticks
	elif fault == Fault.WHOLE_TICKS:
		tick = ceilf(tick)
	var past := snapshot_at(tick)
	var present: Dictionary = history[_tick]
	if fault == Fault.DOOR:
		past.door = present.door
	for i in BOT_COUNT:
		if fault == Fault.ANIMATION:
			past.bots[i].stride = present.bots[i].stride
		elif fault == Fault.ROTATION:
			past.bots[i].yaw = present.bots[i].yaw
	place(past)


func _ready() -> void:
	super()
	if fault == Fault.THIN_HITBOXES:
		for bot in bots:
			bot.scale_hitboxes(0.7)


## Fields of this game's own, with which engines/check compares Rewound's verdict: how far Godot's ray got, and whether
## a ray 2 mm to any side meets something else.
func _evidence(query: PhysicsRayQueryParameters3D, hit: Dictionary) -> Dictionary:
	var space := get_world_3d().direct_space_state
	var along := query.from.direction_to(query.to)
	var beside := PhysicsRayQueryParameters3D.create(query.from, query.to, query.collision_mask, query.exclude)
	beside.collide_with_areas = true
	var near_edge := false
	for i in 8:
		var offset := along.cross(Vector3.UP).normalized().rotated(along, i * TAU / 8) * EDGE_METERS
		beside.from = query.from + offset
		beside.to = query.to + offset
		near_edge = near_edge or space.intersect_ray(beside).get("collider") != hit.get("collider")
	return {godotDistance = query.from.distance_to(hit.position) if hit else null, nearEdge = near_edge}
