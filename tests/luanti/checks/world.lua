-- Checks the game around the machine: its items, its starting kit, its clearing, its hand and its terrain.

local function check_item_textures()
	for name, item in pairs(minetest.registered_items) do
		local images = {item.inventory_image or "", item.wield_image or "", unpack(item.tiles or {})}
		for _, image in ipairs(images) do
			local mod = image:match("^(%l+)_")
			if mod and minetest.get_modpath(mod) then
				assert(io.open(minetest.get_modpath(mod) .. "/textures/" .. image), name .. " lacks " .. image):close()
			end
		end
	end
end

-- Deep in the rock, where only the clearing can have made room.
local SPAWN = vector.new(200, -300, 200)

local function check_clearing()
	for x = -3, 3 do
		assert(minetest.get_node(vector.offset(SPAWN, x, -1, x)).name == "terrain:grass", "the clearing has no floor")
		assert(minetest.get_node(vector.offset(SPAWN, x, 1, -x)).name == "air", "the clearing is not clear")
	end
end

-- Returns the inventory, and calls `on_placed` once the player has been put on level ground.
local function add_player(on_placed)
	local inventory = minetest.create_detached_inventory("double")
	inventory:set_size("main", 32)
	for _, callback in ipairs(minetest.registered_on_newplayers) do
		callback({
			get_inventory = function() return inventory end,
			get_pos = function() return SPAWN end,
			set_pos = function() minetest.after(0, on_placed) end,
		})
	end
	return inventory
end

local function check_kit(machine, inventory)
	for _, item in ipairs({machine, "light:lamp", "currency:minegeld", "currency:minegeld_5", "currency:minegeld_10",
		"currency:minegeld_50"}) do
		assert(minetest.registered_items[item] and inventory:contains_item("main", item), "the kit lacks " .. item)
	end
end

local function check_ownership(pos)
	local function player(name)
		return {get_player_name = function() return name end}
	end
	minetest.get_meta(pos):set_string("owner", "first")
	assert(default.can_interact_with_node(player("first"), pos), "the owner is refused")
	assert(not default.can_interact_with_node(nil, pos), "nobody is let in")
end

local function check_terrain(machine, done)
	for _, alias in ipairs({"mapgen_stone", "mapgen_water_source", "mapgen_river_water_source"}) do
		assert(minetest.registered_nodes[minetest.registered_aliases[alias]], alias .. " is not a node")
	end

	local low, high = vector.new(0, -32, 0), vector.new(15, 47, 15)
	minetest.emerge_area(low, high, function(_, _, remaining)
		if remaining > 0 then return end
		minetest.after(0, function()
			assert(#minetest.find_nodes_in_area(low, high, {"terrain:stone"}) > 0, "no stone was generated")
			assert(#minetest.find_nodes_in_area(low, high, {"terrain:grass", "terrain:sand"}) > 0, "no biome was used")
			minetest.set_node(high, {name = machine})
			check_ownership(high)
			done(high)
		end)
	end)
end

return function(machine, done)
	check_item_textures()
	local hand = minetest.registered_items[""].tool_capabilities
	assert(minetest.get_dig_params(minetest.registered_nodes[machine].groups, hand).diggable, "the hand is too weak")
	check_kit(machine, add_player(function()
		check_clearing()
		check_terrain(machine, done)
	end))
end
