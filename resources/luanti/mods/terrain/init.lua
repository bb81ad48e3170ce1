local function register_ground(name, description, group, tiles)
	minetest.register_node("terrain:" .. name, {
		description = description,
		tiles = tiles or {"terrain_" .. name .. ".png"},
		groups = {[group] = 3},
	})
end

register_ground("stone", "Stone", "cracky")
register_ground("dirt", "Dirt", "crumbly")
register_ground("sand", "Sand", "crumbly")
register_ground("grass", "Grass", "crumbly", {"terrain_grass.png", "terrain_dirt.png", "terrain_grass_side.png"})

-- It has no flowing form, so it stays where the map generator puts it.
minetest.register_node("terrain:water", {
	description = "Water",
	drawtype = "liquid",
	tiles = {"terrain_water.png"},
	use_texture_alpha = "blend",
	paramtype = "light",
	walkable = false,
	pointable = false,
	diggable = false,
	buildable_to = true,
	is_ground_content = false,
	liquidtype = "source",
	liquid_alternative_source = "terrain:water",
	liquid_alternative_flowing = "terrain:water",
	liquid_range = 0,
	liquid_viscosity = 1,
	post_effect_color = {a = 100, r = 40, g = 90, b = 170},
})

minetest.register_alias("mapgen_stone", "terrain:stone")
minetest.register_alias("mapgen_water_source", "terrain:water")
minetest.register_alias("mapgen_river_water_source", "terrain:water")

-- One climate, in three layers by height.
local function register_layer(name, y_min, y_max, top, filler)
	minetest.register_biome({
		name = name,
		node_top = top,
		depth_top = top and 1,
		node_filler = filler,
		depth_filler = filler and 3,
		node_riverbed = "terrain:sand",
		depth_riverbed = 2,
		y_min = y_min,
		y_max = y_max,
		heat_point = 50,
		humidity_point = 50,
	})
end

register_layer("meadow", 4, 31000, "terrain:grass", "terrain:dirt")
register_layer("meadow_shore", -255, 3, "terrain:sand", "terrain:sand")
register_layer("meadow_underground", -31000, -256)
