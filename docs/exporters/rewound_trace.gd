# Writes a Rewound trace from a Godot 3 game server. Actors are physics bodies, and their collision shapes are hitboxes.
extends Reference

var _file := File.new()
var _shots := 0


func open(path: String, interpolation_ms: float) -> int:
	var error := _file.open(path, File.WRITE)
	if error == OK:
		_line("header", {"version": 1, "up": "Y", "interpolationMs": interpolation_ms})
	return error


func close() -> void:
	_file.close()


# Once for each actor.
func actor(body: CollisionObject) -> void:
	var hitboxes := []
	for child in body.get_children():
		if child is CollisionShape:
			hitboxes.append(_hitbox(child))
	_line("actor", {"id": body.get_instance_id(), "name": body.name, "hitboxes": hitboxes})


# For each actor in each snapshot that the server sends.
func pose(time_ms: float, body: CollisionObject, teleported := false) -> void:
	var place := body.global_transform
	_line("pose", {
		"timeMs": time_ms, "actor": body.get_instance_id(), "teleported": teleported,
		"position": _vector(place.origin), "rotation": _rotation(place),
	})


# For each shot. The result is what the server's own intersect_ray returned.
func shot(shooter: CollisionObject, start: Vector3, end: Vector3,
		view_ms: float, received_ms: float, ping_ms: float, result: Dictionary) -> void:
	_shots += 1
	var fields := {
		"id": _shots, "shooter": shooter.get_instance_id(), "start": _vector(start), "end": _vector(end),
		"viewMs": view_ms, "receivedMs": received_ms, "pingMs": ping_ms, "verdict": {"outcome": "miss"},
	}
	if result and result.collider is KinematicBody:
		var hitbox: Node = result.collider.shape_owner_get_owner(result.collider.shape_find_owner(result.shape))
		fields.verdict = {"outcome": "hit", "actor": result.collider_id, "hitbox": hitbox.name}
	elif result:
		fields.blockedAt = start.distance_to(result.position)
	_line("shot", fields)


func _hitbox(node: CollisionShape) -> Dictionary:
	var shape := node.shape
	var place := node.transform
	if shape is SphereShape:
		return {"name": node.name, "sphere": {"center": _vector(place.origin), "radius": shape.radius}}
	if shape is CapsuleShape:
		var half := Vector3(0, 0, shape.height / 2)
		var ends := {"a": _vector(place.xform(-half)), "b": _vector(place.xform(half)), "radius": shape.radius}
		return {"name": node.name, "capsule": ends}
	var box := {"center": _vector(place.origin), "halfSize": _vector(shape.extents), "rotation": _rotation(place)}
	return {"name": node.name, "box": box}


func _vector(v: Vector3) -> Array:
	return [v.x, v.y, v.z]


func _rotation(place: Transform) -> Array:
	var q := place.basis.get_rotation_quat()
	return [q.x, q.y, q.z, q.w]


func _line(record: String, fields: Dictionary) -> void:
	_file.store_line(to_json({record: fields}))
