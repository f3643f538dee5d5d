# A made-up match whose server does not rewind at all. Its verdicts are the engine's own ray casts.
extends SceneTree

const DELAY_MS := 100.0
const TICK_MS := 20.0

var trace = preload("rewound_trace.gd").new()
var shooter := KinematicBody.new()
var runner := KinematicBody.new()
var tick := 0


func _initialize() -> void:
	shooter.name = "Shooter"
	runner.name = "Runner"
	var head := SphereShape.new()
	head.radius = 0.2
	var torso := BoxShape.new()
	torso.extents = Vector3(0.3, 0.3, 0.15)
	var arm := CapsuleShape.new()
	arm.radius = 0.1
	arm.height = 0.6
	for part in [
		["head", head, Vector3(0, 1.7, 0)], ["torso", torso, Vector3(0, 1.2, 0)], ["arm", arm, Vector3(0.4, 1.3, -0.3)],
	]:
		var hitbox := CollisionShape.new()
		hitbox.name = part[0]
		hitbox.shape = part[1]
		hitbox.translation = part[2]
		runner.add_child(hitbox)
	root.add_child(shooter)
	root.add_child(runner)
	trace.open("godot.jsonl", DELAY_MS)
	trace.actor(shooter)
	trace.actor(runner)


func place(time_ms: float) -> Transform:
	return Transform(Basis(Vector3.UP, time_ms / 900), Vector3(4 * sin(time_ms / 800), 0, -10))


# The physics server takes up a move one step later, so each step tests the pose of the step before.
func _iteration(_delta: float) -> bool:
	var time_ms := tick * TICK_MS
	trace.pose(time_ms, shooter)
	trace.pose(time_ms, runner)
	if tick >= 50 and tick % 10 == 0:
		var ping_ms := rand_range(20, 200)
		var view_ms := time_ms - ping_ms - DELAY_MS
		var start := Vector3(0, 1.5, 0)
		var aim := place(view_ms).origin.linear_interpolate(runner.translation, randf() * 1.2)
		var end := start + 2 * (aim + Vector3(0, rand_range(1, 1.8), 0) - start)
		var result := root.world.direct_space_state.intersect_ray(start, end)
		trace.shot(shooter, start, end, view_ms, time_ms, ping_ms, result)
	tick += 1
	runner.transform = place(tick * TICK_MS)
	if tick > 1000:
		quit()
	return false


func _finalize() -> void:
	trace.close()
