extends RefCounted
## One marked node and the collision shapes below it. For the main thread.

const Hitbox = preload("hitbox.gd")

var node: Node3D
var id: String
var cover: bool
## A new node may take over an old one's id, as on a respawn, so its first pose is not blended either.
var teleported := true
## Whether its last pose had a place.
var present := false

var _fields: Dictionary
var _hitboxes: Array[Hitbox] = []
var _stale := true
var _area_layers := 0
var _body_layers := 0


func _init(actor_node: Node3D, fields: Dictionary) -> void:
	node = actor_node
	_fields = fields.duplicate(true)
	cover = true if fields.get("cover") else false


## Fixes the id, and returns the actor's record. Its hitboxes are in its poses, so both sides declare the same.
func declaration(taken_ids: Dictionary) -> Dictionary:
	if not id:
		var name_is_taken := taken_ids.has(str(node.name)) and node.is_inside_tree()
		id = str(_fields.get("id", node.get_path() if name_is_taken else node.name))
	return _fields.merged({id = id, hitboxes = []}, true)


## Sets the layers on which rays test areas and bodies. Returns whether that changed which shapes are hitboxes.
func set_layers(areas: int, bodies: int) -> bool:
	var before := _in_poses()
	_area_layers = areas
	_body_layers = bodies
	_stale = true
	return before != _in_poses()


func hitboxes() -> Array[Hitbox]:
	if _stale and node.is_inside_tree():
		_find_hitboxes()
	return _hitboxes if node.is_inside_tree() else ([] as Array[Hitbox])


## What records.gd makes a pose of: the id, the transform, whether it has teleported, and for each hitbox its name,
## size and transform in the world. Only the id when it has just become absent, and nothing while it stays so.
func pose() -> Array:
	if node.is_inside_tree() and node.process_mode != Node.PROCESS_MODE_DISABLED:
		var sample := [id, node.global_transform, teleported]
		for hitbox in hitboxes():
			hitbox.add_to_pose(sample)
		# An actor whose shapes are all switched off is dead. One that never had any is a shooter with no body.
		if sample.size() > 3 or _hitboxes.is_empty():
			teleported = false
			present = true
			return sample
	var was_present := present
	present = false
	return [id] if was_present else []


func _in_poses() -> Array:
	return hitboxes().filter(func(h: Hitbox) -> bool: return h.is_on(h.pose_layers)).map(func(h: Hitbox) -> Node: return h.node)


func _find_hitboxes() -> void:
	_stale = false
	_hitboxes = []
	_search(node)
	var on_bones := _hitboxes.any(func(hitbox: Hitbox) -> bool: return hitbox.bone_name != "")
	var uses := {}
	for hitbox in _hitboxes:
		uses[hitbox.name] = uses.get(hitbox.name, 0) + 1
		if uses[hitbox.name] > 1:
			hitbox.name += " %d" % uses[hitbox.name]
		if _area_layers or _body_layers:
			hitbox.pose_layers = _area_layers if hitbox.body is Area3D else _body_layers
		elif on_bones and hitbox.bone_name == "":
			# Before the first ray, a shape beside the bones' is taken for the one that the actor walks with.
			hitbox.pose_layers = 0


func _search(below: Node) -> void:
	if not below.child_order_changed.is_connected(_on_children_changed):
		below.child_order_changed.connect(_on_children_changed)
	if below is CollisionShape3D and below.get_parent() is CollisionObject3D:
		_hitboxes.append(Hitbox.new(below, node))
	for child in below.get_children():
		_search(child)


func _on_children_changed() -> void:
	_stale = true
