extends "harness.gd"
## Tests the add-on with real nodes. A failure prints an error. engines/check also has Rewound read each file named
## readable-*, and requires it to confirm every verdict in each file named agreed-*.

var _warnings := WarningLog.new()


class WarningLog:
	extends Logger
	var texts: Array[String] = []

	func _log_error(_function: String, _file: String, _line: int, text: String, _why: String, _notify: bool, _type: int, _traces: Array[ScriptBacktrace]) -> void:
		texts.append(text)


func run() -> void:
	OS.add_logger(_warnings)
	for method in get_method_list():
		if method.name.begins_with("test_"):
			new_world()
			_warnings.texts.clear()
			await call(method.name)
	OS.remove_logger(_warnings)


func expect(actual: Variant, expected: Variant) -> void:
	if typeof(actual) != typeof(expected) or actual != expected:
		push_error("Expected %s, but found %s" % [expected, actual])


func records(file: String, kind: String) -> Array:
	var lines := Array(FileAccess.get_file_as_string(folder.path_join(file)).split("\n", false))
	return lines.map(JSON.parse_string).filter(func(line: Dictionary) -> bool: return line.has(kind)).map(func(line: Dictionary) -> Dictionary: return line[kind])


func column(rows: Array, key: String) -> Array:
	return rows.map(func(row: Dictionary) -> Variant: return row.get(key))


func add_target(recorder: Recorder, body: CollisionObject3D = Area3D.new(), shape := sphere(0.5)) -> CollisionObject3D:
	recorder.add_actor(solid(world, body, shape, {name = "bo", position = Vector3(0, 0, 10)}))
	return body


func shoot(recorder: Recorder, id: Variant, query := ray(Vector3.ZERO, Vector3(0, 0, 50))) -> void:
	recorder.server_shot(id, "ann", query, cast(query))


func test_every_kind_of_level_shape_stops_rays_as_in_godot() -> void:
	var hull: Shape3D = with(ConvexPolygonShape3D.new(), {points = [Vector3(-1, -1, 0), Vector3(1, -1, 1), Vector3(0, 1, 0), Vector3(0, -1, -1)]})
	var hills: Shape3D = with(HeightMapShape3D.new(), {map_width = 3, map_depth = 3, map_data = [0, 1, 0, 1, -1, 0.5, 0, 0.3, 1]})
	var shapes := [box(Vector3(1, 2, 0.5)), sphere(0.8), CapsuleShape3D.new(), CylinderShape3D.new(), hull, hills, BoxMesh.new().create_trimesh_shape()]
	for i in shapes.size():
		solid(world, StaticBody3D.new(), shapes[i], {position = Vector3(3 * i - 9, 0, 5), rotation = Vector3(-1, 0.3, 0.2), scale = Vector3.ONE * 1.2})
	add(world, CSGTorus3D.new(), {use_collision = true, position = Vector3(12, 0, 5), rotation = Vector3(1, 0, 0)})
	var tiles := MeshLibrary.new()
	tiles.create_item(0)
	tiles.set_item_mesh(0, BoxMesh.new())
	tiles.set_item_shapes(0, [box(Vector3(1, 1.5, 0.5)), Transform3D.IDENTITY.translated(Vector3(0.2, 0, 0))])
	add(world, GridMap.new(), {mesh_library = tiles, position = Vector3(-15, -1, 4)}).set_cell_item(Vector3i(1, 0, 0), 0, 16)
	solid(world, StaticBody3D.new(), WorldBoundaryShape3D.new(), {position = Vector3(0, -4, 0)})
	var recorder := record("agreed-level.jsonl")
	add_target(recorder, Area3D.new(), box(Vector3(40, 10, 1)))
	await physics_frame
	await physics_frame
	recorder.tick(0)
	for i in 600:
		var at := Vector3(i * 0.0467 - 14, sin(i * 1.7), 0)
		var query := ray(at, at + Vector3(0, 0, 50))
		var hit := cast(query)
		# Without blockedAt, only the recorded shapes can tell Rewound of a wall.
		recorder.server_shot(i, "ann", query, hit, {viewMs = 0, blockedAt = null, godotDistance = at.distance_to(hit.position), nearEdge = false})
	recorder.stop()
	expect(records("agreed-level.jsonl", "obstacle").size(), 10)
	expect(column(records("agreed-level.jsonl", "shot"), "ignore").count(null), 600)


