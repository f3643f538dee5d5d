extends CharacterBody3D
## A figure that walks about on a capsule. Its hitboxes are areas on the bones of an animated skeleton.

const Arena = preload("arena.gd")

const HITBOX_LAYER := 2
const WALKING_LAYER := 4
const SPEED := 4.0
const STRIDE_SECONDS := 1.0
## For each bone: its parent, its place on the parent, the size and place of its hitbox, and how far it swings.
const BONES := {
	torso = ["", Vector3(0, 0.95, 0), Vector3(0.4, 0.55, 0.24), 0.28, Vector3(0, 0, 0.35)],
	head = ["torso", Vector3(0, 0.58, 0), 0.13, 0.14, Vector3(0.3, 0, 0)],
	arm_left = ["torso", Vector3(-0.28, 0.52, 0), Vector2(0.07, 0.62), -0.28, Vector3(0.9, 0, 0)],
	arm_right = ["torso", Vector3(0.28, 0.52, 0), Vector2(0.07, 0.62), -0.28, Vector3(-0.9, 0, 0)],
	leg_left = ["", Vector3(-0.12, 0.92, 0), Vector2(0.1, 0.9), -0.45, Vector3(-0.6, 0, 0)],
	leg_right = ["", Vector3(0.12, 0.92, 0), Vector2(0.1, 0.9), -0.45, Vector3(0.6, 0, 0)],
}

var hitboxes: Array[Area3D] = []
var hits_taken := 0

var _skeleton := Skeleton3D.new()
var _player := AnimationPlayer.new()
var _yaw := 0.0
var _turn_rate := 0.0
var _stride := 0.0
var _life := 0


func _init(index: int) -> void:
	name = "Bot%d" % (index + 1)
	collision_layer = WALKING_LAYER
	collision_mask = Arena.LAYER | WALKING_LAYER
	var walking_shape := CollisionShape3D.new()
	walking_shape.shape = CapsuleShape3D.new()
	walking_shape.position.y = 1
	add_child(walking_shape)
	_skeleton.name = "Skeleton"
	add_child(_skeleton)
	var walk := Animation.new()
	walk.length = STRIDE_SECONDS
	for bone: String in BONES:
		_add_bone(bone, walk, Color.from_hsv(index / 6.0, 0.6, 0.9))
	var library := AnimationLibrary.new()
	library.add_animation("walk", walk)
	_player.add_animation_library("", library)
	_player.callback_mode_process = AnimationMixer.ANIMATION_CALLBACK_MODE_PROCESS_MANUAL
	add_child(_player)


func _ready() -> void:
	_player.play("walk")


## Nothing is blended across a respawn.
static func blend(before: Dictionary, after: Dictionary, share: float) -> Dictionary:
	var state := before.duplicate()
	for key: String in ["position", "yaw", "stride"] if before.life == after.life else []:
		state[key] = lerp(before[key], after[key], share)
	return state


func state() -> Dictionary:
	return {position = position, yaw = _yaw, stride = _stride, life = _life}


## Takes a state, and moves the hitboxes in the physics server now instead of at the end of the frame.
func apply(to: Dictionary) -> void:
	position = to.position
	_yaw = to.yaw
	_stride = to.stride
	_animate()
	for hitbox in hitboxes:
		hitbox.get_parent().on_skeleton_update()
		hitbox.force_update_transform()


func respawn(point: Vector3) -> void:
	position = point
	velocity = Vector3.ZERO
	hits_taken = 0
	_life += 1


## Walks in curves, and turns away from walls and back towards the centre.
func wander(centre: Vector3, delta: float, random: RandomNumberGenerator) -> void:
	var home := centre - position
	if home.length() > Arena.RADIUS or is_on_wall():
		_turn_rate = 4 * signf(angle_difference(_yaw, atan2(-home.x, -home.z)))
	elif random.randf() < 2 * delta:
		_turn_rate = random.randf_range(-4, 4)
	_yaw += _turn_rate * delta
	_stride += delta
	velocity = Vector3(-sin(_yaw) * SPEED, velocity.y - 10 * delta, -cos(_yaw) * SPEED)
	move_and_slide()
	_animate()


func hitbox_rids() -> Array[RID]:
	var rids: Array[RID] = []
	rids.assign(hitboxes.map(func(hitbox: Area3D) -> RID: return hitbox.get_rid()))
	return rids


func scale_hitboxes(factor: float) -> void:
	for hitbox in hitboxes:
		var shape: Shape3D = hitbox.get_child(0).shape
		if shape is BoxShape3D:
			shape.size *= Vector3(factor, 1, factor)
		elif shape is CapsuleShape3D:
			var thinner_by: float = shape.radius * (1 - factor)
			shape.radius -= thinner_by
			shape.height -= 2 * thinner_by
		else:
			shape.radius *= factor


func _animate() -> void:
	rotation.y = _yaw
	_player.seek(fposmod(_stride, STRIDE_SECONDS), true)


func _add_bone(bone: String, walk: Animation, colour: Color) -> void:
	var spec: Array = BONES[bone]
	var index := _skeleton.add_bone(bone)
	_skeleton.set_bone_parent(index, _skeleton.find_bone(spec[0]))
	_skeleton.set_bone_rest(index, Transform3D(Basis.IDENTITY, spec[1]))
	_skeleton.reset_bone_pose(index)
	var track := walk.add_track(Animation.TYPE_ROTATION_3D)
	walk.track_set_path(track, "Skeleton:" + bone)
	for key in 121:
		walk.rotation_track_insert_key(track, STRIDE_SECONDS * key / 120, Quaternion.from_euler(spec[4] * sin(TAU * key / 120)))

	var attachment := BoneAttachment3D.new()
	_skeleton.add_child(attachment)
	attachment.bone_name = bone
	var hitbox := Area3D.new()
	hitbox.collision_layer = HITBOX_LAYER
	hitbox.collision_mask = 0
	hitbox.position.y = spec[3]
	attachment.add_child(hitbox)
	hitbox.owner = self
	hitboxes.append(hitbox)
	Arena.give_shape(hitbox, spec[2], colour)
