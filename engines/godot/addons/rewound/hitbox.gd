extends RefCounted
## One of an actor's collision shapes. For the main thread.

const Shapes = preload("shapes.gd")

var node: CollisionShape3D
var body: CollisionObject3D
var name: String
## Empty unless it follows a bone.
var bone_name := ""
## It is in the actor's poses while its body is on one of these layers.
var pose_layers := -1

## Set where the bone can be read instead of its attachment.
var _skeleton: Skeleton3D
var _bone: int
## The shape that [member _size] was measured on.
var _measured: Shape3D
var _size: Vector4


func _init(shape_node: CollisionShape3D, actor: Node3D) -> void:
	node = shape_node
	body = node.get_parent()
	var above: Node = body
	while above != actor and not (above is BoneAttachment3D or above is PhysicalBone3D):
		above = above.get_parent()
	if above is PhysicalBone3D:
		bone_name = above.get("bone_name")
	elif above is BoneAttachment3D and above != actor and above.get_skeleton() and above.bone_idx >= 0:
		bone_name = above.get_skeleton().get_bone_name(above.bone_idx)
		if body.get_parent() == above and _follows_pose(above):
			_skeleton = above.get_skeleton()
			_bone = above.bone_idx
	# The first name that somebody chose: the shape's, the body's, the bone's.
	name = bone_name if bone_name else "body"
	for named: Node in [body, node]:
		if named != actor and not (named.name.begins_with(named.get_class()) or named.name.begins_with("@")):
			name = named.name
	if body is PhysicalBone3D and name == body.name:
		name = bone_name


func is_on(layers: int) -> bool:
	return body.collision_layer & layers != 0 and not node.disabled and node.shape != null


## Appends its name, its size and where it is drawn. This runs for each hitbox on each tick, so it calls getters, which
## GDScript reaches several times faster than properties.
func add_to_pose(sample: Array) -> void:
	if body.get_collision_layer() & pose_layers == 0 or node.is_disabled():
		return
	if node.get_shape() != _measured:
		_measure(node.get_shape())
	if not _measured:
		return
	sample.append(name)
	sample.append(_size)
	if _skeleton:
		# An attachment moves to its bone only at the end of the frame.
		sample.append(_skeleton.get_global_transform() * _skeleton.get_bone_global_pose(_bone) * body.get_transform() * node.get_transform())
	else:
		sample.append(node.get_global_transform())


## Where a ray meets it. The physics server's transform can be ticks behind the node's.
func tested_transform() -> Transform3D:
	if body is Area3D:
		return PhysicsServer3D.area_get_transform(body.get_rid()) * node.transform
	return PhysicsServer3D.body_get_state(body.get_rid(), PhysicsServer3D.BODY_STATE_TRANSFORM) * node.transform


func is_tested_by(query: PhysicsRayQueryParameters3D, excluded: Array[RID]) -> bool:
	var rid := body.get_rid()
	if not is_on(query.collision_mask) or rid in excluded:
		return false
	if body is Area3D:
		return query.collide_with_areas and PhysicsServer3D.area_get_space(rid).is_valid()
	return query.collide_with_bodies and PhysicsServer3D.body_get_space(rid).is_valid()


func _measure(shape: Shape3D) -> void:
	_measured = shape
	if shape:
		_size = Shapes.size_of(shape)
		if not shape.changed.is_connected(_forget_size):
			shape.changed.connect(_forget_size)


func _forget_size() -> void:
	_measured = null


## What a modifier such as IK does to a bone shows only in the attachment, so there the attachment is read.
static func _follows_pose(attachment: BoneAttachment3D) -> bool:
	var modified := attachment.get_skeleton().get_children().any(func(child: Node) -> bool: return child is SkeletonModifier3D)
	return not (modified or attachment.override_pose)
