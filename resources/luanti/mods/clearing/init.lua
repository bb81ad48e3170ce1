local RADIUS = 5
local HEIGHT = 5

-- Whatever players have placed stays.
local function level(low, high)
	local natural = {"air"}
	for name in pairs(minetest.registered_nodes) do
		if name:find("^terrain:") then
			table.insert(natural, name)
		end
	end
	for _, pos in ipairs(minetest.find_nodes_in_area(low, high, natural)) do
		minetest.set_node(pos, {name = pos.y == low.y and "terrain:grass" or "air"})
	end
end

minetest.register_on_newplayer(function(player)
	local centre = vector.round(player:get_pos())
	local low = vector.offset(centre, -RADIUS, -1, -RADIUS)
	local high = vector.offset(centre, RADIUS, HEIGHT, RADIUS)
	minetest.emerge_area(low, high, function(_, _, remaining)
		if remaining == 0 then
			level(low, high)
			-- The player may have dropped a little while the map was made.
			player:set_pos(centre)
		end
	end)
end)