func test_a_shot_says_which_walls_it_went_through() -> void:
	var recorder := record("agreed-walls.jsonl")
	add_target(recorder)
	var one_sided := QuadMesh.new().create_trimesh_shape()
	var walls := []
	for name: String in ["moved", "freed", "masked", "excluded", "disabled", "back"]:
		walls.append(solid(world, StaticBody3D.new(), one_sided if name == "back" else box(Vector3.ONE), {name = name, position = Vector3(0, 0, walls.size() + 2)}))
	recorder.tick(0)
	walls[0].position.x = 5
	walls[1].free()
	walls[2].collision_layer = 2
	walls[4].get_child(0).disabled = true
	await physics_frame
	var query := ray(Vector3(0.1, 0.2, 0), Vector3(0.1, 0.2, 50), {collision_mask = 1})
	query.exclude = [walls[3].get_rid()]
	shoot(recorder, 1, query)
	solid(world, StaticBody3D.new(), box(Vector3.ONE), {position = Vector3(0, 0, 8.5)})
	await physics_frame
	shoot(recorder, 2, query)
	recorder.stop()
	var shots := records("agreed-walls.jsonl", "shot")
	expect(shots[0].ignore, ["World/moved", "World/freed", "World/masked", "World/excluded", "World/disabled", "World/back"])
	expect([shots[0].verdict.outcome, shots[1].verdict.outcome, roundf(shots[1].blockedAt)], ["hit", "blocked", 8.0])


func test_a_scene_has_the_transform_that_the_ray_met() -> void:
	var recorder := record("lagging.jsonl")
	var body := add_target(recorder, CharacterBody3D.new())
	await physics_frame
	await physics_frame
	body.position.x = 3
	recorder.tick(0)
	shoot(recorder, 1)
	recorder.stop()
	expect(records("lagging.jsonl", "pose")[0].position, [3.0, 0.0, 10.0])
	var shot: Dictionary = records("lagging.jsonl", "shot")[0]
	expect([shot.verdict.hitbox, shot.rewound.hitboxes[0].sphere.center], ["body", [0.0, 0.0, 10.0]])


func test_poses_follow_bones_before_their_attachments_do() -> void:
	var recorder := record("bones.jsonl")
	var body := add_target(recorder, CharacterBody3D.new())
	var skeleton: Skeleton3D = add(body, Skeleton3D.new(), {scale = Vector3.ONE * 2})
	skeleton.add_bone("head")
	var head := sphere(0.1)
	solid(add(skeleton, BoneAttachment3D.new(), {bone_idx = 0}), Area3D.new(), head, {position = Vector3.UP})
	skeleton.set_bone_pose_position(0, Vector3.RIGHT)
	recorder.tick(0)
	head.radius = 0.3
	recorder.tick(1)
	recorder.stop()
	var poses := records("bones.jsonl", "pose")
	expect(poses[0].hitboxes, [{"name": "head", "sphere": {"center": [2.0, 2.0, 0.0], "radius": 0.2}}])
	expect(poses[1].hitboxes[0].sphere.radius, 0.6)


func test_physical_bones_are_hitboxes_and_animatable_bodies_are_cover() -> void:
	var recorder := record("agreed-ragdoll.jsonl")
	var skeleton: Skeleton3D = add(world, Skeleton3D.new(), {position = Vector3(0, 0, 10)})
	skeleton.add_bone("spine")
	solid(add(skeleton, PhysicalBoneSimulator3D.new()), PhysicalBone3D.new(), CapsuleShape3D.new(), {name = "Physical Bone spine", bone_name = "spine"})
	solid(world, AnimatableBody3D.new(), box(Vector3.ONE), {name = "Lift", position = Vector3(0, 0.9, 5)})
	recorder.add_actor(skeleton, {id = 7})
	await physics_frame
	await physics_frame
	recorder.tick(0)
	var caster: RayCast3D = add(world, RayCast3D.new(), {target_position = Vector3(0, 0, 50)})
	for height: float in [0.0, 0.7]:
		caster.position.y = height
		caster.force_raycast_update()
		recorder.server_shot(height, "ann", caster)
	recorder.stop()
	expect(column(records("agreed-ragdoll.jsonl", "shot"), "verdict"), [{"outcome": "hit", "actor": "7", "hitbox": "spine"}, {"outcome": "blocked"}])
	expect(records("agreed-ragdoll.jsonl", "actor")[1], {"id": "World/Lift", "name": "Lift", "cover": true, "hitboxes": []})


func test_shapes_that_rays_do_not_test_leave_the_poses() -> void:
	var recorder := record("agreed-layers.jsonl")
	solid(add_target(recorder, StaticBody3D.new()), Area3D.new(), sphere(3), {name = "Hearing"})
	await physics_frame
	for tick in 2:
		recorder.tick(tick * 50)
		shoot(recorder, tick, ray(Vector3.ZERO, Vector3(0, 0, 50), {collide_with_areas = false}))
	recorder.stop()
	var names := column(records("agreed-layers.jsonl", "pose"), "hitboxes").map(column.bind("name"))
	expect(names, [["body", "Hearing"], ["body"]])
	expect(column(records("agreed-layers.jsonl", "shot"), "judge"), [false, null])


func test_a_shot_at_a_shape_that_the_format_lacks_is_not_judged() -> void:
	var recorder := record("readable-cylinder.jsonl")
	add_target(recorder, Area3D.new(), CylinderShape3D.new())
	await physics_frame
	shoot(recorder, 1)
	shoot(recorder, 2, ray(Vector3.ZERO, Vector3(0, 50, 0)))
	recorder.stop()
	expect(column(records("readable-cylinder.jsonl", "shot"), "judge"), [false, null])


