extends "harness.gd"
## Writes the match of engines/scenario, from real nodes and ray casts.

const TICK_MS := 31.25

var _server: Recorder
var _client: Recorder
var _bo: Node3D
var _door: Node3D


func run() -> void:
	var header := {game = "Scenario", match = "one", interpolationMs = 62.5, snapshotMs = TICK_MS, maxRewindMs = 1000, teammates = "pass"}
	_server = record("server.jsonl", header)
	_client = record("client.jsonl", header)
	var ann: Node3D = add(world, Node3D.new(), {name = "ann"})
	_build()
	for recorder: Recorder in [_server, _client]:
		recorder.add_actor(ann, {name = "Ann", team = "red"})
		recorder.add_actor(_bo, {name = "Bo", team = "blue"})
		recorder.add_actor(_door, {cover = true})
	await physics_frame
	for tick in 129:
		if tick == 128:
			ann.process_mode = Node.PROCESS_MODE_DISABLED
		_place(tick)
		_server.tick(tick * TICK_MS)
		if tick >= 8 and tick % 3 == 2:
			_fire(tick)
	_server.stop()
	_client.stop()


func _build() -> void:
	var corners := [Vector3(1.9375, 0, 5), Vector3(3.0625, 0, 5), Vector3(3.0625, 3, 5), Vector3(1.9375, 3, 5)]
	var wall := ConcavePolygonShape3D.new()
	wall.set_faces([0, 1, 2, 0, 2, 3].map(func(i: int) -> Vector3: return corners[i]))
	solid(root, StaticBody3D.new(), wall, {name = "wall"})
	solid(root, StaticBody3D.new(), box(Vector3.ONE), {name = "crate", position = Vector3(12, 0.5, 5)})
	_door = add(world, Node3D.new(), {name = "door"})
	solid(_door, StaticBody3D.new(), box(Vector3(1.125, 4, 0.125)), {name = "panel", position = Vector3.UP})
	_bo = add(world, Node3D.new(), {name = "bo", quaternion = Quaternion(0, 1, 0, 0)})
	solid(_bo, Area3D.new(), sphere(0.125), {name = "head"})
	solid(_bo, Area3D.new(), box(Vector3(0.5, 0.5, 0.25)), {name = "torso", position = Vector3(0, 1.125, 0)})
	solid(_bo, Area3D.new(), with(CapsuleShape3D.new(), {radius = 0.1875, height = 0.75}), {name = "legs", position = Vector3(0, 0.4375, 0)})


func _place(tick: int) -> void:
	_bo.position = Vector3(tick / 8.0 - 8, 0, 10)
	_bo.get_node("head").position.y = _muzzle(tick).y
	_door.position = Vector3(-3, tick / 64.0, 6)
	for body: Node3D in _bo.get_children() + _door.get_children():
		body.force_update_transform()


func _muzzle(tick: int) -> Vector3:
	return Vector3(tick / 8.0 - 8, 1.75 - tick % 8 / 64.0, 0)


func _fire(tick: int) -> void:
	var query := ray(_muzzle(tick - 4), _muzzle(tick - 4) + Vector3(0, 0, 50))
	var fields := {weapon = "rifle", viewMs = (tick - 4) * TICK_MS}
	_place(tick - 4)
	_client.client_shot(tick, "ann", query, cast(query), fields)
	_place(tick)
	_server.server_shot(tick, "ann", query, cast(query), fields.merged({pingMs = 62.5, ammo = 128 - tick}))
	if tick == 128:
		_fire_the_rest()


func _fire_the_rest() -> void:
	var head := {outcome = "hit", actor = "bo", hitbox = "head"}
	_write("thick", 84, {start = Vector3(2.5, 1.875, 0), end = Vector3(2.5, 1.875, 50), receivedMs = 2750, radius = 0.125, ignore = ["wall"], verdict = head})
	var path := [{position = Vector3(0, 1.125, 0), viewMs = 1687.5}, {position = Vector3(0, 1.125, 20), viewMs = 2312.5}]
	_server.write("shot", {id = "rocket", shooter = "ann", receivedMs = 1750, path = path, verdict = head.merged({hitbox = "torso"}, true)})
	_write("late", 8, {receivedMs = 2000, verdict = {outcome = "rejected", reason = "too-old"}})
	_write("flame", 100, {receivedMs = 3250, group = "burst", judge = false, verdict = head.merged({more = [{actor = "bo", hitbox = "torso"}]})})


func _write(id: String, tick: int, fields: Dictionary) -> void:
	var aimed := {id = id, shooter = "ann", weapon = "rifle", viewMs = tick * TICK_MS, start = _muzzle(tick), end = _muzzle(tick) + Vector3(0, 0, 50)}
	_server.write("shot", aimed.merged(fields, true))
