minetest.register_node("light:lamp", {
	description = "Lamp",
	tiles = {"light_lamp.png"},
	paramtype = "light",
	light_source = minetest.LIGHT_MAX,
	is_ground_content = false,
	groups = {crumbly = 3},
})