func test_actors_die_leave_and_return() -> void:
	var recorder := record("readable-lives.jsonl")
	var body := add_target(recorder)
	var steps := [
		func() -> void: pass,
		func() -> void: body.get_child(0).disabled = true,
		func() -> void: pass,
		func() -> void: add(body, CollisionShape3D.new(), {name = "Shield", shape = sphere(1)}),
		recorder.teleported.bind(body),
		func() -> void: body.free(),
		add_target.bind(recorder),
	]
	for tick in steps.size():
		steps[tick].call()
		recorder.tick(tick)
	recorder.stop()
	var poses := records("readable-lives.jsonl", "pose")
	expect(column(poses, "timeMs"), [0.0, 1.0, 3.0, 4.0, 5.0, 6.0])
	expect(column(poses, "absent"), [null, true, null, null, true, null])
	expect(column(poses, "teleported"), [true, null, null, true, null, true])
	expect(records("readable-lives.jsonl", "actor").size(), 1)


func test_ids_are_names_as_they_are_when_first_recorded() -> void:
	var recorder := record("ids.jsonl")
	var bodies := []
	for team: String in ["Red", "Blue"]:
		bodies.append(add(add(world, Node3D.new(), {name = team}), Node3D.new()))
		recorder.add_actor(bodies.back())
		bodies.back().name = "Guard"
	recorder.client_shot(1, bodies[0], ray(Vector3.ZERO, Vector3.ONE))
	recorder.stop()
	expect(column(records("ids.jsonl", "actor"), "id"), ["Guard", "/root/World/Blue/Guard"])
	expect(records("ids.jsonl", "shot")[0].shooter, "Guard")


func test_the_last_judgement_of_a_rollback_counts() -> void:
	var recorder := record("rollback.jsonl", {}, {settle_ms = 60_000})
	shoot(recorder, 1)
	add_target(recorder)
	await physics_frame
	shoot(recorder, 1)
	recorder.stop()
	expect(column(column(records("rollback.jsonl", "shot"), "verdict"), "outcome"), ["hit"])


func test_records_reach_the_file_without_stop() -> void:
	shoot(record("new/folder/live.jsonl"), 1)
	# engines/check ends the test if this never happens.
	while not FileAccess.get_file_as_string(folder.path_join("new/folder/live.jsonl")).contains("verdict"):
		await process_frame


func test_bad_input_is_left_out_and_the_rest_kept() -> void:
	var recorder := record("readable-invalid.jsonl")
	var query := ray(Vector3.ZERO, Vector3.ONE)
	recorder.server_shot(1, world, query)
	recorder.server_shot(2, "ann", null)
	recorder.server_shot(3, "ann", query, {}, {pingMs = -1})
	recorder.server_shot(4, "ann", query, {}, {viewMs = "soon"})
	recorder.client_shot(5, "ann", ray(Vector3.ZERO, Vector3.INF))
	recorder.write("pose", {timeMs = NAN, actor = "bo", position = Vector3.ZERO})
	recorder.write("actor", {id = "a\"\\\n\u0001\u000b Zoë", hitboxes = [], tags = PackedStringArray(["x"]), colour = Color.RED})
	recorder.stop()
	expect(_warnings.texts.filter(func(text: String) -> bool: return text.begins_with("Rewound: left out")).size(), 6)
	expect(FileAccess.get_file_as_string(folder.path_join("readable-invalid.jsonl")).count("\n"), 2)


func test_recording_stops_at_its_limits() -> void:
	for limit: String in ["max_file_bytes", "max_backlog_bytes"]:
		var recorder := record("readable-%s.jsonl" % limit, {}, {limit: 1000})
		recorder.write("actor", {id = "ann", hitboxes = []})
		var large := {id = "bo", hitboxes = []}
		for i in 100:
			large["field%d" % i] = i
		recorder.write("actor", large)
		recorder.write("actor", {id = "cy", hitboxes = []})
		recorder.stop()
		expect(column(records("readable-%s.jsonl" % limit, "actor"), "id"), ["ann"])
		expect(_warnings.texts.back().contains(limit), true)


func test_a_file_that_cannot_be_created_is_logged() -> void:
	var recorder := record("")
	add_target(recorder)
	recorder.tick(0)
	recorder.stop()
	expect(_warnings.texts.size(), 1)


func test_a_second_trace_has_its_own_actors_and_keeps_the_first() -> void:
	var recorder := record("run.jsonl")
	add_target(recorder)
	recorder.tick(111)
	recorder.start(folder.path_join("run.jsonl"))
	recorder.tick(222)
	recorder.start(folder.path_join("run.jsonl"))
	recorder.tick(333)
	recorder.stop()
	var poses := records("run.jsonl.1", "pose") + records("run.jsonl.2", "pose") + records("run.jsonl", "pose")
	expect(column(poses, "timeMs"), [111.0, 222.0, 333.0])
	expect(column(records("run.jsonl", "actor"), "id"), ["bo"])
