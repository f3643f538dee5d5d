extends RefCounted
## What one ray cast met. The main thread observes it, and the file's thread then makes its record.

const Actor = preload("actor.gd")
const Actors = preload("actors.gd")
const Level = preload("level.gd")
const Records = preload("records.gd")
const Shapes = preload("shapes.gd")

var query: PhysicsRayQueryParameters3D

var _hit: Dictionary
var _hit_from_inside: bool
var _fields: Dictionary
var _result := {outcome = "miss"}
## For each tested hitbox: its actor's id, and its name, size and transform.
var _scene := []
## The distance of whatever stopped the ray, if that is no actor and no cover.
var _wall_distance: Variant
var _wall_is_in_level := false


func _init(id: Variant, shooter: String, ray: Object, hit: Dictionary) -> void:
	query = _query_of(ray) if ray is RayCast3D else ray
	_hit_from_inside = query.hit_from_inside
	_hit = hit if hit.has("position") else {}
	if ray is RayCast3D and ray.is_colliding():
		_hit = {collider = ray.get_collider(), shape = ray.get_collider_shape(), position = ray.get_collision_point()}
	_fields = {id = str(id), shooter = shooter, start = query.from, end = query.to}


func key() -> String:
	return "%s by %s" % [_fields.id, _fields.shooter]


func size() -> int:
	return _scene.size() + 8


func observe(actors: Actors, level: Level) -> void:
	var collider: Object = _hit.collider if is_instance_valid(_hit.get("collider")) else null
	var target := actors.find(collider)
	var passed := level.passed_by(query, _hit.get("position", query.to)) if level else []
	if _hit:
		_result = {outcome = "hit", actor = target.id} if target and not target.cover else {outcome = "blocked"}
	if _hit and not target:
		_wall_distance = query.from.distance_to(_hit.position)
		_wall_is_in_level = level != null and level.has_exactly(collider, passed)
	var shape_hit: Object = null
	if target and collider is CollisionObject3D:
		shape_hit = collider.shape_owner_get_owner(collider.shape_find_owner(_hit.get("shape", 0)))
	var hit_is_in_scene := false
	for actor in actors.all():
		if actor.id != _fields.shooter:
			hit_is_in_scene = _observe_actor(actor, shape_hit, passed) or hit_is_in_scene
	if target and not hit_is_in_scene:
		_fields.judge = false
	if passed:
		_fields.ignore = passed
	# The file's thread must not touch the game's objects.
	query = null
	_hit = {}


## For the file's thread. A client's file has no level, so it always says where a wall stopped the ray.
func client_record(fields: Dictionary) -> Array:
	var claim := _result.duplicate()
	claim.erase("outcome")
	return _record({claimed = claim, seen = _scene_fields(), blockedAt = _wall_distance}, fields)


## For the file's thread.
func server_record(fields: Dictionary) -> Array:
	var in_trace := _wall_is_in_level and fields.has("receivedMs")
	return _record({verdict = _result, rewound = _scene_fields(), blockedAt = null if in_trace else _wall_distance}, fields)


func _record(side: Dictionary, fields: Dictionary) -> Array:
	return Records.single("shot", _fields.merged(side).merged(fields, true))


## Adds the actor's tested hitboxes to the scene, and returns whether [param shape_hit] is among them.
func _observe_actor(actor: Actor, shape_hit: Object, passed: Array) -> bool:
	var excluded := query.exclude
	var tested := 0
	var only_posed := 0
	var was_hit := false
	for hitbox in actor.hitboxes():
		if not hitbox.is_tested_by(query, excluded):
			only_posed += int(hitbox.is_on(hitbox.pose_layers))
			continue
		tested += 1
		_scene.append_array([actor.id, hitbox.name, Shapes.size_of(hitbox.node.shape), hitbox.tested_transform()])
		if hitbox.node == shape_hit:
			was_hit = true
			if not actor.cover:
				_result.hitbox = hitbox.name
	if only_posed and not tested:
		passed.append(actor.id)
	elif only_posed:
		_fields.judge = false
	return was_hit


## Also marks the shot as not to be judged where Rewound could not get Godot's result: the ray crosses a shape that the
## format lacks, or starts inside a hitbox, which Godot by default ignores.
func _scene_fields() -> Dictionary:
	var hitboxes := []
	for i in range(0, _scene.size(), 4):
		var size: Vector4 = _scene[i + 2]
		var transform: Transform3D = _scene[i + 3]
		hitboxes.append(Shapes.solid(_scene[i + 1], size, transform).merged({actor = _scene[i]}))
		if absf(transform.basis.determinant()) > 1e-12:
			var to_local := transform.affine_inverse()
			var start: Vector3 = to_local * _fields.start
			var crosses: bool = Shapes.bounds_of(size).intersects_segment(start, to_local * _fields.end) != null
			if crosses and (not Shapes.is_exact(size, transform) or (Shapes.contains(size, start) and not _hit_from_inside)):
				_fields.judge = false
	return {hitboxes = hitboxes}


static func _query_of(ray: RayCast3D) -> PhysicsRayQueryParameters3D:
	var made := PhysicsRayQueryParameters3D.create(ray.global_position, ray.to_global(ray.target_position), ray.collision_mask)
	made.collide_with_areas = ray.collide_with_areas
	made.collide_with_bodies = ray.collide_with_bodies
	made.hit_from_inside = ray.hit_from_inside
	return made
