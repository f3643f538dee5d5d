extends SceneTree
## What the scripts in this folder share. Each takes an empty folder as its argument, and overrides [method run].

const Recorder = preload("res://addons/rewound/recorder.gd")

var folder: String = OS.get_cmdline_user_args()[0]
var world: Node3D


func _initialize() -> void:
	await physics_frame
	new_world()
	await run()
	quit()


func run() -> void:
	await physics_frame


func new_world() -> void:
	if world:
		world.free()
	world = add(root, Node3D.new(), {name = "World"})


func record(file: String, header := {}, settings := {}) -> Recorder:
	var recorder: Recorder = add(world, Recorder.new(), settings)
	recorder.start(folder.path_join(file), header)
	return recorder


## Sets an object's properties, and returns it.
static func with(object: Object, properties: Dictionary) -> Object:
	for key: String in properties:
		object.set(key, properties[key])
	return object


static func add(parent: Node, node: Node, properties := {}) -> Node:
	parent.add_child(with(node, properties))
	return node


## Adds a body with one shape.
static func solid(parent: Node, body: CollisionObject3D, shape: Shape3D, properties := {}) -> CollisionObject3D:
	add(body, CollisionShape3D.new(), {shape = shape})
	return add(parent, body, properties)


static func box(size: Vector3) -> Shape3D:
	return with(BoxShape3D.new(), {size = size})


static func sphere(radius: float) -> Shape3D:
	return with(SphereShape3D.new(), {radius = radius})


static func ray(from: Vector3, to: Vector3, properties := {}) -> PhysicsRayQueryParameters3D:
	return with(PhysicsRayQueryParameters3D.create(from, to), {collide_with_areas = true}.merged(properties, true))


func cast(query: PhysicsRayQueryParameters3D) -> Dictionary:
	return world.get_world_3d().direct_space_state.intersect_ray(query)
